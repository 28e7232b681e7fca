// Exceptions that must not cross C frames, and so wait until C has returned.

import { perInstance } from './per-instance.js';

/** @import { Instance } from './instance.js' */

/** Where an instance's exceptions go when no synchronous call is there to throw them. */
class Unclaimed {
  /** The errors of the asynchronous call that is running. @type {unknown[] | null} */
  #claimant = null;

  /** @param {Instance} instance */
  constructor(instance) {
    this.instance = instance;
  }

  /** Call this, and the two methods below, only with no C frames below. */
  passOn() {
    const { recovery, report } = this.instance;
    for (const error of recovery.pending.splice(0)) {
      if (this.#claimant) this.#claimant.push(error);
      else report(error);
    }
  }

  /**
   * Gives them to an asynchronous call, until `endClaim`.
   * @param {unknown[]} errors that the call has already
   */
  claim(errors) {
    this.passOn();
    this.#claimant = errors;
  }

  /** Makes that call's errors the pending ones. */
  endClaim() {
    const errors = this.#claimant;
    if (errors === null) return;
    this.passOn();
    this.#claimant = null;
    for (const error of errors) this.instance.recovery.pending.push(error);
  }
}

export const unclaimedOf = /* @__PURE__ */ perInstance((instance) => new Unclaimed(instance));

/**
 * Keeps an exception for the call that is running. If there is none, because C was called raw, the
 * exception is reported instead.
 * @type {(instance: Instance, error: unknown) => void}
 */
export function postpone(instance, error) {
  if (instance.recovery.pending.push(error) > 1) return;
  Promise.resolve().then(() => unclaimedOf(instance).passOn());
}

/**
 * Calls C's own function for freeing an object, and postpones what that throws.
 * @type {(instance: Instance, free: Function, address: number, stack?: number) => void}
 */
export function runFree(instance, free, address, stack = instance.recovery.saveStack()) {
  const { recovery } = instance;
  const mark = recovery.mark();
  try {
    free(address);
  } catch (error) {
    const { length } = recovery.pending;
    recovery.recover(error, stack, mark);
    postpone(instance, recovery.takeAsOne(length));
  }
}

/**
 * Runs a cleanup, and postpones what it throws. It may have called C raw, and C may have trapped.
 * @type {(instance: Instance, cleanup: () => void) => void}
 */
export function runCleanup(instance, cleanup) {
  const { recovery } = instance;
  const { enter } = recovery;
  // The calls that it makes use the headroom of whatever is ending.
  recovery.enter = recovery.saveStack;
  try {
    recovery.protect(() => cleanup());
  } catch (error) {
    postpone(instance, error);
  }
  recovery.enter = enter;
}
