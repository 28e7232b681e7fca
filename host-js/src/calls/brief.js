// Calls of only scalars and handles. If the C stack pointer is known, such a call reads nothing
// from the module and records nothing. Its operations identify their parameter only when they fail.

import { beginCall, caught, endCall, NOWHERE, trapped } from './call.js';

/** @import { Call, Site } from './call.js' */

/** @type {(site: Site) => Call} */
export const briefCallOf = (site) => (site.recovery.doubts ? site.nextCall() : site.outermost);

/** @type {typeof beginCall} */
export function beginBrief(call, given, expected) {
  if (given !== expected || call !== call.site.outermost) beginCall(call, given, expected);
}

/**
 * Handles an exception from an operation, or one that has unwound C's frames.
 * @type {(call: Call, error: unknown) => void}
 */
export const failed = (call, error) => (call.at === NOWHERE ? trapped : caught)(call, error);

/** @param {Call} call */
export function endBrief(call) {
  // Whatever kept the call from being brief is still a doubt, and so is any error since.
  if (call.recovery.doubts === 0 && call.last === null) return;
  if (call.isRunning) endCall(call);
  else call.finish();
}
