// One call from C into JavaScript while it runs: how it begins, answers, fails and ends.

import { fail, located } from '../base/errors.js';
import { fromWasm } from '../base/pointers.js';
import { Call, NOWHERE, RESULT } from '../calls/call.js';
import { zero } from '../memory/arrays.js';
import { throwSince } from '../module/protect.js';
import { keepFromC } from './exceptions.js';

/** @import { Life } from '../memory/life.js' */
/** @import { CallbackSite } from './site.js' */

/** What a later use of a segment that a callback was lent is told. */
const RETURNED = 'the callback that was lent this segment has returned';

export class Upcall extends Call {
  /** The life of what the handler is lent. @type {Life | null} */
  lent = null;
  /** Where C wants a struct result, and its size. */
  resultAt = 0;
  resultSize = 0;

  wasWaiting = false;

  /** @param {CallbackSite} site */
  constructor(site) {
    super(site);
    this.callback = site;
  }
}

/** @param {CallbackSite} site */
export function beginCallback(site) {
  const call = (site.upcall.isRunning ? new Upcall(site) : site.upcall).start();
  // C does not wait for what a synchronous handler starts.
  call.wasWaiting = site.queue.setWaiting(false);
  site.recovery.doubts++;
  return call;
}

/** @param {Upcall} call */
export const handlerOf = (call) => call.callback.current();

/**
 * Notes where a struct result goes, and gives that address.
 * @type {(call: Upcall, raw: number, size: number) => number}
 */
export function resultAt(call, raw, size) {
  call.resultAt = fromWasm(raw);
  call.resultSize = size;
  return call.resultAt;
}

/** @type {(call: Upcall, answer: any) => void} */
export function checkAnswer(call, answer) {
  call.at = RESULT;
  if (typeof answer === 'object' && typeof answer?.then === 'function')
    fail('unsupported', 'it is a promise, but C cannot wait');
}

/**
 * Throws what the handler has left pending, which it may have done by calling C raw.
 * @param {Upcall} call
 */
export function checkPending(call) {
  call.at = NOWHERE;
  throwSince(call.recovery, call.earlier);
}

/**
 * Keeps an exception from C, and gives what C gets instead.
 * @type {(call: Upcall, error: unknown) => unknown}
 */
export function callbackFailed(call, error) {
  const { callback: site, resultSize } = call;
  const { fallback, waited } = site.type;
  if (waited) {
    call.earlier = site.recovery.pending.length;
    call.mark = site.recovery.mark();
  }
  const thrown = keepFromC(call, call.at === RESULT ? located(error, site.labelOf(RESULT)) : error);
  if (resultSize > 0) zero(call.store, call.resultAt, resultSize);
  return typeof fallback === 'function' ? fallback(thrown) : fallback;
}

/**
 * Ends what the handler was lent, and the handles that live within that.
 * @param {Upcall} call
 */
export function endCallback(call) {
  const { callback: site, lent } = call;
  site.recovery.doubts--;
  site.queue.isWaiting = call.wasWaiting;
  call.lent = null;
  call.at = NOWHERE;
  call.isRunning = false;
  if (lent === null) return;
  lent.end(RETURNED);
  if (lent.owned !== null) lent.owned.retire();
}
