// The bytes behind segments: one JavaScript buffer, or a module's memory as it grows.
//
// Growing an unshared memory, even by 0 pages, detaches every view, and growing a shared one leaves
// views too short. Comparing with a view's length detects both. After any detach a DataView can be
// 17 times slower, so accessors use typed arrays, and only calls use a DataView, for structs.

import { fail } from '../base/errors.js';

/** @import { Scalar } from '../base/scalars.js' */

export const NO_BYTES = /* @__PURE__ */ new Uint8Array(0);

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
   * @param {(store: Store) => Uint8Array} view gives all its bytes as they are now
   */
  constructor(buffer, alignment, memory, view) {
    this.view = view;
    this.buffer = buffer;
    this.alignment = alignment;
    this.memory = memory;
    /** @type {Uint8Array} */
    this.bytes = NO_BYTES;
    /** A native store has none until its first segment. @type {import('./views.js').Views | null} */
    this.views = null;
    /** Those that `arrayOf` has made, by the index of their scalar. @type {any[]} */
    this.arrays = /** @type {any} */ (null);
    /** Over the same bytes, if the store is native. @type {DataView} */
    this.data = /** @type {any} */ (null);
    /** Whether those bytes are neither shared nor resizable, once that is known. @type {boolean | null} */
    this.isPlain = null;
    /** The module instance that owns this memory, if the store is native. @type {any} */
    this.instance = null;
    /** @type {Kernels | null} */
    this.kernels = null;
    /**
     * The memory that the pointers among these bytes point into, if they are that memory or a copy
     * of some of it.
     * @type {Store | null}
     */
    this.home = memory && this;
  }

  /**
   * All the bytes, of which there are at least `end`. Valid until memory next grows.
   * @param {number} end
   */
  bytesTo(end) {
    // This is as much bytecode as V8 inlines whatever is left of a caller's budget.
    const bytes = this.bytes;
    if (end < bytes.length) return bytes;
    return renewed(this, end);
  }

  /**
   * As bytesTo, of a native store.
   * @param {number} end
   */
  dataTo(end) {
    this.bytesTo(end);
    return this.data;
  }

  /**
   * A typed array over all of a native store, after a `bytesTo`.
   * @param {Scalar} type
   */
  arrayOf(type) {
    return this.arrays[type.index] ?? newArray(this, type);
  }

  /** The buffer as it is now, whoever has grown the memory. Shared memory may give a shorter one. */
  currentBuffer() {
    this.bytesTo(0);
    return this.buffer;
  }
}

/** @type {(store: Store, type: Scalar) => any} */
function newArray({ arrays, buffer, bytes }, { index, size, Type }) {
  arrays[index] = new Type(buffer, 0, Math.floor(bytes.length / size));
  return arrays[index];
}

/** @type {(store: Store, end: number) => Uint8Array} */
function renewed(store, end) {
  const bytes = end && end === store.bytes.length ? store.bytes : store.view(store);
  if (end <= bytes.length) return bytes;
  const code = store.memory ? 'bounds' : 'detached';
  return fail(code, `${end} bytes are needed, but the buffer now has only ${bytes.length}`);
}
