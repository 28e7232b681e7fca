// Segments over a module's memory that no arena of JavaScript's has allocated.

import { Life } from '../memory/life.js';
import { Segment } from '../memory/segment.js';
import { findPlace, placesOf } from './places.js';

/** @import { Instance } from './instance.js' */
/** @import { Place } from './places.js' */

/** The holder of a life for C's own memory, which ends if C is seen to free one address. */
export class CMemory {
  /** @type {Place | null} */ next = null;
  /** @type {Place | null} */ previous = null;
  isFreed = false;
  label = 'the block';

  /**
   * @param {Instance} instance
   * @param {number} address
   */
  constructor(instance, address) {
    this.instance = instance;
    this.address = address;
    this.isGlobal = !instance.parts.frees;
    // To the core, such memory is part of its global arena.
    this.life = new Life(instance.store, this, instance.core?.global().life?.ref ?? null);
    this.life.pollBy(instance.parts.frees?.poll);
  }

  finish() {}

  /** @param {string} how */
  freed(how) {
    if (this.instance.parts.frees) placesOf(this.instance).remove(this);
    this.isFreed = true;
    this.life.end(how);
    this.life.owned?.freed(how);
  }
}

/**
 * The life of C's own memory at an address. If the module does not report its frees, each call
 * makes a new life, so that a struct's links are forgotten along with that struct.
 * @type {(instance: Instance, address: number) => Life}
 */
export function lifeAt(instance, address) {
  const places = instance.parts.frees && placesOf(instance);
  const known = places && findPlace(places, address, (it) => it instanceof CMemory);
  const memory = known ?? new CMemory(instance, address);
  if (!known) places?.add(memory);
  return memory.life;
}

/**
 * A segment for the library's own use, while it reads or writes those bytes.
 * @type {(store: import('../memory/store.js').Store, address: number, size: number) => Segment}
 */
export const segmentAt = (store, address, size) =>
  new Segment(new Life(store, null, null), address, size, false);

/**
 * Converts a heap segment over a module's own memory to a native one, because growth would detach
 * it.
 * @type {(store: import('../memory/store.js').Store, segment: Segment) => Segment}
 */
export function rebase(store, segment) {
  const { _life: life, _address, _size, _readOnly } = segment;
  if (life.store.memory || life.store.buffer !== store.memory?.buffer) return segment;
  life.check();
  return new Segment(new Life(store, null, null), _address, _size, _readOnly);
}
