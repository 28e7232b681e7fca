// Callbacks for which C waits, through JSPI.

import { fail } from '../base/errors.js';
import { setWaiting } from '../calls/queue.js';
import { suspending } from '../module/wasm.js';

/** @import { CallbackSite } from './site.js' */
/** @import { Upcall } from './upcall.js' */

/** The extra behaviour of an asynchronous callback's type. */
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
    // From here on, code no longer runs on top of the C that made the call.
    setWaiting(queue, call.wasWaiting);
    call.wasWaiting = false;
  }
}
