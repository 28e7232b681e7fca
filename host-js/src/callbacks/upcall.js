// The steps of one call from C into JavaScript: how it begins, returns, fails and ends.

import { fail, located } from '../base/errors.js';
import { fromWasm } from '../base/pointers.js';
import { Call, NOWHERE, RESULT } from '../calls/call.js';
import { zero } from '../memory/arrays.js';
import { throwSince } from '../module/protect.js';
import { keepFromC } from './exceptions.js';

/** @import { CallbackSite } from './site.js' */

export class Upcall extends Call {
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
  const { upcall, queue, recovery } = site;
  const isUsual = !upcall.isRunning && site.enter === recovery.enter;
  const call = isUsual ? upcall.start(site) : new Upcall(site).start(recovery);
  // C does not wait for what a synchronous handler starts.
  call.wasWaiting = queue.isWaiting;
  queue.isWaiting = false;
  queue.callbacks++;
  recovery.doubts++;
  return call;
}

/**
 * The handler, if C may call it.
 * @type {(call: Upcall, callee: import('./table.js').Callee) => Function}
 */
export const handlerOf = (call, callee) =>
  (callee.life?.direct !== false && callee.handler) || checkedHandler(call, callee);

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

/** @type {(call: Upcall, answer: any) => void} */
export function checkAnswer(call, answer) {
  call.at = RESULT;
  if (typeof answer === 'object' && typeof answer?.then === 'function')
    fail('unsupported', 'it is a promise, but C cannot wait');
}

/**
 * Throws any exception that the handler left pending, which can happen if it called a raw export.
 * @param {Upcall} call
 */
export function checkPending(call) {
  call.at = NOWHERE;
  if (call.pending.length > call.earlier) throwSince(call.recovery, call.earlier);
}

/**
 * Postpones an exception so that it does not unwind C, and returns the substitute result for C.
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

/** @param {Upcall} call */
export function endCallback(call) {
  const { queue, recovery } = call.callback;
  recovery.doubts--;
  queue.callbacks--;
  queue.isWaiting = call.wasWaiting;
  call.at = NOWHERE;
  call.gain = null;
  call.isRunning = false;
}
