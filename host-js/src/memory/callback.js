// A function pointer that has a lifetime. The function behind it is made in callbacks/.

import { CALLBACK } from '../base/brands.js';
import { COPY, SegmentError } from '../base/errors.js';

/** @import { Life } from './life.js' */

/**
 * The function that C reaches through a Callback.
 * @typedef {object} Callee
 * @property {number} address
 * @property {string} wasm its Wasm type
 * @property {unknown} handler null once it has closed
 * @property {number} keepers while this is not 0, C may call it whatever becomes of its lifetime
 */

/** A JavaScript function that C can call, until its arena ends. Pass it as a c.pointer. */
export class Callback {
  #isCallback = true;

  /**
   * @internal
   * @param {Life} life
   * @param {Callee} callee
   */
  constructor(life, callee) {
    /** @internal */
    this._life = life;
    /** @internal */
    this._address = callee.address;
    /** @internal */
    this._callee = callee;
  }

  /** @internal @returns {Callback | undefined} */
  get [CALLBACK]() {
    return #isCallback in this ? this : undefined;
  }

  /** @internal */
  get [COPY]() {
    return SegmentError;
  }

  /**
   * The function pointer, to store in a struct or pass to a raw export.
   * @returns {number}
   */
  get address() {
    this._life.check();
    return this._address;
  }
}
