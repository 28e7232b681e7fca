// A function pointer that has a lifetime. bind/callback.js makes the function behind it.

import { CODES, COPY } from '../base/errors.js';

/** @import { Life } from './life.js' */

/** A JavaScript function that C can call, until its arena ends. Pass it as a c.pointer. */
export class Callback {
  #isCallback = true;

  /**
   * @internal
   * @param {Life} life
   * @param {import('../bind/callback.js').CallbackSite} site
   */
  constructor(life, site) {
    /** @internal */
    this._life = life;
    /** @internal */
    this._address = site.address;
    /** @internal */
    this._site = site;
  }

  /**
   * Whether a value was made here, and is no copy, proxy or heir of one.
   * @internal
   * @param {any} value
   * @returns {value is Callback}
   */
  static _is(value) {
    return typeof value === 'object' && value !== null && #isCallback in value;
  }

  /** @internal */
  get [COPY]() {
    return CODES;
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

/** @type {(store: import('./store.js').Store, value: unknown) => boolean} */
export const isOpenCallback = (store, value) =>
  Callback._is(value) && value._life.store === store && value._life.direct === true;
