// What happens when an exception meets C frames. One from a callback or a cleanup is kept from C,
// and waits here until C has returned. A trap cuts through C, which is then put back in order.

import { globalReader } from './wasm.js';

/** @import { Backend } from './instance.js' */

export class Recovery {
  /**
   * Exceptions that were caught under the C frames now running. Whoever called C notes the length
   * first, and takes what is beyond it as soon as C has returned.
   * @type {unknown[]}
   */
  pending = [];
  /** Gives the C stack pointer, where the module shows it. @type {() => number} */
  saveStack = () => 0;
  /** @type {(pointer: number) => void} */
  restoreStack = () => {};

  /**
   * @param {Backend} backend
   * @param {(error: unknown) => void} report
   */
  constructor(backend, report) {
    this.backend = backend;
    this.report = report;
  }

  /** @type {(save: () => number, restore: (pointer: number) => void) => void} */
  useStack(save, restore) {
    this.saveStack = save;
    this.restoreStack = restore;
  }

  /** @param {WebAssembly.Global} pointer */
  useStackGlobal(pointer) {
    let save = () => pointer.value;
    try {
      save = globalReader(pointer);
    } catch {
      // This engine compiles no Wasm now, and the slower way gives the same value.
    }
    this.useStack(save, (value) => (pointer.value = value));
  }

  /**
   * Keeps an exception that must not cross C frames. If no call of ours is there to throw it,
   * because C was called raw, it is reported instead.
   * @param {unknown} error
   */
  postpone(error) {
    if (this.pending.push(error) > 1) return;
    Promise.resolve().then(() => {
      for (const unclaimed of this.takeSince(0)) this.report(unclaimed);
    });
  }

  /**
   * Takes the exceptions since `pending` had that length.
   * @param {number} length
   */
  takeSince(length) {
    return this.pending.splice(length);
  }

  /**
   * As takeSince, where there is at least one. Several come as an AggregateError.
   * @param {number} length
   */
  takeAsOne(length) {
    const errors = this.takeSince(length);
    return errors.length > 1 ? new AggregateError(errors, `${errors.length} errors`) : errors[0];
  }

  /**
   * Throws all the exceptions since `pending` had that length, if there are any.
   * @param {number} length
   */
  throwSince(length) {
    if (this.pending.length > length) throw this.takeAsOne(length);
  }

  /**
   * Runs one step of ending a call, and leaves what it throws pending, so that the others run too.
   * @param {() => void} step
   */
  attempt(step) {
    try {
      step();
    } catch (error) {
      this.pending.push(error);
    }
  }

  /**
   * As `attempt`, for a call's hold on a lifetime. The last one on a retired arena runs its cleanups.
   * @param {import('../memory/life.js').Life} life
   */
  release(life) {
    if (life.direct === true) life.release();
    else this.#releaseSlowly(life);
  }

  /** @param {import('../memory/life.js').Life} life */
  #releaseSlowly(life) {
    this.attempt(() => life.release());
  }

  /**
   * Adds an exception that has cut through C frames to `pending`, and puts back the stack pointer,
   * the borrows that C took, and any close that was running its cleanups.
   * @param {unknown} error
   * @param {number} stack from `saveStack`, before the call
   * @param {number} mark from the back end, before the call
   */
  recover(error, stack, mark) {
    this.pending.push(error);
    for (;;) {
      this.restoreStack(stack);
      try {
        this.backend.unwind(mark);
        return;
      } catch (another) {
        // Another cleanup has trapped, and the rest must still run. A full stack would recur.
        if (another instanceof RangeError) throw another;
        this.pending.push(another);
      }
    }
  }

  /**
   * Runs code that may call C, or cleanups, and then throws whatever they threw.
   * @template T
   * @param {((argument: any) => T) | Function} call
   * @param {unknown} [argument]
   */
  protect(call, argument) {
    const { length } = this.pending;
    const stack = this.saveStack();
    const mark = this.backend.mark();
    let result;
    try {
      result = call(argument);
    } catch (error) {
      this.recover(error, stack, mark);
    }
    this.throwSince(length);
    return /** @type {T} */ (result);
  }

  /**
   * Runs a cleanup, and postpones what it throws. It may have called C raw, and C may have trapped.
   * @param {() => void} cleanup
   */
  runCleanup(cleanup) {
    try {
      this.protect(() => cleanup());
    } catch (error) {
      this.postpone(error);
    }
  }
}
