// 64-bit integers that a module takes and returns as two halves, as Emscripten's do without
// -sWASM_BIGINT.

import { fail } from '../base/errors.js';
import { canCallAs } from '../module/functions.js';
import { isWasmFunction } from '../module/wasm.js';

/**
 * @typedef {object} Halves
 * @property {(target: Function, raws: unknown[]) => any} call splits the arguments if necessary
 * @property {(raw: unknown) => unknown} join gives the whole of a 64-bit result
 */

/** @type {(raw: unknown) => unknown} */
const split = (raw) =>
  typeof raw === 'bigint' ? [raw, raw >> 32n].map((half) => Number(BigInt.asIntN(32, half))) : raw;

/**
 * The engine converts arguments before C runs, and only its message tells which type it wanted.
 * @param {unknown} error
 */
export const isAboutBigInt = (error) => error instanceof TypeError && /BigInt/.test(error.message);

/**
 * How to call a function that may have halves in place of its declared 64-bit integers, or nothing if
 * it cannot have. A JavaScript wrapper hides its Wasm type, so only a call shows which it takes.
 * @type {(site: import('./call.js').Site, found: Function, wasm: string) => Halves | undefined}
 */
export function halvesOf({ name, instance }, found, wasm) {
  const { find, module } = instance.parts;
  let isSplit = isWasmFunction(found) && !canCallAs(found, wasm);
  const splitType = wasm.replace(/^j/, 'i').replaceAll('j', 'ii');
  if (splitType === wasm || (isSplit && !canCallAs(found, splitType))) return;
  const highHalf = find('getTempRet0') ?? find('_emscripten_tempret_get') ?? find('__get_temp_ret');
  /** @type {(cause?: unknown) => never} */
  const refuse = (cause) =>
    fail(
      'unsupported',
      `${name} has no 64-bit integers; check the declaration, give attach the glue's getTempRet0, or build with -sWASM_BIGINT`,
      cause,
    );
  // A module that `load` opens was built with memseg's flags, so it never splits 64-bit integers.
  if (isSplit && (module || (wasm[0] === 'j' && !highHalf))) refuse();

  /** @type {Halves['call']} */
  function call(target, raws) {
    try {
      return target(...(isSplit ? raws.flatMap(split) : raws));
    } catch (error) {
      if (isSplit || !isAboutBigInt(error) || !wasm.includes('j', 1)) throw error;
      if (!highHalf) refuse(error);
      isSplit = true;
      return call(target, raws);
    }
  }

  /** @type {Halves['join']} */
  const join = (raw) =>
    wasm[0] === 'j' && typeof raw === 'number' && highHalf
      ? (BigInt(highHalf() | 0) << 32n) | BigInt(raw >>> 0)
      : raw;
  return { call, join };
}
