// The functions for callbacks that `memseg build` compiles into a module, so that none has to be
// compiled at run time. Each calls one import, with its own number.

import { callbackTableOf } from './table.js';

class CallbackPool {
  /** @type {Record<string, Function[]>} */
  #runs = {};
  /** @type {Record<string, any>} */
  #exports = {};
  /** For the module's `memseg_callbacks`. @type {Record<string, Function>} */
  imports = {};

  /** @param {string[]} types */
  constructor(types) {
    for (const wasm of types) {
      /** @type {Function[]} */
      const runs = [];
      this.#runs[wasm] = runs;
      this.imports[wasm] = (/** @type {number} */ number, /** @type {unknown[]} */ ...raws) =>
        runs[number](...raws);
    }
  }

  /** @param {import('../module/instance.js').Instance} instance */
  serve(instance) {
    this.#exports = instance.parts.exports;
    callbackTableOf(instance).pool = this;
  }

  /** @type {(wasm: string, run: Function) => number} */
  add(wasm, run) {
    const address = this.#exports[`memseg_callback_${wasm}`]?.(this.#runs[wasm].length) ?? 0;
    if (address !== 0) this.#runs[wasm].push(run);
    return address;
  }
}

/** @typedef {CallbackPool} Pool */

/** @param {string[]} types the Wasm types that the module has such functions for */
export const callbackPool = (types) => new CallbackPool(types);
