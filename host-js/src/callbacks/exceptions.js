// A callback's exception never unwinds C's frames, but waits until C has returned. Only C's own
// ways of unwinding pass through a callback, to the C below.

import { show } from '../base/errors.js';
import { postpone } from '../module/postponed.js';
import { asOne } from '../module/protect.js';

/**
 * Whether an exception is certainly a longjmp, a C++ exception, an exit or an abort.
 * @type {(parts: import('../module/instance.js').Parts, error: unknown) => boolean}
 */
const isJump = (parts, error) => show(error) === 'WebAssembly.Exception' || !!parts.isJump?.(error);

/**
 * Emscripten may throw a C++ exception as its address, so anything that comes out of C and is not
 * an Error is treated as one. Under Jest, errors from Node's own modules belong to another realm,
 * and fail `instanceof`.
 * @param {unknown} thrown
 */
const isError = (thrown) => thrown instanceof Error || show(thrown) === 'Error';

/**
 * Postpones a callback's exception, along with anything else that it left pending, and returns the
 * exception.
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
  // The handler may have called a raw export, and C may have jumped or trapped.
  if (isJump(instance.parts, error)) throw error;
  recovery.recover(error, stack, mark);
  const all = asOne(recovery.take(earlier));
  postpone(instance, all);
  return all;
}
