// Adds a final step to the function that opens a generated module.

import { behind } from './bindings.js';

/** @import { Started } from './options.js' */

/** @typedef {(...opening: import('./entry.js').Opening) => any} Opener */

/**
 * Runs a step on an opener's result, and returns that result.
 * @param {any} opened the bindings, which have no `then`, or a promise of them
 * @param {(api: object, started: Started) => void} step
 * @returns {any}
 */
export function afterOpening(opened, step) {
  if (opened.then) return opened.then((/** @type {object} */ api) => afterOpening(api, step));
  step(opened, /** @type {Started} */ (behind.get(opened)));
  return opened;
}
