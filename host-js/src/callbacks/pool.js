// The functions for callbacks that `memseg build` compiles into a module, so that none has to be
// compiled at run time. Each calls one import, with its own number.

import { callbackTableOf } from './table.js';

/** @import { Callee } from './table.js' */

/**
 * @typedef {object} Pool
 * @property {Record<string, Function>} imports for the module's `memseg_callbacks`
 * @property {(instance: import('../module/instance.js').Instance) => void} serve
 */

/**
 * @param {string[]} types the Wasm types that the module has such functions for
 * @returns {Pool}
 */
export function callbackPool(types) {
  /** @type {Record<string, Callee[]>} */
  const taken = {};
  /** @type {Pool['imports']} */
  const imports = {};
  for (const wasm of types) {
    /** @type {Callee[]} */
    const callees = [];
    taken[wasm] = callees;
    imports[wasm] = (/** @type {number} */ number, /** @type {unknown[]} */ ...raws) =>
      callees[number].run(callees[number], ...raws);
  }
  return {
    imports,
    serve(instance) {
      callbackTableOf(instance).fromPool = (callee) => {
        const callees = taken[callee.wasm];
        const address = instance.parts.find(`memseg_callback_${callee.wasm}`)?.(callees.length);
        if (address) callees.push(callee);
        return address;
      };
    },
  };
}
