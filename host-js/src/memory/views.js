// The typed arrays through which segments reach a store's bytes.

import { ADDRESS_LIMIT } from '../base/pointers.js';
import { SCALARS, viewOf } from '../base/scalars.js';

/** @import { Scalar } from '../base/scalars.js' */
/** @import { Store } from './store.js' */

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

  /**
   * Brings one up to date, after a `bytesTo`, if the buffer is one whose views are kept.
   * @type {(store: Store, type: Scalar) => void}
   */
  renew({ bytes: { length }, buffer }, { name, size, Type }) {
    const count = Math.floor(length / size);
    if (this[name].length >= count || length > ADDRESS_LIMIT) return;
    /** @type {any} */ (this)[name] = viewOf(Type, buffer, 0, count);
  }

  /**
   * Renews all the views together, so that accessors need no slow path. An accessor that has taken
   * one runs at half the speed from then on.
   * @param {Store} store
   */
  renewAll(store) {
    for (const type of SCALARS) this.renew(store, type);
  }
}

export const NO_VIEWS = /* @__PURE__ */ new Views();

/**
 * A native store gets all its views with its first segment, and a heap store each as it is needed.
 * @type {(store: Store, needed?: Scalar) => Views}
 */
export function viewsOf(store, needed) {
  if (store.views === null || (needed && store.views === NO_VIEWS)) {
    store.views = new Views(NO_VIEWS);
    if (store.memory && store.bytes.length > 0) store.views.renewAll(store);
  }
  if (needed) store.views.renew(store, needed);
  return store.views;
}
