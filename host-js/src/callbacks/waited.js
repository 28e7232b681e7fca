// Callbacks for which C waits, through JSPI.

import { fail } from '../base/errors.js';
import { setWaiting } from '../calls/queue.js';
import { suspending } from '../module/wasm.js';

/** @import { CallbackSite } from './site.js' */
/** @import { Upcall } from './upcall.js' */

/** What such a callback's type has more than another's. */
export const WAITED = {
  /** @type {(site: CallbackSite, run: Function) => (...raws: unknown[]) => unknown} */
  guard:
    ({ queue, name }, run) =>
    (...raws) =>
      queue.isRunning
        ? run(...raws)
        : fail('unsupported', `${name} is async, so C must be called through bindAsync`),
  suspending,
};

/**
 * Calls a handler for which C waits, through JSPI.
 * @type {(call: Upcall, handler: Function, ...values: unknown[]) => unknown}
 */
export function callAsyncHandler(call, handler, ...values) {
  const { queue } = call.callback;
  setWaiting(queue, true);
  try {
    return handler(...values);
  } finally {
    // Whatever runs from here on is not under the C that called.
    setWaiting(queue, call.wasWaiting);
    call.wasWaiting = false;
  }
}
