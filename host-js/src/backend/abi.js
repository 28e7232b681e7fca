// The layouts that wasm/boundary.h fixes, as indices of 32-bit words. Pointers are 32 bits wide.

import { ADDRESS_LIMIT, indexAt } from '../base/pointers.js';

/** The newest version of the boundary that this library knows. */
export const ABI_VERSION = 1;

/** mseg_segment */
export const SEGMENT_SIZE = 32;
export const SEGMENT_REF = 2;

/** mseg_arena */
export const ARENA_SIZE = 16;

/** mseg__cell */
export const CELL_SIZE = 16;

/** The head of an arena's state, which a confined arena's cell starts */
export const CURSOR = 8;
export const LIMIT = 9;
export const USED = 10;

/** The low half of a key */
export const READONLY = 1;
export const HEAP = 2;
export const SHARED = 4;
export const FOREVER = 8;
export const DEBUG = 16;
/** The flags that all segments of a lifetime have in common. */
export const LIFE_FLAGS = 0xfc;
export const ALIGNMENT_SHIFT = 8;

/** mseg__exchange, which starts with a segment */
export const X_ARENA = 8;
export const X_VALUE = 12;
export const X_NAME = 14;
export const X_LIVE_BYTES = 15;
export const X_BUDGET = 16;
export const X_OPEN_ARENAS = 17;
export const X_PROBLEM = 18;
export const X_PROBLEM_ADDRESS = 19;
export const X_PROBLEM_SIZE = 20;
export const X_HOST = 21;
export const X_SERIAL = 22;
export const X_END = 23;

export const NO_BUDGET = ADDRESS_LIMIT - 1;

/**
 * The index among 32-bit words of what is at an address.
 * @param {number} address
 */
export const wordAt = (address) => indexAt(address, 2);

/**
 * A key, and the cell that follows it.
 * @type {(words: Uint32Array, index: number) => import('../memory/life.js').CoreRef}
 */
export const refIn = (words, index) => ({
  cell: words[index + 2],
  flags: words[index] & LIFE_FLAGS,
  generation: words[index + 1] | 0,
  storage: 0,
});

/** mseg_js_allocate returns a status, and no address, below this. */
export const FIRST_ADDRESS = 256;
