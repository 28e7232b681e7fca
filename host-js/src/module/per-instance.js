// State that a higher layer keeps for each instance, such as its table of callbacks.

/** @import { Instance } from './instance.js' */

/**
 * Gives a function that makes the state of an instance on first use, and then finds it again.
 * @template T
 * @param {(instance: Instance) => T} make
 * @returns {(instance: Instance) => T}
 */
export function perInstance(make) {
  const made = new WeakMap();
  return (instance) => made.get(instance) ?? made.set(instance, make(instance)).get(instance);
}
