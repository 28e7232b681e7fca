// The owned handles of one C type in one runtime, by address.

import { ADDRESS_LIMIT } from '../base/pointers.js';
import { perInstance } from '../module/per-instance.js';

/** @import { Instance } from '../module/instance.js' */
/** @import { HandleState } from './state.js' */

/** @type {(instance: Instance) => Map<string, HandleTable>} */
const tablesOf = /* @__PURE__ */ perInstance(() => new Map());

/**
 * A hash table that is chained through the handles. A Map would cost more than C's malloc and free
 * together (bench: handles/open-close). A counted object may be in it more than once.
 */
export class HandleTable {
  /** @type {(HandleState | null)[]} */
  #buckets = Array(16).fill(null);
  #shift = 28;
  #count = 0;

  /**
   * @param {Instance} instance
   * @param {string} name
   * @param {number} number which no other table of the instance has
   */
  constructor(instance, name, number) {
    this.instance = instance;
    this.name = name;
    this.number = number;
  }

  /** A number for an object, which no object of another type has. @param {number} address */
  keyOf(address) {
    return this.number * ADDRESS_LIMIT + address;
  }

  /** @param {number} address */
  #bucketOf(address) {
    return Math.imul(address, 0x9e3779b1) >>> this.#shift;
  }

  /** @param {HandleState} state */
  add(state) {
    // With most buckets empty, few have a chain, and walking one is a branch that is mispredicted.
    if (++this.#count * 8 > this.#buckets.length) this.#grow();
    this.#link(state);
  }

  /** @param {HandleState} state */
  #link(state) {
    const bucket = this.#bucketOf(state.address);
    state.next = this.#buckets[bucket];
    this.#buckets[bucket] = state;
  }

  #grow() {
    const old = this.#buckets;
    this.#buckets = Array(2 * old.length).fill(null);
    this.#shift--;
    for (let state of old) {
      while (state !== null) {
        const { next } = state;
        this.#link(state);
        state = next;
      }
    }
  }

  /** @param {HandleState} state one that was added */
  remove(state) {
    const bucket = this.#bucketOf(state.address);
    let before = /** @type {HandleState} */ (this.#buckets[bucket]);
    if (before === state) this.#buckets[bucket] = state.next;
    else {
      while (before.next !== state) before = /** @type {HandleState} */ (before.next);
      before.next = state.next;
    }
    state.next = null;
    this.#count--;
  }

  /** @param {number} address */
  find(address) {
    let state = this.#buckets[this.#bucketOf(address)];
    while (state !== null && state.address !== address) state = state.next;
    return state;
  }
}

/**
 * As in C, types of the same name are the same type.
 * @type {(instance: Instance, name: string) => HandleTable}
 */
export function handleTableOf(instance, name) {
  const byName = tablesOf(instance);
  if (!byName.has(name)) byName.set(name, new HandleTable(instance, name, byName.size));
  return /** @type {HandleTable} */ (byName.get(name));
}
