// What happens when an exception meets C frames. One from a callback or a cleanup is kept from C,
// and waits here until C has returned. A trap cuts through C, which is then put back in order.

import { SegmentError, show } from '../base/errors.js';
import { fromWasm } from '../base/pointers.js';

/** @import { BareInstance } from './bare-instance.js' */

const NONE = Symbol();

/**
 * Whether an exception is surely C's own way of leaving its frames: a longjmp, a C++ exception, an
 * exit or an abort.
 * @param {any} error
 */
const isJump = (error) =>
  show(error) === 'WebAssembly.Exception' ||
  /^(EmscriptenSjLj|CppException|ExitStatus)$/.test(error?.constructor?.name) ||
  error?.name === 'ExitStatus' ||
  (error instanceof WebAssembly.RuntimeError && error.message.startsWith('Aborted('));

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
  /** The last exception by which C left a call, and what that call threw. @type {unknown} */
  #jump = NONE;
  /** @type {unknown} */
  #carrier = NONE;
  /** The exceptions of the asynchronous call that is running. @type {unknown[] | null} */
  #suspended = null;

  /** @param {BareInstance} instance */
  constructor(instance) {
    this.instance = instance;
  }

  /** @param {import('./stack.js').Stack} stack */
  useStack({ save, enter, restore }) {
    this.saveStack = save;
    this.enter = enter;
    this.restoreStack = restore;
  }

  /** @param {() => never} refuse what every later call does */
  shutDown(refuse) {
    this.enter = this.saveStack = refuse;
  }

  /**
   * Keeps an exception that must not cross C frames. If no call of ours is there to throw it,
   * because C was called raw, it is reported instead.
   * @param {unknown} error
   */
  postpone(error) {
    if (this.pending.push(error) > 1) return;
    Promise.resolve().then(() => this.#passOnUnclaimed());
  }

  #passOnUnclaimed() {
    for (const unclaimed of this.takeSince(0)) {
      if (this.#suspended) this.#suspended.push(unclaimed);
      else this.instance.report(unclaimed);
    }
  }

  /**
   * Makes the exceptions that no other call claims those of an asynchronous call, until `endAsync`.
   * Both are called with no C frames below.
   * @param {unknown[]} errors that the call has already
   */
  beginAsync(errors) {
    this.#passOnUnclaimed();
    this.#suspended = errors;
  }

  /** Puts the asynchronous call's exceptions back in `pending`. */
  endAsync() {
    this.#passOnUnclaimed();
    for (const error of this.#suspended ?? []) this.pending.push(error);
    this.#suspended = null;
  }

  /**
   * Takes the exceptions since `pending` had that length.
   * @param {number} length
   */
  takeSince(length) {
    return this.pending.splice(length);
  }

  /**
   * What a call throws: the first exception since then. Any later one follows from it.
   * @param {number} length
   */
  takeFirst(length) {
    const errors = this.takeSince(length);
    this.#carrier = errors.includes(this.#jump) ? errors[0] : NONE;
    return errors[0];
  }

  /**
   * As takeSince, where there is at least one. Several come as an AggregateError.
   * @param {number} length
   */
  #takeAsOne(length) {
    const errors = this.takeSince(length);
    return errors.length > 1 ? new AggregateError(errors, `${errors.length} errors`) : errors[0];
  }

  /**
   * Throws all the exceptions since `pending` had that length, if there are any.
   * @param {number} length
   */
  throwSince(length) {
    if (this.pending.length > length) throw this.#takeAsOne(length);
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
    // Emscripten also throws a longjmp as Infinity, and a C++ exception as its address.
    // Under Jest, the errors of Node's own modules are of another realm, and fail `instanceof`.
    if (isJump(error) || !(error instanceof Error || show(error) === 'Error')) this.#jump = error;
    // Below the data, a stack that overflows wraps around.
    if (
      error instanceof WebAssembly.RuntimeError &&
      fromWasm(this.saveStack()) > fromWasm(stack) + 2 ** 30
    ) {
      error.message += '; the C stack overflowed, so build with a larger STACK_SIZE';
    }
    const cannotWait = /** @type {any} */ (error)?.name === 'SuspendError';
    const advice =
      'C has tried to suspend; call it through bindAsync, with no JavaScript in between';
    this.pending.push(
      cannotWait ? new SegmentError('unsupported', advice, { cause: error }) : error,
    );
    for (;;) {
      this.restoreStack(stack);
      try {
        this.instance.backend.unwind(mark);
        return;
      } catch (another) {
        // Another cleanup has trapped, and the rest must still run. A full stack would recur.
        if (/^(Range|Internal)Error$/.test(/** @type {any} */ (another)?.name)) throw another;
        this.pending.push(another);
      }
    }
  }

  /**
   * Postpones what a callback has thrown, with all else since `pending` had that length, and gives
   * it. If it is C's own jump, it belongs to the C frames below, and is thrown on to them instead.
   * @type {(error: unknown, length: number, stack: number, mark: number) => unknown}
   */
  keepFromC(error, length, stack, mark) {
    if (error === this.#carrier) {
      this.#carrier = NONE;
      if (error !== this.#jump) this.postpone(error);
      throw this.#jump;
    }
    // The callback may have called C raw.
    if (isJump(error) || (error === Infinity && this.instance.parts.glue)) throw error;
    this.recover(error, stack, mark);
    this.#jump = NONE;
    const thrown = this.#takeAsOne(length);
    this.postpone(thrown);
    return thrown;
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
    const mark = this.instance.backend.mark();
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
   * Calls C's own function for freeing an object, and postpones what that throws.
   * @type {(free: Function, address: number, stack?: number) => void}
   */
  runFree(free, address, stack = this.saveStack()) {
    const mark = this.instance.backend.mark();
    try {
      free(address);
    } catch (error) {
      const { length } = this.pending;
      this.recover(error, stack, mark);
      this.postpone(this.#takeAsOne(length));
    }
  }

  /**
   * Runs a cleanup, and postpones what it throws. It may have called C raw, and C may have trapped.
   * @param {() => void} cleanup
   */
  runCleanup(cleanup) {
    const { enter } = this;
    // The calls that it makes use the headroom of whatever is ending.
    this.enter = this.saveStack;
    try {
      this.protect(() => cleanup());
    } catch (error) {
      this.postpone(error);
    }
    this.enter = enter;
  }
}
