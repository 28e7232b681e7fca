// An index by address of everything that JavaScript refers to in C's own memory: handles, records
// and views. If the module reports its frees, each of them closes when its block is freed.

import { fail } from '../base/errors.js';
import { perInstance } from './per-instance.js';

/**
 * @typedef {object} Place
 * @property {number} address
 * @property {Place | null} next and the previous one in its bucket
 * @property {Place | null} previous the place itself, while it is in no table
 * @property {(how: string) => void} freed ends it and removes it. C is running, so it must not call C.
 */

/** @type {(place: Place, address: number) => boolean} */
const isNear = (place, address) => (place.address ^ address) >>> 3 === 0;

/**
 * A hash table that is chained through its places. A Map would cost more than C's malloc and free
 * together (bench: handles/open-close).
 */
export class Places {
  /** @type {(Place | null)[]} */
  #buckets = Array(16).fill(null);
  #shift = 28;
  #count = 0;

  /** @param {import('./instance.js').Instance} instance */
  constructor({ parts: { frees } }) {
    this.frees = frees;
    frees?.tables.push(this);
  }

  /** C reports frees by granules of 8 bytes, so a granule has one bucket. @param {number} address */
  #bucketOf(address) {
    return Math.imul(address >>> 3, 0x9e3779b1) >>> this.#shift;
  }

  /** @param {Place} place */
  #link(place) {
    const bucket = this.#bucketOf(place.address);
    const next = this.#buckets[bucket];
    place.previous = null;
    place.next = next;
    if (next !== null) next.previous = place;
    this.#buckets[bucket] = place;
  }

  /** Memory may grow. @param {Place} place */
  add(place) {
    const { frees } = this;
    frees?.poll?.();
    // Keep most buckets empty, so that chains are rare. Walking a chain costs a mispredicted
    // branch.
    if (++this.#count * 8 > this.#buckets.length) this.#grow();
    if (frees?.watch(place.address) === 0) fail('memory', 'the module has no room to watch it');
    this.#link(place);
  }

  #grow() {
    const old = this.#buckets;
    this.#buckets = Array(2 * old.length).fill(null);
    this.#shift--;
    for (let place of old) {
      while (place !== null) {
        const { next } = place;
        this.#link(place);
        place = next;
      }
    }
  }

  /** @param {Place} place */
  remove(place) {
    const { address, previous, next } = place;
    place.previous = place.next = place;
    if (next !== null) next.previous = previous;
    if (previous !== null) previous.next = next;
    else this.#buckets[this.#bucketOf(address)] = next;
    this.#count--;
  }

  /** The first in the bucket of an address. @param {number} address */
  firstNear(address) {
    return this.#buckets[this.#bucketOf(address)];
  }
}

/**
 * All the places in an address's granule.
 * @type {(places: Places, address: number) => any[]}
 */
export function placesNear(places, address) {
  const all = [];
  for (let place = places.firstNear(address); place !== null; place = place.next)
    if (isNear(place, address)) all.push(place);
  return all;
}

export const placesOf = /* @__PURE__ */ perInstance((instance) => new Places(instance));

/**
 * The first place in an address's granule that passes a test.
 * @type {(places: Places, address: number, test: (place: any) => unknown) => any}
 */
export function findPlace(places, address, test) {
  places.frees?.poll?.();
  let place = places.firstNear(address);
  while (place !== null && !(isNear(place, address) && test(place))) place = place.next;
  return place;
}
