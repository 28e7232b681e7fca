// Calling C, or cleanups, outside a bound call, and throwing what they left pending.

/** @import { Recovery } from './recovery.js' */

/** Several exceptions become an AggregateError. @param {unknown[]} errors */
export const asOne = (errors) =>
  errors.length > 1 ? new AggregateError(errors, `${errors.length} errors`) : errors[0];

/**
 * Throws the exceptions that were added to `pending` after it had that length, if there are any.
 * @type {(recovery: Recovery, length: number) => void}
 */
export function throwSince(recovery, length) {
  if (recovery.pending.length <= length) return;
  const errors = recovery.take(length);
  if (errors.length > 0) throw asOne(errors);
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
