// Calling C, or cleanups, outside a bound call, and throwing what they left pending.

/** @import { Recovery } from './recovery.js' */

/**
 * Takes all the exceptions since `pending` had that length. Several come as an AggregateError.
 * @type {(recovery: Recovery, length: number) => unknown}
 */
export function takeAsOne({ pending }, length) {
  const errors = pending.splice(length);
  return errors.length > 1 ? new AggregateError(errors, `${errors.length} errors`) : errors[0];
}

/**
 * Throws those, if there are any.
 * @type {(recovery: Recovery, length: number) => void}
 */
export function throwSince(recovery, length) {
  if (recovery.pending.length > length) throw takeAsOne(recovery, length);
}

/**
 * Runs code that may call C, or cleanups, and then throws whatever they threw.
 * @template T
 * @param {Recovery} recovery
 * @param {((argument: any) => T) | Function} call
 * @param {unknown} [argument]
 */
export function protect(recovery, call, argument) {
  const { length } = recovery.pending;
  const stack = recovery.saveStack();
  const mark = recovery.mark();
  let result;
  try {
    result = call(argument);
  } catch (error) {
    recovery.recover(error, stack, mark);
  }
  throwSince(recovery, length);
  return /** @type {T} */ (result);
}
