// Calling a target that is more than a plain Wasm function of the declared type: a wrapper of the
// glue's, one that splits 64-bit integers in two, or one that may suspend.

import { fail } from '../base/errors.js';
import { isWasmFunction, promising } from '../module/wasm.js';
import { Suspension } from './suspension.js';

/** @import { Signature } from './signature.js' */

/** @type {(name: string, cause?: unknown) => never} */
export const failSplit = (name, cause) =>
  fail(
    'unsupported',
    `${name} has no 64-bit integers; check the declaration, give attach the glue's getTempRet0, or build with -sWASM_BIGINT`,
    cause,
  );

/** @type {(raw: unknown) => unknown} */
const halvesOf = (raw) =>
  typeof raw === 'bigint' ? [raw, raw >> 32n].map((half) => Number(BigInt.asIntN(32, half))) : raw;

/**
 * A JavaScript wrapper hides its Wasm type, so only a call shows that it disagrees.
 * @param {Function} target
 * @param {Signature} signature
 * @param {boolean} isSplit whether it is known to take each 64-bit integer as two halves
 * @returns {Function}
 */
export function adapt(target, { instance, name, wasm, result, isAsync }, isSplit) {
  const { asyncify, highHalf, afterCall } = instance.parts;
  const expected = wasm[0] === 'j' ? 'bigint' : 'number';

  /** @type {(raws: unknown[]) => any} */
  function call(raws) {
    try {
      return isSplit ? target(...raws.flatMap(halvesOf)) : target(...raws);
    } catch (error) {
      // The engine refuses the arguments before C runs.
      const isRefused = !isSplit && error instanceof TypeError && /BigInt/.test(error.message);
      if (!isRefused || !wasm.includes('j', 1)) throw error;
      if (!highHalf) failSplit(name, error);
      isSplit = true;
      return call(raws);
    }
  }

  /** @param {any} raw */
  function checked(raw) {
    afterCall?.();
    if (typeof raw === expected || wasm[0] === 'v') return raw;
    if (typeof raw === 'boolean' && expected === 'number') return +raw;
    if (typeof raw === 'number' && highHalf)
      return (BigInt(highHalf() | 0) << 32n) | BigInt(raw >>> 0);
    return fail(
      'unsupported',
      `${result.label} is no ${expected}; check the declaration, and Emscripten's -sWASM_BIGINT`,
    );
  }

  return (/** @type {unknown[]} */ ...raws) => {
    const sleeping = asyncify?.currData;
    if (sleeping && isAsync)
      fail('busy', `${name} cannot start while a call of the glue's own is asleep`);
    let raw = call(raws);
    // Asyncify returns a number as if C had finished.
    if (asyncify?.currData && asyncify.currData !== sleeping) raw = asyncify.whenDone();
    if (typeof raw?.then !== 'function') return checked(raw);
    if (!isAsync) throw new Suspension(raw);
    return raw.then(checked);
  };
}

/**
 * Calls a function through the glue's `ccall`, which finds it by name on the module object.
 * @type {(glue: Record<string, any>, call: () => unknown) => unknown}
 */
function throughCcall(glue, call) {
  glue._memseg_call = call;
  try {
    return glue.ccall('memseg_call', 'number', [], [], { async: true });
  } finally {
    delete glue._memseg_call;
  }
}

/**
 * Whether `ccall` waits for Asyncify. Only then does it make a promise of a plain result; under JSPI
 * it throws.
 * @param {Record<string, any>} [glue]
 */
function ccallWaits(glue) {
  try {
    return (
      !!glue &&
      Object.keys(glue).includes('ccall') &&
      throughCcall(glue, () => 0) instanceof Promise
    );
  } catch {
    return false;
  }
}

/**
 * A target as a function that gives a promise if C suspends, or that `adapt` can see suspend.
 * @type {(target: Function, signature: Signature) => Function}
 */
export function awaitable(target, { instance, name }) {
  const { glue, asyncify, find } = instance.parts;
  const hasCcall = !asyncify && ccallWaits(glue);
  const isAsyncified = asyncify || hasCcall || find('asyncify_start_unwind');
  if (!isAsyncified) return isWasmFunction(target) ? promising(target) : target;
  if (isWasmFunction(target) || !(asyncify || hasCcall)) {
    fail(
      'unsupported',
      `Asyncify can resume ${name} only as an export of a module object that has ccall or Asyncify`,
    );
  }
  if (asyncify) return target;
  return (/** @type {unknown[]} */ ...raws) =>
    throughCcall(/** @type {object} */ (glue), () => target(...raws));
}
