// Segments over a module's memory that no arena of JavaScript's has allocated.

import { Life } from '../memory/life.js';
import { Segment } from '../memory/segment.js';

/** @import { Instance } from './instance.js' */

/**
 * A life for C's own memory, which never ends. Each is new, so that what is assigned to the members
 * of one struct is forgotten with that struct.
 * @param {Instance} instance
 */
export function lastingLife(instance) {
  const global = instance.core?.global();
  const holder = global ?? { label: 'arena "global"', isGlobal: true, instance, finish() {} };
  return new Life(instance.store, holder, null, global?.life?.ref);
}

/**
 * A segment for the library's own use, while it reads or writes those bytes.
 * @type {(store: import('../memory/store.js').Store, address: number, size: number) => Segment}
 */
export const segmentAt = (store, address, size) =>
  new Segment(new Life(store), address, size, false);

/**
 * Makes native a heap segment that views a module's own memory, which growth would detach.
 * @type {(store: import('../memory/store.js').Store, segment: Segment) => Segment}
 */
export function rebase(store, segment) {
  const { _life: life, _address, _size, _readOnly } = segment;
  if (life.store.memory || life.store.buffer !== store.memory?.buffer) return segment;
  life.check();
  return new Segment(new Life(store), _address, _size, _readOnly);
}
