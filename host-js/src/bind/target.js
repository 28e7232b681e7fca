// The function that a declaration is bound to: finding it, and checking that the two agree.

import { fail, show } from '../base/errors.js';
import { fromWasm, isAddress } from '../base/pointers.js';
import { Callback } from '../memory/callback.js';
import { seeThroughStub } from '../module/lazy-stubs.js';
import { compilesWasmNow, isOfType, isWasmFunction } from '../module/wasm.js';
import { adapt, awaitable, failSplit } from './adapt.js';
import { addressIn } from './kinds/pointer.js';

/** @import { ModuleInstance } from '../module/instance.js' */
/** @import { Signature } from './signature.js' */

/** Enough to find any type of four parameters, in a tenth of a second. */
const MOST_GUESSES = 1300;

/** @type {Record<string, string>} */
const WASM_NAMES = { v: 'void', i: 'i32', j: 'i64', f: 'f32', d: 'f64' };

/**
 * @param {ModuleInstance} instance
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
 * @type {(instance: ModuleInstance, address: number) => Function}
 */
export function functionAt({ parts: { table } }, address) {
  if (!table) fail('unsupported', 'the module shows no table of functions; try wasmHook');
  const found =
    isAddress(address) && fromWasm(address) < table.length && table.get(fromWasm(address));
  return found || fail('argument', `there is no function at address ${address}`);
}

/**
 * The function to call for a target, and its name for messages.
 * @type {(instance: ModuleInstance, target: unknown) => [Function, string]}
 */
export function findTarget(instance, target) {
  const address = Callback._is(target) ? addressIn(instance.store, target) : target;
  if (typeof address === 'number') return [functionAt(instance, address), `function ${address}`];
  const found = findFunction(instance, target);
  if (typeof target === 'string') return [found, target];
  const { exports } = instance.parts;
  const name = Object.keys(exports).find((key) => exports[key] === found);
  if (name === undefined) return [found, `${found.name}` || 'the function'];
  return [seeThroughStub(exports, name), name];
}

/**
 * A caller may ignore a result.
 * @type {(target: Function, wasm: string) => boolean}
 */
const canCallAs = (target, wasm) =>
  [...(wasm[0] === 'v' ? 'vijfd' : wasm[0])].some((it) => isOfType(target, it + wasm.slice(1)));

/**
 * Engines do not tell a function's type, so this tries those nearest to the declared one.
 * @type {(target: Function, declared: string) => string | undefined}
 */
function guessType(target, declared) {
  const guesses = new Set([declared.padEnd(target.length + 1, 'i').slice(0, target.length + 1)]);
  for (const guess of guesses) {
    if (isOfType(target, guess)) return guess;
    for (let i = 0; i < guess.length && guesses.size < MOST_GUESSES; i++) {
      for (const letter of i ? 'ijfd' : 'vijfd') {
        guesses.add(guess.slice(0, i) + letter + guess.slice(i + 1));
      }
    }
  }
}

/** @param {string} wasm */
export function printType(wasm) {
  const [result, ...parameters] = [...wasm].map((letter) => WASM_NAMES[letter]);
  return `(${parameters.join(', ')}) -> ${result}`;
}

/** @type {(target: Function, signature: Signature, actual?: string) => never} */
function failMismatch({ length }, { name, wasm }, actual) {
  const count = `${length} parameter${length === 1 ? '' : 's'}`;
  const found = actual ? `${printType(actual)}, with ${count}` : `of another type, with ${count}`;
  fail('argument', `${name} is declared as ${printType(wasm)}, but in Wasm it is ${found}`);
}

/**
 * What to call for a target. Wasm would coerce or drop the arguments of a wrong declaration in
 * silence, so that is refused.
 * @type {(target: Function, signature: Signature, isTrusted?: boolean) => Function}
 */
export function checkTarget(target, signature, isTrusted) {
  const { instance, name, wasm, isAsync } = signature;
  const { asyncify, afterCall, highHalf, module } = instance.parts;
  /** @param {boolean} isSplit */
  const adapted = (isSplit) =>
    adapt(isAsync ? awaitable(target, signature) : target, signature, isSplit);
  if (!isWasmFunction(target)) return adapted(false);
  const agrees = (isTrusted && target.length === wasm.length - 1) || canCallAs(target, wasm);
  if (agrees) return asyncify || afterCall || isAsync ? adapted(false) : target;
  // An engine that compiles no Wasm now leaves only the number of parameters to compare.
  if (target.length === wasm.length - 1 && !compilesWasmNow()) return adapted(false);
  if (canCallAs(target, wasm.replace(/^j/, 'i').replaceAll('j', 'ii'))) {
    // What `load` opens was built by memseg's own rules, and splits nothing.
    return module || (wasm[0] === 'j' && !highHalf) ? failSplit(name) : adapted(true);
  }
  return failMismatch(target, signature, guessType(target, wasm));
}
