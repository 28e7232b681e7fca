// The asynchronous calls of one runtime. They run one at a time, since they share the C stack: a
// call that woke under a later one would overwrite that one's frames.

export class CallQueue {
  /** Settles when all the calls so far have ended. @type {Promise<unknown>} */
  #last = Promise.resolve();
  /** Whether a call has started, and not yet ended. */
  isRunning = false;
  /** Whether that call may be waiting for the JavaScript that runs now, so that a later call would never start. */
  isWaiting = false;

  /**
   * Waits for the calls before, and so also for a moment with no C frames below.
   * @returns {Promise<() => void>} what ends the turn
   */
  async turn() {
    const before = this.#last;
    /** @type {(value?: unknown) => void} */
    let end;
    this.#last = new Promise((resolve) => {
      end = resolve;
    });
    await before;
    this.isRunning = true;
    return () => {
      this.isRunning = false;
      end();
    };
  }

  /** @param {Promise<unknown>} ended of C that has suspended outside the queue */
  waitFor(ended) {
    this.#last = Promise.allSettled([this.#last, ended]);
  }

  /** @type {(isWaiting: boolean, run: Function, values: unknown[]) => any} */
  runWaiting(isWaiting, run, values) {
    const before = this.isWaiting;
    this.isWaiting = isWaiting;
    try {
      return run(...values);
    } finally {
      this.isWaiting = before;
    }
  }
}
