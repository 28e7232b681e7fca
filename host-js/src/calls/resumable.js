// Makes the target of an asynchronous call one that can suspend and resume, through JSPI or Asyncify.

import { fail } from '../base/errors.js';
import { isWasmFunction, promising } from '../module/wasm.js';
import { hasOnlyCcall, throughCcall } from './asyncify.js';
import { isAboutBigInt } from './halves.js';

/**
 * Whether a wrapper's first 64-bit parameter is one Wasm value. No C runs, since a symbol converts
 * to nothing.
 * @type {(target: Function, wasm: string) => boolean}
 */
function takesBigInt(target, wasm) {
  try {
    target(...Array(wasm.indexOf('j', 1) - 1).fill(0), Symbol());
  } catch (error) {
    return isAboutBigInt(error);
  }
  return false;
}

/** @type {import('./adapt.js').Observer} */
export function resumable({ name, instance: { parts } }, given, wasm) {
  const { asyncify, find, glue } = parts;
  const canResume = asyncify || hasOnlyCcall(parts);
  const isWrapper = !isWasmFunction(given);
  if (!canResume && !find('asyncify_start_unwind')) return isWrapper ? given : promising(given);
  if (!canResume || !isWrapper) {
    fail(
      'unsupported',
      `Asyncify can resume ${name} only as an export of a module object that has ccall or Asyncify`,
    );
  }
  // To resume C, Asyncify calls the export again with no arguments, and undefined is not a BigInt.
  const losesArguments =
    wasm.includes('j', 1) && !asyncify?.restoreRewindArguments && takesBigInt(given, wasm);
  const target = asyncify ? given : throughCcall(/** @type {{}} */ (glue), given);
  return (/** @type {unknown[]} */ ...raws) => {
    if (asyncify?.currData)
      fail('busy', `${name} cannot start while a call of the glue's own is asleep`);
    if (!losesArguments) return target(...raws);
    const advice = 'pass it in two halves, or build with -sJSPI or -sWASM_BIGINT=0';
    fail('unsupported', `Asyncify cannot resume ${name}, which has a 64-bit parameter; ${advice}`);
  };
}
