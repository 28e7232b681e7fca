// How JavaScript reads and sets a module's C stack pointer.

import { stackReader } from './wasm.js';

/**
 * Ending a call or a scope must not overflow the engine's stack, or what it held would stay held.
 * V8 wants 40 KB to compile a function that has not run yet, such as a cleanup.
 */
export const HEADROOM = 48_000;

/**
 * @typedef {object} Stack
 * @property {() => number} saveStack gives the pointer, or 0 if the module does not show it
 * @property {() => number} enter the same, for whatever is about to take something that it must give
 *   back. It overflows the engine's stack, while nothing is taken yet, unless HEADROOM is left.
 * @property {(pointer: number) => void} restoreStack
 * @property {string} setting what sets its size
 */

/**
 * The stack of a module from `memseg build`, which has put both readers in it.
 * @type {(parts: import('./instance.js').Parts) => Stack}
 */
export const builtStack = ({ find }) => ({
  saveStack: find('memseg_stack_save'),
  enter: find('memseg_enter'),
  restoreStack: (value) => (find('__stack_pointer').value = value),
  setting: '--stack-size',
});

/**
 * The stack of any module.
 * @param {import('./instance.js').Parts} parts
 * @param {() => number} [getter] and `setter` stand in for the module's own, if it shows no global
 * @param {(pointer: number) => void} [setter]
 * @returns {Stack}
 */
export function stackOf(parts, getter = parts.stackSave, setter = parts.stackRestore) {
  const stackPointer = parts.findGlobal('__stack_pointer');
  // With no C stack to restore, a stand-in still gives `enter` its check of the engine's stack.
  const global = stackPointer ?? new WebAssembly.Global({ value: 'i32', mutable: true });
  const hasFunctions = !stackPointer && getter && setter;
  const source = hasFunctions ? getter : global;
  /** @type {Stack['restoreStack']} */
  const restoreStack = hasFunctions ? setter : (value) => (global.value = value);
  if (parts.find('memseg_enter')) return { ...builtStack(parts), restoreStack };
  const setting = 'STACK_SIZE';
  try {
    return {
      saveStack: stackReader(source, 0),
      enter: stackReader(source, HEADROOM),
      restoreStack,
      setting,
    };
  } catch {
    // This engine compiles no Wasm now. The slower way gives the same value, but finds no headroom.
    const save = hasFunctions ? getter : () => global.value;
    return { saveStack: save, enter: save, restoreStack, setting };
  }
}
