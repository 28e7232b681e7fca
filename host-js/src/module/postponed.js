// Exceptions that must not cross C frames, and so wait until C has returned.

import { asOne, protect } from './protect.js';

/** @import { Instance } from './instance.js' */

/**
 * The errors of the asynchronous call that is running in each instance.
 * @type {WeakMap<Instance, unknown[]>}
 */
export const claimants = /* @__PURE__ */ new WeakMap();

/**
 * Delivers the exceptions that no synchronous call can throw, to an asynchronous call or else to
 * `onReport`. Call this only when no C frames are on the stack.
 * @param {Instance} instance
 */
export function passOn(instance) {
  const { recovery, report } = instance;
  const claimant = claimants.get(instance);
  for (const error of recovery.take(0)) {
    if (claimant) claimant.push(error);
    else report(error);
  }
}

/** The instances for which `passOn` will run, once the JavaScript that is running has ended. */
const due = /* @__PURE__ */ new WeakSet();

/**
 * Saves an exception or a Chore for the running call. If there is no such call, because C was
 * called through a raw export, the exception is reported instead.
 * @type {(instance: Instance, error: unknown) => void}
 */
export function postpone(instance, error) {
  instance.recovery.add(error);
  if (due.has(instance)) return;
  due.add(instance);
  Promise.resolve().then(() => due.delete(instance) && passOn(instance));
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
    postpone(instance, asOne(recovery.take(length)));
  }
}

/**
 * Runs a cleanup, and postpones what it throws. The cleanup may have called a raw export that
 * trapped.
 * @type {(instance: Instance, cleanup: () => void) => void}
 */
export function runCleanup(instance, cleanup) {
  const { recovery } = instance;
  const { enter } = recovery;
  // The cleanup's calls use the stack headroom that was reserved by whatever is ending.
  recovery.enter = recovery.saveStack;
  try {
    protect(recovery, () => cleanup());
  } catch (error) {
    postpone(instance, error);
  }
  recovery.enter = enter;
}
