// Restores a module after a trap or an exception has unwound its C frames, and collects the errors
// that a call will throw.

import { fromWasm } from '../base/pointers.js';

/** @import { Instance } from './instance.js' */
/** @import { Stack } from './stack.js' */

/** Work that must wait until C has returned. It waits among the pending exceptions. */
export class Chore {
  /** @param {() => boolean | void} run returns true if it must wait for a call further out */
  constructor(run) {
    this.run = run;
  }
}

export class Recovery {
  /**
   * Exceptions that were caught under the C frames now running. Whoever called C notes the length
   * first, and takes what is beyond it as soon as C has returned. Only `add` and `take` change it.
   * @type {unknown[]}
   */
  pending = [];
  // `useStack` sets the next four, which stack.js describes.
  /** @type {Stack['saveStack']} */ saveStack = /** @type {any} */ (null);
  /** @type {Stack['enter']} */ enter = /** @type {any} */ (null);
  /** @type {Stack['restoreStack']} */ restoreStack = /** @type {any} */ (null);
  setting = '';
  /** The C stack pointer while no C is running. */
  top = 0;
  /**
   * The number of reasons why a call cannot be brief. The C stack pointer may not be `top` during a
   * callback or an asynchronous call, or with an import that is not ours. Each of those counts as
   * one, and so does each item of `pending`.
   */
  doubts = 1;
  /**
   * For the last call that C left by an exception: the error that the call threw, and that
   * exception.
   * @type {unknown[] | null}
   */
  lastCut = null;
  /** What `recover` needs to finish the core's borrows and closes. @type {() => number} */
  mark = () => 0;
  /**
   * Returns the error to throw for an exception that has unwound C frames.
   * @type {(error: any) => unknown}
   */
  explain = (error) => error;

  /** @param {Instance} instance */
  constructor(instance) {
    this.instance = instance;
  }

  /**
   * @param {Stack} stack
   * @param {boolean} [isWatched] whether every way from C into JavaScript counts itself in `doubts`
   */
  useStack(stack, isWatched) {
    Object.assign(this, stack);
    if (!isWatched) return;
    this.top = this.saveStack();
    this.doubts--;
  }

  /** @param {unknown} error or a Chore */
  add(error) {
    this.pending.push(error);
    this.doubts++;
  }

  /**
   * Runs the chores that were added to `pending` after it had that length, and removes and returns
   * the exceptions.
   * @param {number} length
   */
  take(length) {
    const errors = [];
    const waiting = [];
    while (this.pending.length > length) {
      const taken = this.pending.splice(length);
      this.doubts -= taken.length;
      for (const it of taken) {
        if (!(it instanceof Chore)) errors.push(it);
        else if (it.run()) waiting.push(it);
      }
    }
    for (const it of waiting) this.add(it);
    return errors;
  }

  /**
   * Ends a call's loan, or its hold on a lifetime. The last hold on a retired arena runs its cleanups, and what they
   * throw is left pending, so that the rest of the call ends too.
   * @param {{ release(): void }} held
   */
  release(held) {
    try {
      held.release();
    } catch (error) {
      this.add(error);
    }
  }

  /**
   * Adds an exception that has unwound C frames to `pending`. It also restores the stack pointer,
   * releases the borrows that C took, and finishes any close that was running its cleanups.
   * @param {any} error
   * @param {number} stack from `saveStack`, before the call
   * @param {number} mark from `mark`, before the call
   */
  recover(error, stack, mark) {
    // Below the data, a stack that overflows wraps around.
    const isTrap = error instanceof WebAssembly.RuntimeError;
    if (isTrap && fromWasm(this.saveStack()) > fromWasm(stack) + 2 ** 30)
      error.message += `; the C stack overflowed, so build with a larger ${this.setting}`;
    this.add(this.explain(error));
    this.restoreStack(stack);
    this.instance.core?.unwind(mark, stack);
  }
}
