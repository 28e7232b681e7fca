// The inline path of mseg_allocate, in JavaScript: a call into Wasm would double its cost.

import { BUDGET, CURSOR, LIMIT, USED } from './abi.js';

/** Beyond this, C zeroes faster than the loop below (the "js arena" benchmark). */
const SMALL = 256;

/**
 * Takes zeroed bytes from the current chunk of an open arena of this thread.
 * @param {Uint32Array} words memory, perhaps stale
 * @param {number} cell the arena's
 * @param {number} size
 * @param {number} alignment
 * @returns {number} the address, or 0 to leave it to C
 */
export function bump(words, cell, size, alignment) {
  const record = cell >>> 2;
  if (size > SMALL || record + BUDGET >= words.length) return 0;
  const cursor = words[record + CURSOR];
  const limit = words[record + LIMIT];
  const used = words[record + USED] + size;
  // Whole words are zeroed, and a chunk ends on one.
  const address = cursor + (-cursor & ((alignment - 1) | 3));
  const end = address + size;
  if (end >= limit || used > words[record + BUDGET] || limit >>> 2 > words.length) return 0;
  words[record + CURSOR] = end;
  words[record + USED] = used;
  for (let i = address >>> 2, stop = (end + 3) >>> 2; i < stop; i++) words[i] = 0;
  return address;
}
