// The bytes behind segments: one JavaScript buffer, or a module's memory as it grows.

import { fail } from './errors.js';
import { SCALARS, viewOf } from './scalars.js';

/**
 * A typed array of each scalar over a whole buffer, made on first use. One that is missing, stale
 * or detached is merely too short, so a single comparison with its length covers all three. The
 * engine's own bounds check must never trip: that can leave an accessor 8-35x slower for good.
 */
class Views {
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

export const NO_VIEWS = new Views();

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
  }

  /**
   * All the bytes, of which there are at least `end`. Valid until memory next grows.
   * @param {number} end
   */
  reach(end) {
    const { length } = this.bytes;
    return end <= length && length > 0 ? this.bytes : this.#renew(end);
  }

  /**
   * Views of a resizable buffer are never kept. They have a shape of their own, which would slow
   * every accessor by up to 52x. Worse, code of Node 20 that has seen one reads the old length from
   * any detached view.
   * @param {number} end
   */
  #renew(end) {
    if (this.memory) this.buffer = this.memory.buffer;
    const buffer = /** @type {ArrayBuffer & { growable?: boolean }} */ (this.buffer);
    let bytes;
    try {
      bytes = new Uint8Array(buffer);
    } catch {
      fail('detached', 'the buffer was transferred, or views a memory that has since grown');
    }
    if (!buffer.resizable && !buffer.growable) this.bytes = bytes;
    // All at once, so that accessors need no slow path: once one has taken it, it is twice as slow.
    if (this.memory) for (const type of SCALARS) this.renewView(type);
    if (end <= bytes.length) return bytes;
    const code = this.memory ? 'bounds' : 'detached';
    return fail(code, `${end} bytes are needed, but the buffer now has only ${bytes.length}`);
  }

  /**
   * Brings one of `views` up to date, after a `reach`, if the buffer is one whose views are kept.
   * @param {import('./scalars.js').Scalar} type
   */
  renewView({ name, size, Type }) {
    const { length } = this.bytes;
    const count = Math.floor(length / size);
    if (this.views[name].length >= count || length > 2 ** 32) return;
    if (this.views === NO_VIEWS) this.views = new Views(NO_VIEWS);
    /** @type {any} */ (this.views)[name] = viewOf(Type, this.buffer, 0, count);
  }
}
