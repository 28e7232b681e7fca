// State that a higher layer keeps for each instance, such as its table of callbacks.

/** @import { Instance } from './instance.js' */

/**
 * Returns a function that creates an instance's state on first use, and returns that state
 * afterwards.
 * @template T
 * @param {(instance: Instance) => T} make
 * @returns {(instance: Instance) => T}
 */
export function perInstance(make) {
  const made = new WeakMap();
  return (instance) => made.get(instance) ?? made.set(instance, make(instance)).get(instance);
}
