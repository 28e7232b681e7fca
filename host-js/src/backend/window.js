// Handing JavaScript a part of a core arena's chunk, to allocate from with no call into Wasm.

import { CURSOR, LIMIT, USED } from './abi.js';

/** Larger allocations go to C, and larger windows zero more than is used (bench: arena). */
export const SMALL = 512;
const WINDOW = 4096;
/** Left for C, so that a cleanup or two need no second chunk. */
const SPARE = 64;

/**
 * Moves C's cursor past some of the current chunk, and makes that the state's window.
 * @param {import('./core.js').Core} core
 * @param {import('../arena-state.js').ArenaState} state open, confined and not in debug mode
 */
export function openWindow(core, state) {
  const record = state.record.cell >>> 2;
  const words = core.words(record + USED + 1);
  const cursor = words[record + CURSOR];
  const limit = Math.min(cursor + WINDOW, words[record + LIMIT] - SPARE);
  if (limit <= cursor) return;
  words[record + CURSOR] = limit;
  state.setWindow(cursor, limit);
  state.counts = words;
  state.usedAt = record + USED;
}
