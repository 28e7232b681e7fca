// The checks that every public function makes on its arguments.

import { fail, show } from './errors.js';

/**
 * @param {string} what
 * @param {string} expected
 * @param {unknown} value
 * @returns {never}
 */
export function badArgument(what, expected, value) {
  fail('argument', `${what} must be ${expected}, not ${show(value)}`);
}

/**
 * @param {unknown} value a size, an offset or a count
 * @param {string} what
 * @returns {asserts value is number}
 */
export function checkSize(value, what) {
  if (typeof value === 'number' && value >>> 0 === value) return;
  if (!Number.isSafeInteger(value) || /** @type {number} */ (value) < 0) {
    badArgument(what, 'a whole number from 0', value);
  }
}

/** @param {number} value */
export function checkAlignment(value) {
  const small = typeof value === 'number' && value >>> 0 === value;
  if (!small || value === 0 || value & (value - 1)) {
    badArgument('an alignment', 'a power of two up to 2^31', value);
  }
}

/**
 * @param {unknown} value
 * @param {string} what
 */
export function checkFunction(value, what) {
  if (typeof value !== 'function') badArgument(what, 'a function', value);
}

/**
 * Refuses an unknown option, since a misspelt `budget` must not mean "no limit".
 * @param {unknown} options
 * @param {Record<string, string>} types the `typeof` of each option
 */
export function checkOptions(options, types) {
  if (typeof options !== 'object' || !options) badArgument('options', 'an object', options);
  for (const key in options) {
    const value = /** @type {Record<string, unknown>} */ (options)[key];
    if (!Object.hasOwn(types, key)) badArgument('an option', Object.keys(types).join(' or '), key);
    if (value !== undefined && typeof value !== types[key]) {
      badArgument(key, `of type ${types[key]}`, value);
    }
  }
}

/**
 * Checks what a size rule gave.
 * @param {unknown} given
 */
export function toCount(given) {
  const count = typeof given === 'bigint' ? Number(given) : given;
  checkSize(count, 'its count');
  return count;
}

/**
 * Throws for a bad value of a member, or for a bad whole value if `name` is undefined.
 * @type {(name: string | undefined, expected: string, value: unknown) => never}
 */
export function badMember(name, expected, value) {
  badArgument(name === undefined ? 'the value' : `member ${show(name)}`, expected, value);
}
