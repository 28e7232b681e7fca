// How JavaScript reads and sets a module's C stack pointer.

import { stackReader } from './wasm.js';

/**
 * Ending a call or a scope must not overflow the engine's stack, or what it held would stay held.
 * V8 wants 40 KB to compile a function that has not run yet, such as a cleanup.
 */
export const HEADROOM = 48_000;

/**
 * @typedef {object} Stack
 * @property {() => number} save
 * @property {() => number} enter the same, but it overflows the engine's stack unless HEADROOM is left
 * @property {(pointer: number) => void} restore
 */

/**
 * @param {import('./instance.js').Parts} parts
 * @param {WebAssembly.Global | (() => number)} source the C stack pointer, or what gives it
 * @param {(pointer: number) => void} [given] what sets it, if it is a function
 * @returns {Stack}
 */
export function stackOf({ find }, source, given) {
  const global = /** @type {WebAssembly.Global} */ (source);
  const restore = given ?? ((value) => (global.value = value));
  // `memseg build` has put both readers in the module.
  if (find('memseg_enter'))
    return { save: find('memseg_stack_save'), enter: find('memseg_enter'), restore };
  try {
    return { save: stackReader(source, 0), enter: stackReader(source, HEADROOM), restore };
  } catch {
    // This engine compiles no Wasm now. The slower way gives the same value, but finds no headroom.
    const save = typeof source === 'function' ? source : () => global.value;
    return { save, enter: save, restore };
  }
}
