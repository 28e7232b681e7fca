// The steps of one call from C into JavaScript: how it begins, returns, fails and ends.

import { fail, located } from '../base/errors.js';
import { fromWasm } from '../base/pointers.js';
import { Call, NOWHERE, RESULT } from '../calls/call.js';
import { queueOf } from '../calls/queue.js';
import { zero } from '../memory/arrays.js';
import { throwSince } from '../module/protect.js';
import { keepFromC } from './exceptions.js';

/** @import { CallbackSite } from './site.js' */

/** @extends {Call<CallbackSite>} */
export class Upcall extends Call {
  /** Where C wants a struct result, and its size. */
  resultAt = 0;
  resultSize = 0;
  /**
   * A nested call copies this, since looking it up would double the time of a recursive callback.
   * @type {ReturnType<typeof queueOf>}
   */
  queue = /** @type {any} */ (this.site.own)?.queue ?? queueOf(this.site.instance);
}

/**
 * A callback takes no scratch. It counts as a doubt before it takes its mark: see read-ahead.js.
 * @param {Upcall} call
 */
export function beginCallback(call) {
  const { site, recovery } = call;
  const usual = site.enter;
  const enter = recovery.enter;
  call.stack = enter === usual ? usual() : enter();
  recovery.doubts++;
  call.queue.callbacks++;
  call.mark = site.mark();
  call.earlier = call.pending.length;
  call.isRunning = true;
}

/**
 * The handler, if C may call it.
 * @type {(call: Upcall, callee: import('./table.js').Callee) => Function}
 */
export function handlerOf(call, callee) {
  const { handler, life } = callee;
  const isOpen = handler !== null && (life === null || life.direct === true);
  return isOpen ? handler : checkedHandler(call, callee);
}

/** @type {typeof handlerOf} */
function checkedHandler(call, { life, keepers, handler }) {
  if (keepers === 0) life?.check();
  return handler ?? fail('closed', `${call.site.name} has ended; if C keeps it, declare it c.kept`);
}

/**
 * Records where a struct result goes, and returns that address.
 * @type {(call: Upcall, raw: number, size: number) => number}
 */
export function resultAt(call, raw, size) {
  call.resultAt = fromWasm(raw);
  call.resultSize = size;
  return call.resultAt;
}

/**
 * Checks that the handler has finished, and has left no exception pending, which can happen if it
 * called a raw export.
 * @type {(call: Upcall, answer: unknown) => void}
 */
export function checkAnswer(call, answer) {
  if (typeof answer === 'object' || call.pending.length > call.earlier) checkFinished(call, answer);
  call.at = RESULT;
}

/** @type {(call: Upcall, answer: any) => void} */
function checkFinished(call, answer) {
  call.at = NOWHERE;
  throwSince(call.recovery, call.earlier);
  call.at = RESULT;
  if (typeof answer?.then === 'function') fail('unsupported', 'it is a promise, but C cannot wait');
}

/**
 * Postpones an exception so that it does not unwind C, and returns the substitute result for C.
 * @type {(call: Upcall, error: unknown) => unknown}
 */
export function callbackFailed(call, error) {
  const { site, resultSize } = call;
  const { fallback } = site.type;
  const thrown = keepFromC(call, call.at === RESULT ? located(error, site.labelOf(RESULT)) : error);
  if (resultSize > 0) zero(call.store, call.resultAt, resultSize);
  return typeof fallback === 'function' ? fallback(thrown) : fallback;
}

/** @param {Upcall} call */
export function endCallback(call) {
  call.recovery.doubts--;
  call.queue.callbacks--;
  call.at = NOWHERE;
  call.gain = null;
  call.isRunning = false;
}
