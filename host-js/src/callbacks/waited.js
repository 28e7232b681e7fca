// Callbacks for which C waits, through JSPI.

import { fail } from '../base/errors.js';
import { queueOf } from '../calls/queue.js';
import { suspending } from '../module/wasm.js';
import { callbackFailed } from './upcall.js';

/** @import { CallbackSite } from './site.js' */
/** @import { Upcall } from './upcall.js' */

/** The extra behaviour of an asynchronous callback's type. */
export const WAITED = {
  /** @type {(site: CallbackSite, run: Function) => (...raws: unknown[]) => unknown} */
  guard({ instance, name }, run) {
    const queue = queueOf(instance);
    return (...raws) =>
      queue.isRunning
        ? run(...raws)
        : fail('unsupported', `${name} is async, so C must be called through bindAsync`);
  },
  suspending,
};

/**
 * Records the state again once a handler has settled, because other calls may have run meanwhile.
 * @param {Upcall} call
 */
export function resumeCallback(call) {
  call.earlier = call.pending.length;
  call.mark = call.site.mark();
}

/** @type {typeof callbackFailed} */
export function waitedFailed(call, error) {
  resumeCallback(call);
  return callbackFailed(call, error);
}
