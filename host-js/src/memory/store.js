// The bytes behind segments: one JavaScript buffer, or a module's memory as it grows.

import { fail } from '../base/errors.js';
import { ADDRESS_LIMIT } from '../base/pointers.js';
import { SCALARS, viewOf } from '../base/scalars.js';
import { isPlain } from '../text/encodings.js';

/**
 * A typed array of each scalar over a whole buffer, made on first use. One that is missing, stale
 * or detached is merely too short, so a single comparison with its length covers all three. The
 * engine's own bounds check must never trip: that can leave an accessor 8-35x slower for good.
 */
export class Views {
  /** @param {any} [from] the Views to start from */
  constructor(from) {
    /** @type {Int8Array} */
    this.i8 = from?.i8 ?? new Int8Array(0);
    /** @type {Uint8Array} */
    this.u8 = from?.u8 ?? new Uint8Array(0);
    /** @type {Int16Array} */
    this.i16 = from?.i16 ?? new Int16Array(0);
    /** @type {Uint16Array} */
    this.u16 = from?.u16 ?? new Uint16Array(0);
    /** @type {Int32Array} */
    this.i32 = from?.i32 ?? new Int32Array(0);
    /** @type {Uint32Array} */
    this.u32 = from?.u32 ?? new Uint32Array(0);
    /** @type {BigInt64Array} */
    this.i64 = from?.i64 ?? new BigInt64Array(0);
    /** @type {BigUint64Array} */
    this.u64 = from?.u64 ?? new BigUint64Array(0);
    /** @type {Float32Array} */
    this.f32 = from?.f32 ?? new Float32Array(0);
    /** @type {Float64Array} */
    this.f64 = from?.f64 ?? new Float64Array(0);
  }
}

export const NO_VIEWS = /* @__PURE__ */ new Views();
const NO_DATA = /* @__PURE__ */ new DataView(/* @__PURE__ */ new ArrayBuffer(0));

/**
 * Vector code that a module offers for its own memory, on ranges that are checked and held.
 * @typedef {object} Kernels
 * @property {(a: number, b: number, size: number) => number} mismatch how many bytes are equal
 * @property {(to: number, from: number, size: number, unit: number) => void} swap in place, or
 *   between ranges that lie apart
 */

export class Store {
  /**
   * @param {ArrayBufferLike} buffer
   * @param {number} alignment the most that its segments accept
   * @param {{ readonly buffer: ArrayBufferLike } | null} memory set if the store is native
   */
  constructor(buffer, alignment, memory) {
    this.buffer = buffer;
    this.alignment = alignment;
    this.memory = memory;
    /** @type {Uint8Array} */
    this.bytes = NO_VIEWS.u8;
    this.views = memory ? new Views(NO_VIEWS) : NO_VIEWS;
    /** Over the same bytes, if the store is native. @type {DataView} */
    this.data = NO_DATA;
    /** Whether the engine's text codecs take views of a native store. */
    this.takesCodecs = false;
    /** @type {Kernels | null} */
    this.kernels = null;
    /**
     * The memory that the pointers among these bytes point into, if they are that memory or a copy
     * of some of it.
     * @type {Store | null}
     */
    this.home = memory && this;
  }

  /** @param {Store} home */
  pointInto(home) {
    this.home = home;
  }

  /** @param {Kernels} kernels */
  useKernels(kernels) {
    this.kernels = kernels;
  }

  /**
   * All the bytes, of which there are at least `end`. Valid until memory next grows.
   * @param {number} end
   */
  bytesTo(end) {
    const { length } = this.bytes;
    return end <= length && length > 0 ? this.bytes : this.#renew(end);
  }

  /**
   * As bytesTo, of a native store.
   * @param {number} end
   */
  dataTo(end) {
    this.bytesTo(end);
    return this.data;
  }

  /** The buffer as it is now, whoever has grown the memory. Shared memory may give a shorter one. */
  currentBuffer() {
    this.bytesTo(0);
    return this.buffer;
  }

  /**
   * Views of a caller's resizable buffer are never kept. They have a shape of their own, which would
   * slow every accessor by up to 52x. Worse, code of Node 20 that has seen one reads the old length
   * from any detached view. A module's memory is resizable only in later engines, and is kept.
   * @param {number} end
   */
  #renew(end) {
    if (this.memory) this.buffer = this.memory.buffer;
    const buffer = /** @type {ArrayBuffer & { growable?: boolean }} */ (this.buffer);
    let bytes;
    try {
      // A caller can override the `byteLength` of its own buffer.
      bytes = new Uint8Array(buffer, 0, this.memory ? buffer.byteLength : undefined);
    } catch {
      fail('detached', 'the buffer was transferred, or its memory has grown');
    }
    if (this.memory || !(buffer.resizable || buffer.growable)) this.bytes = bytes;
    // All at once, so that accessors need no slow path: once one has taken it, it is twice as slow.
    if (this.memory) {
      for (const type of SCALARS) this.renewView(type);
      this.takesCodecs = isPlain(bytes);
      this.data = new DataView(buffer, 0, bytes.length);
    }
    if (end <= bytes.length) return bytes;
    const code = this.memory ? 'bounds' : 'detached';
    return fail(code, `${end} bytes are needed, but the buffer now has only ${bytes.length}`);
  }

  /**
   * Brings one of `views` up to date, after a `bytesTo`, if the buffer is one whose views are kept.
   * @param {import('../base/scalars.js').Scalar} type
   */
  renewView({ name, size, Type }) {
    const { length } = this.bytes;
    const count = Math.floor(length / size);
    if (this.views[name].length >= count || length > ADDRESS_LIMIT) return;
    if (this.views === NO_VIEWS) this.views = new Views(NO_VIEWS);
    /** @type {any} */ (this.views)[name] = viewOf(Type, this.buffer, 0, count);
  }
}
