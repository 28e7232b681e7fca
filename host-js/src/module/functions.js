// Finding a module's functions, and checking their Wasm types.

import { fail, show } from '../base/errors.js';
import { fromWasm, isAddress } from '../base/pointers.js';
import { compilesWasmNow, isOfType } from './wasm.js';

/** @import { Instance } from './instance.js' */

/** @type {Record<string, string>} */
const WASM_NAMES = { v: 'void', i: 'i32', j: 'i64', f: 'f32', d: 'f64' };

/**
 * @param {Instance} instance
 * @param {unknown} target an export's name, or a function
 * @returns {Function}
 */
export function findFunction({ parts }, target) {
  const found = typeof target === 'string' ? parts.find(target) : target;
  return typeof found === 'function'
    ? found
    : fail('argument', `the module exports no function ${show(target)}`);
}

/**
 * The function that a function pointer points to.
 * @type {(instance: Instance, address: number) => Function}
 */
export function functionAt({ parts: { table } }, address) {
  if (!table) fail('unsupported', 'the module shows no table of functions; try wasmHook');
  const found =
    isAddress(address) && fromWasm(address) < table.length && table.get(fromWasm(address));
  return found || fail('argument', `there is no function at address ${address}`);
}

/**
 * Whether a Wasm function can be called as that type. A caller may ignore a result. If the engine
 * cannot compile Wasm at run time, only the number of parameters is compared.
 * @type {(target: Function, wasm: string) => boolean}
 */
export const canCallAs = (target, wasm) =>
  [...(wasm[0] === 'v' ? 'vijfd' : wasm[0])].some((it) => isOfType(target, it + wasm.slice(1))) ||
  (target.length === wasm.length - 1 && !compilesWasmNow());

/** @param {string} wasm */
export function printType(wasm) {
  const [result, ...parameters] = [...wasm].map((letter) => WASM_NAMES[letter]);
  return `(${parameters.join(', ')}) -> ${result}`;
}

/**
 * Adds a Wasm function to a table, and returns its address.
 * @type {(table: WebAssembly.Table, added: Function) => number}
 */
export function addToTable(table, added) {
  // WebKit leaves the new entry null if `grow` is given the function.
  const address = table.grow(1);
  table.set(address, added);
  return address;
}
