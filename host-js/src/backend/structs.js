// Segments and arenas as the 32-bit words of C's structs.

import { arenaOf } from '../arena/arena.js';
import { fail } from '../base/errors.js';
import { heapStore } from '../memory/heap.js';
import { Life } from '../memory/life.js';
import { Segment } from '../memory/segment.js';
import * as abi from './abi.js';

/** @import { Arena } from '../arena/arena.js' */
/** @import { CoreRef } from '../memory/life.js' */
/** @import { Core } from './core.js' */

/** @type {(core: Core, address: number, size: number) => Uint32Array} */
export const wordsAt = (core, address, size) =>
  core.words(abi.wordAt(address + size)).slice(abi.wordAt(address), abi.wordAt(address + size));

/** @type {(core: Core, address: number, words: number[]) => void} */
export function putWords(core, address, words) {
  const index = abi.wordAt(address);
  const memory = core.words(index + words.length);
  for (let i = 0; i < words.length; i++) memory[index + i] = words[i];
}

/**
 * C may leave a struct's unused members uninitialised, and the core would trap on a cell that lies
 * outside the memory. Such a handle is taken for the all-zero one.
 * @type {(core: Core, words: Uint32Array, index: number) => CoreRef}
 */
function refIn(core, words, index) {
  const ref = abi.refIn(words, index);
  const { memory } = core.instance.parts;
  const end = ref.cell + abi.CELL_SIZE;
  const isInside = end <= 4 * core.words().length || end <= memory.buffer.byteLength;
  return isInside && ref.cell % 8 === 0 ? ref : { ...ref, cell: 0, flags: 0 };
}

/**
 * An mseg_segment. The segment is of an arena of this core: lend a heap one first.
 * @type {(core: Core, segment: Segment) => number[]}
 */
export function wordsOfSegment(core, { _life: life, _address, _size, _readOnly }) {
  const { cell, flags, generation, storage } = /** @type {CoreRef} */ (life.ref);
  // A closed arena's handle may be that of the next one to use the spare.
  life.check();
  core.expose(/** @type {import('../arena/state.js').ArenaState | null} */ (life.owner));
  const key = flags | (_readOnly ? abi.READONLY : 0);
  if (!storage) return [_address, _size, key, generation, cell, 0, 0];
  const { base, number } = core.storages.storageFor(storage, _address, _address + _size);
  const heap = abi.HEAP | (Math.log2(life.store.alignment) << abi.ALIGNMENT_SHIFT);
  return [_address - base, _size, key | heap, generation, cell, core.result(abi.X_HOST), number];
}

/**
 * The value of an mseg_segment. A stale or all-zero one gives a segment that is `closed`.
 * @type {(core: Core, words: Uint32Array) => Segment}
 */
export function segmentOfWords(core, words) {
  const ref = refIn(core, words, abi.SEGMENT_REF);
  const [start, size, key, , , host, storage] = words;
  const state = ref.flags & abi.FOREVER ? core.global() : core.stateOf(ref);
  const life = state.life ?? state.current();
  const isReadOnly = (key & abi.READONLY) !== 0;
  if (!(key & abi.HEAP)) return new Segment(life, start, size, isReadOnly);
  if (life.isAlive && host !== core.result(abi.X_HOST)) {
    fail('unsupported', 'the heap segment belongs to a host written in C; copy it in first');
  }
  const known = life.direct ? core.storages.storageOf(storage) : undefined;
  const buffer = known?.store.buffer ?? new ArrayBuffer(0);
  const store = heapStore(buffer, 2 ** (key >>> abi.ALIGNMENT_SHIFT));
  const lent = new Life(store, state, { ...ref, storage: known?.buffer ?? 0 }).decidedBy(life);
  return new Segment(lent, (known?.base ?? 0) + start, size, isReadOnly);
}

/**
 * An mseg_arena.
 * @type {(core: Core, arena: Arena) => number[]}
 */
export function wordsOfArena(core, { _state: state }) {
  state.current();
  core.expose(state);
  const { cell, flags, generation } = state.data;
  return [flags, generation, cell];
}

/**
 * The value of an mseg_arena. A stale or all-zero one gives an arena that is `closed`.
 * @type {(core: Core, words: Uint32Array) => Arena}
 */
export const arenaOfWords = (core, words) => arenaOf(core.stateOf(refIn(core, words, 0)));
