// JavaScript's reference to a C object. state.js does the work.

import { HANDLE_STATE, INSPECT } from '../base/brands.js';
import { COPY, fail, SegmentError } from '../base/errors.js';
import { checkLayout } from '../memory/recognise.js';

/** @import { RecordOf } from '../layout/types.js' */
/** @import { HandleState } from './state.js' */

/**
 * A pointer to a C object, with its type and its lifetime.
 * @template {string} [Name=string]
 * @template [L=unknown] the layout of its members, where they can be reached
 */
export class Handle {
  #state;

  /**
   * @internal
   * @param {HandleState} state
   */
  constructor(state) {
    if (state?.isOwned === undefined) fail('argument', 'a handle comes from a call, not new');
    this.#state = state;
  }

  /**
   * The state of a real handle from this library, and not of a copy, a proxy or an object that
   * inherits from one.
   * @internal
   * @param {any} value
   * @returns {HandleState | null}
   */
  static _stateOf(value) {
    // Catching is faster than testing first, and a value that is not a handle is nearly always an
    // error.
    try {
      return value.#state;
    } catch {
      return null;
    }
  }

  /**
   * The name of its C type.
   * @returns {Name}
   */
  get type() {
    return /** @type {Name} */ (this.#state.type.name);
  }

  /**
   * The pointer, to pass to a raw export.
   * @returns {number}
   */
  get address() {
    this.#state.check();
    return this.#state.address;
  }

  /** @returns {boolean} */
  get isAlive() {
    return this.#state.isOpen;
  }

  /**
   * Its members, if its type was declared with a layout. They are `closed` when it is.
   * @returns {unknown extends L ? unknown : RecordOf<L>}
   */
  get record() {
    const { layout, label, address } = this.#state;
    if (!layout) fail('unsupported', `${label} has no layout`);
    this.#state.check();
    const target = checkLayout(typeof layout === 'function' ? layout() : layout);
    return target._recordIn(this.#state, address);
  }

  /**
   * Closes everything that lives within it, and frees it if it is owned. If a call is using any of
   * those, this throws `busy` and changes nothing.
   */
  close() {
    this.#state.check();
    this.#state.close(false);
  }

  /**
   * Like `close`, but if a call is using the handle, it is freed when that call ends. A second
   * dispose does nothing.
   */
  [Symbol.dispose]() {
    if (this.#state.isOpen) this.#state.close(true);
  }

  /** @returns {string} */
  toString() {
    const { type, address, isOwned, ended } = this.#state;
    return `Handle(${type.name} at ${address}${ended ? ', closed' : isOwned ? ', owned' : ''})`;
  }

  /** @internal */
  get [Symbol.toStringTag]() {
    return #state in this ? `a ${this.type} handle` : 'Object';
  }

  /** @internal */
  get [HANDLE_STATE]() {
    return this.#state;
  }

  /** @internal */
  get [COPY]() {
    return SegmentError;
  }

  /** @internal */
  [INSPECT]() {
    return this.toString();
  }
}
