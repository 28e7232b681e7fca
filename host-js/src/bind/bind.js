// Turns an export and its declaration into a JavaScript function.

import { fail, show } from '../errors.js';
import { Call } from './call.js';
import { chain, SLOW } from './quick.js';
import { lower } from './signature.js';
import { isWasmFunction, typed } from './stubs.js';

/** @import { Machine } from '../machine.js' */
/** @import { Runtime } from '../runtime.js' */

/**
 * All that the calls of one bound function share.
 * @typedef {ReturnType<typeof lower> & {
 *   runtime: Runtime,
 *   machine: Machine,
 *   scratch: Machine['scratch'],
 *   name: string,
 *   target: Function,
 *   frees: (Function | undefined)[],
 * }} Site
 */

/** @type {(machine: Machine, target: unknown) => Function} */
function resolve({ parts }, target) {
  if (typeof target === 'function') return target;
  const { find = (/** @type {string} */ name) => parts.exports[name] } = parts;
  const found = typeof target === 'string' && find(target);
  return typeof found === 'function'
    ? found
    : fail('argument', `the module exports no function ${show(target)}`);
}

/**
 * Wasm would coerce or drop the arguments of a wrong declaration in silence.
 * @type {(name: string, target: Function, signature: string) => void}
 */
function checkSignature(name, target, signature) {
  // A caller may ignore a result.
  const fits = (/** @type {string} */ wanted) =>
    [...(wanted[0] === 'v' ? 'vijfd' : wanted[0])].some((result) => {
      try {
        return typed(result + wanted.slice(1), target);
      } catch {
        return false;
      }
    });
  if (fits(signature)) return;
  if (fits(signature.replace(/^j/, 'i').replaceAll('j', 'ii'))) {
    fail(
      'unsupported',
      `${name} has 32-bit integers for these 64-bit ones; check the declaration, and Emscripten's -sWASM_BIGINT`,
    );
  }
  fail(
    'argument',
    `${name} is not of the declared types; in Wasm it has ${target.length} parameters`,
  );
}

/**
 * @param {Runtime} runtime
 * @param {string | Function} what
 * @param {readonly unknown[]} parameters
 * @param {unknown} resultType
 * @returns {any}
 */
export function bind(runtime, what, parameters, resultType) {
  const machine = runtime._machine;
  const target = resolve(machine, what);
  const exported = () =>
    Object.entries(machine.parts.exports).find(([, value]) => value === what)?.[0];
  const name = typeof what === 'string' ? what : (exported() ?? (what.name || 'the function'));
  const lowered = lower(
    machine,
    name,
    parameters,
    resultType,
    /^(void|status|array)/,
    /^(buffer|length|value)/,
  );
  if (isWasmFunction(target)) checkSignature(name, target, lowered.signature);
  const frees = [...lowered.slots, lowered.result].map(({ type }) => {
    const free = type.free ?? type.of?.free;
    return free === undefined ? free : resolve(machine, free);
  });
  const site = { ...lowered, runtime, machine, scratch: machine.scratch, name, target, frees };
  const { arity } = site;
  const quick = chain(site) ?? (() => SLOW);
  /** @type {import('./quick.js').Link} */
  const bound = function (a, b, c, d, e, f) {
    // biome-ignore lint/complexity/noArguments: a rest parameter would make an array on each call.
    const given = arguments;
    const result = given.length === arity ? quick(a, b, c, d, e, f) : SLOW;
    return result === SLOW ? slow.apply(null, /** @type {any} */ (given)) : result;
  };
  const slow = (/** @type {unknown[]} */ ...given) => new Call(site, given).run();
  return bound;
}
