// Callbacks for which C waits, through JSPI.

import { fail } from '../base/errors.js';
import { suspending } from '../module/wasm.js';

/** @import { CallbackSite } from './site.js' */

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
