// The functions for callbacks that `memseg build` compiles into a module, so that none has to be
// compiled at run time. Each calls one import, with its own number.

import { callbackTableOf } from './table.js';

/** @import { Callee } from './table.js' */

class CallbackPool {
  /** @type {Record<string, Callee[]>} */
  #callees = {};
  /** @type {Record<string, any>} */
  #exports = {};
  /** For the module's `memseg_callbacks`. @type {Record<string, Function>} */
  imports = {};

  /** @param {string[]} types */
  constructor(types) {
    for (const wasm of types) {
      /** @type {Callee[]} */
      const callees = [];
      this.#callees[wasm] = callees;
      this.imports[wasm] = (/** @type {number} */ number, /** @type {unknown[]} */ ...raws) =>
        callees[number].run(callees[number], ...raws);
    }
  }

  /** @param {import('../module/instance.js').Instance} instance */
  serve(instance) {
    this.#exports = instance.parts.exports;
    callbackTableOf(instance).pool = this;
  }

  /** Gives its address, or 0 if no function is left. @param {Callee} callee */
  add(callee) {
    const callees = this.#callees[callee.wasm];
    const address = this.#exports[`memseg_callback_${callee.wasm}`]?.(callees.length) ?? 0;
    if (address !== 0) callees.push(callee);
    return address;
  }
}

/** @typedef {CallbackPool} Pool */

/** @param {string[]} types the Wasm types that the module has such functions for */
export const callbackPool = (types) => new CallbackPool(types);
