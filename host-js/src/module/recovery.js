// Putting a module back in order after a trap or an exception has cut through its C frames, and
// collecting the errors that a call will throw.

import { SegmentError } from '../base/errors.js';
import { fromWasm } from '../base/pointers.js';

/** @import { Instance } from './instance.js' */

export class Recovery {
  /**
   * Exceptions that were caught under the C frames now running. Whoever called C notes the length
   * first, and takes what is beyond it as soon as C has returned.
   * @type {unknown[]}
   */
  pending = [];
  /** Gives the C stack pointer, or 0 if the module does not show it. @type {() => number} */
  saveStack = () => 0;
  /**
   * As saveStack, for whatever is about to take something that it must give back. It throws the
   * engine's own error, while nothing is taken yet, unless the headroom of stack.js is left.
   */
  enter = this.saveStack;
  /** @type {(pointer: number) => void} */
  restoreStack = () => {};
  /** The C stack pointer while no C is running. */
  top = 0;
  /**
   * How many reasons there are to doubt that the C stack pointer is `top`. Each callback and
   * asynchronous call that is running is one, and so is a way out of C that is not ours.
   */
  doubts = 1;
  /** What the last call that C left by an exception threw, and that exception. @type {unknown[]} */
  lastCut = [];

  /** @param {Instance} instance */
  constructor(instance) {
    this.instance = instance;
  }

  /**
   * @param {import('./stack.js').Stack} stack
   * @param {boolean} [isWatched] whether every way from C into JavaScript counts itself in `doubts`
   */
  useStack({ save, enter, restore }, isWatched) {
    this.saveStack = save;
    this.enter = enter;
    this.restoreStack = restore;
    if (!isWatched) return;
    this.top = save();
    this.doubts = 0;
  }

  /** @param {1 | -1} change */
  doubt(change) {
    this.doubts += change;
  }

  /** What `recover` needs to finish the core's borrows and closes. */
  mark() {
    const { core } = this.instance;
    return core === null ? 0 : core.mark();
  }

  /**
   * Takes all the exceptions since `pending` had that length. Several come as an AggregateError.
   * @param {number} length
   */
  takeAsOne(length) {
    const errors = this.pending.splice(length);
    return errors.length > 1 ? new AggregateError(errors, `${errors.length} errors`) : errors[0];
  }

  /**
   * Throws those, if there are any.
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
   * @param {{ direct: boolean, release(): void }} life
   */
  release(life) {
    if (life.direct === true) life.release();
    else this.attempt(life.release.bind(life));
  }

  /**
   * Adds an exception that has cut through C frames to `pending`, and puts back the stack pointer,
   * the borrows that C took, and any close that was running its cleanups.
   * @param {any} error
   * @param {number} stack from `saveStack`, before the call
   * @param {number} mark from `mark`, before the call
   */
  recover(error, stack, mark) {
    const { core, parts } = this.instance;
    // Below the data, a stack that overflows wraps around.
    if (
      error instanceof WebAssembly.RuntimeError &&
      fromWasm(this.saveStack()) > fromWasm(stack) + 2 ** 30
    ) {
      const setting = parts.find('memseg_enter') ? '--stack-size' : 'STACK_SIZE';
      error.message += `; the C stack overflowed, so build with a larger ${setting}`;
    }
    const advice =
      'C has tried to suspend; call it through bindAsync, with no JavaScript in between';
    this.pending.push(
      error?.name === 'SuspendError'
        ? new SegmentError('unsupported', advice, { cause: error })
        : error,
    );
    for (;;) {
      this.restoreStack(stack);
      try {
        return core?.unwind(mark);
      } catch (another) {
        // Another cleanup has trapped, and the rest must still run. Stop on a stack overflow,
        // because trying again would overflow again.
        if (/^(Range|Internal)Error$/.test(/** @type {any} */ (another)?.name)) throw another;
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
    const mark = this.mark();
    let result;
    try {
      result = call(argument);
    } catch (error) {
      this.recover(error, stack, mark);
    }
    this.throwSince(length);
    return /** @type {T} */ (result);
  }
}
