// Finds the function that a declaration is bound to, and checks that the two agree.

import { fail } from '../base/errors.js';
import { callbackOf } from '../memory/recognise.js';
import { canCallAs, findFunction, functionAt, printType } from '../module/functions.js';
import { seeThroughStub } from '../module/lazy-stubs.js';
import { compilesWasmNow, isOfType, isWasmFunction } from '../module/wasm.js';
import { adapt } from './adapt.js';
import { Site } from './call.js';
import { halvesOf } from './halves.js';
import { addressIn } from './pointers.js';

/** @import { Instance } from '../module/instance.js' */
/** @import { Observer } from './adapt.js' */
/** @import { Call } from './call.js' */

/**
 * A printed function, or one that the runner runs, before it has a target.
 * @typedef {(site: any, target: Function) => (...values: any[]) => any} Factory
 */

/** Enough to find any type of four parameters, in a tenth of a second. */
const MOST_GUESSES = 1300;

/**
 * The function to call for a target, and its name for messages.
 * @type {(instance: Instance, target: unknown) => [Function, string]}
 */
export function findTarget(instance, target) {
  const callback = callbackOf(target);
  const address = callback ? addressIn(instance.store, callback) : target;
  if (typeof address === 'number') return [functionAt(instance, address), `function ${address}`];
  const found = findFunction(instance, target);
  if (typeof target === 'string') return [found, target];
  const { exports } = instance.parts;
  const name = Object.keys(exports).find((key) => exports[key] === found);
  if (name === undefined) return [found, `${found.name}` || 'the function'];
  return [seeThroughStub(exports, name), name];
}

/**
 * Engines do not reveal a function's type, so this tries those nearest to the declared one.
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

/**
 * The function to call for a target. Wasm would silently coerce or drop the arguments of a wrong
 * declaration, so that is rejected.
 * @param {Site} site
 * @param {Function} target
 * @param {string} wasm
 * @param {Observer} [resumable] is given if the call is asynchronous
 * @param {typeof halvesOf} [findHalves] may be left out if the type has no 64-bit integer
 * @returns {Function}
 */
export function checkTarget(site, target, wasm, resumable, findHalves) {
  const { name, instance } = site;
  const { asyncify, afterCall } = instance.parts;
  const isWasm = isWasmFunction(target);
  const fits = isWasm && canCallAs(target, wasm);
  // Where the engine compiles no Wasm, only a call can show that the result is of another type.
  if (fits && !(asyncify || afterCall || resumable) && compilesWasmNow()) return target;
  const halves = findHalves?.(site, target, wasm);
  if (fits || halves || !isWasm) return adapt(site, target, wasm, resumable, halves);
  const actual = guessType(target, wasm);
  const count = `${target.length} parameter${target.length === 1 ? '' : 's'}`;
  const found = `${actual ? printType(actual) : 'of another type'}, with ${count}`;
  return fail('argument', `${name} is declared as ${printType(wasm)}, but in Wasm it is ${found}`);
}

/**
 * The type of a function pointer that C returns. Each function that it points to is bound once.
 * @type {(wasm: string, factory: Factory) => (instance: Instance, address: number) => Function}
 */
export function pointerType(wasm, factory) {
  const bound = new WeakMap();
  return (instance, address) => {
    const target = functionAt(instance, address);
    if (!bound.has(target)) {
      const site = new Site(instance, `function ${address}`);
      bound.set(target, factory(site, checkTarget(site, target, wasm, undefined, halvesOf)));
    }
    return bound.get(target);
  };
}

/** @type {(call: Call, index: number, address: number, type: ReturnType<typeof pointerType>) => Function | null} */
export function boundFunctionAt(call, index, address, type) {
  call.at = index;
  return address === 0 ? null : type(call.site.instance, address);
}
