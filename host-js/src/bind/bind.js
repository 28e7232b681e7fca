// Turns an export and its declaration into a JavaScript function.

import { fail, show } from '../errors.js';
import { quick } from './quick.js';
import { lower } from './signature.js';
import { isWasmFunction, stub } from './stubs.js';

/** @import { Machine } from '../machine.js' */
/** @import { Runtime } from '../runtime.js' */

/**
 * All that the calls of one bound function share.
 * @typedef {ReturnType<typeof lower> & {
 *   runtime: Runtime,
 *   machine: Machine,
 *   name: string,
 *   target: Function,
 *   guard: ReturnType<typeof stub> | null,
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

/** @type {(name: string, cause?: unknown) => never} */
const failSplit = (name, cause) =>
  fail(
    'unsupported',
    `${name} has no 64-bit integers; check the declaration, or build with -sWASM_BIGINT`,
    cause,
  );

/**
 * A wrapper hides its Wasm type, so only a call shows that it takes no bigint.
 * @type {(name: string, target: Function) => Function}
 */
const takingBigInts =
  (name, target) =>
  (/** @type {unknown[]} */ ...raws) => {
    try {
      return target(...raws);
    } catch (error) {
      if (error instanceof TypeError && /BigInt/.test(error.message)) failSplit(name, error);
      throw error;
    }
  };

/**
 * The stub through which the quick path calls a Wasm function. It links only if the declaration is
 * right: Wasm would coerce or drop the arguments of a wrong one in silence.
 * @type {(machine: Machine, name: string, target: Function, signature: string) => ReturnType<typeof stub>}
 */
function guardOf(machine, name, target, signature) {
  /** @param {string} wanted */
  const link = (wanted) => {
    // A caller may ignore a result.
    for (const result of wanted[0] === 'v' ? 'vijfd' : wanted[0]) {
      try {
        return stub(result + wanted.slice(1), target, machine);
      } catch (error) {
        if (!(error instanceof WebAssembly.LinkError)) throw error;
      }
    }
  };
  const guard = link(signature);
  if (guard) return guard;
  if (link(signature.replace(/^j/, 'i').replaceAll('j', 'ii'))) failSplit(name);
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
  let target = resolve(machine, what);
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
  const { signature } = lowered;
  // The stub reads the core's mark from memory, which a heap view cannot be imported as.
  const isDirect =
    isWasmFunction(target) && (!machine.core || machine.parts.memory instanceof WebAssembly.Memory);
  const guard = isDirect ? guardOf(machine, name, target, signature) : null;
  if (!guard && signature.includes('j', 1)) target = takingBigInts(name, target);
  const frees = [...lowered.slots, lowered.result].map(({ type }) => {
    const free = type.free ?? type.of?.free;
    return free === undefined ? free : resolve(machine, free);
  });
  return quick({ ...lowered, runtime, machine, name, target, guard, frees });
}
