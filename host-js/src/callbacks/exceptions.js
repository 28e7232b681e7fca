// An exception from a callback is kept from C, and waits until C has returned. Only C's own ways of
// leaving its frames pass through a callback, to the C below.

import { show } from '../base/errors.js';
import { postpone } from '../module/postponed.js';
import { asOne } from '../module/protect.js';

/**
 * Whether an exception is surely one of those: a longjmp, a C++ exception, an exit or an abort.
 * @type {(parts: import('../module/instance.js').Parts, error: unknown) => boolean}
 */
const isJump = (parts, error) => show(error) === 'WebAssembly.Exception' || !!parts.isJump?.(error);

/**
 * Emscripten also throws a C++ exception as its address, so whatever is no error and has come out of C
 * is taken for one. Under Jest, the errors of Node's own modules are of another realm, and fail
 * `instanceof`.
 * @param {unknown} thrown
 */
const isError = (thrown) => thrown instanceof Error || show(thrown) === 'Error';

/**
 * Postpones what a callback has thrown, with all else that it left pending, and gives that.
 * @type {(call: import('../calls/call.js').Call, error: unknown) => unknown}
 */
export function keepFromC({ site: { instance, recovery }, stack, mark, earlier }, error) {
  const { lastCut } = recovery;
  const [thrown, cut] = lastCut ?? [];
  if (lastCut && error === thrown && (isJump(instance.parts, cut) || !isError(cut))) {
    recovery.lastCut = null;
    if (error !== cut) postpone(instance, error);
    throw cut;
  }
  // The handler may have called C raw, and C may have jumped or trapped.
  if (isJump(instance.parts, error)) throw error;
  recovery.recover(error, stack, mark);
  const all = asOne(recovery.take(earlier));
  postpone(instance, all);
  return all;
}
