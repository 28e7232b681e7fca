// The inline path of mseg_allocate, in JavaScript: a call into Wasm would double its cost.

import { BUDGET, CURSOR, LIMIT, USED } from './abi.js';

/** One fill of this size costs about as much as two small ones (the "js arena" benchmark). */
const ZEROED_AHEAD = 2048;

/**
 * Takes zeroed bytes from the current chunk of an open arena of this thread.
 * @param {import('../store.js').Store} store
 * @param {import('./core.js').Handle} arena
 * @param {number} size
 * @param {number} alignment
 * @returns {number} the address, or 0 to leave it to C
 */
export function bump(store, arena, size, alignment) {
  const words = store.views.u32;
  const record = arena.cell >>> 2;
  if (size > ZEROED_AHEAD || record + BUDGET >= words.length) return 0;
  const cursor = words[record + CURSOR];
  const limit = words[record + LIMIT];
  const used = words[record + USED] + size;
  const address = cursor + ((0 - cursor) & (alignment - 1));
  const end = address + size;
  if (end >= limit || used > words[record + BUDGET]) return 0;
  // Nothing writes beyond the cursor, and a mark that lies beyond the limit is another chunk's.
  if (end > arena.zeroed || arena.zeroed > limit) {
    arena.zeroed = Math.min(end + ZEROED_AHEAD, limit);
    store.reach(limit).fill(0, address, arena.zeroed);
  }
  words[record + CURSOR] = end;
  words[record + USED] = used;
  return address;
}
