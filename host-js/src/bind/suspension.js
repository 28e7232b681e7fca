// A function that returns before C has finished, through JSPI or Asyncify. C will go on using its
// arguments, so the call fails but keeps them until C is done.

import { fail } from '../base/errors.js';

export class Suspension {
  /** @param {PromiseLike<unknown>} done */
  constructor(done) {
    this.done = done;
  }

  /**
   * @param {import('./signature.js').Signature} signature
   * @param {() => void} release gives back what the call took
   * @returns {never}
   */
  failCall({ instance, binder, result }, release) {
    const { recovery, report } = instance;
    const ended = Promise.resolve(this.done).catch(report);
    binder.queue.waitFor(ended.then(() => recovery.runCleanup(release)));
    fail('unsupported', `${result.label} is a promise, or C has suspended; use bindAsync`);
  }
}
