// Segments and arenas as the structs that C passes by value.

import { arenaOf } from '../arena/arena.js';
import { fail } from '../base/errors.js';
import { ADDRESS_LIMIT } from '../base/pointers.js';
import { viewHeap } from '../memory/heap.js';
import { Life } from '../memory/life.js';
import { Segment } from '../memory/segment.js';
import { Store } from '../memory/store.js';
import * as abi from './abi.js';

/** @import { CoreRef } from '../memory/life.js' */
/** @import { Core } from './core.js' */

/** @type {(words: Uint32Array, index: number, ref: CoreRef, flags: number) => void} */
function writeRef(words, index, ref, flags) {
  words[index] = ref.flags | flags;
  words[index + 1] = ref.generation;
  words[index + 2] = ref.cell;
}

/**
 * Writes an mseg_segment. The segment is of an arena of this core: lend a heap one first.
 * @type {(core: Core, address: number, segment: Segment) => void}
 */
export function writeSegment(core, address, { _life: life, _address, _size, _readOnly }) {
  const ref = /** @type {CoreRef} */ (life.ref);
  const { storage } = ref;
  // A closed arena's handle may be that of the next one to use the spare.
  life.check();
  core.expose(/** @type {import('../arena/state.js').ArenaState | null} */ (life.owner));
  if (storage && _address + _size >= ADDRESS_LIMIT - 1) {
    fail('unsupported', 'C in Wasm reaches only the first 4 GiB of a buffer');
  }
  const host = storage && core.result(abi.X_HOST);
  const heap = storage && abi.HEAP | (Math.log2(life.store.alignment) << abi.ALIGNMENT_SHIFT);
  const index = abi.wordAt(address);
  const words = core.words(index + 7);
  words[index + abi.ADDRESS] = _address;
  words[index + abi.SIZE] = _size;
  writeRef(words, index + abi.SEGMENT_REF, ref, heap | (_readOnly ? abi.READONLY : 0));
  words[index + abi.HOST] = host;
  words[index + abi.STORAGE] = storage;
}

/**
 * Reads an mseg_segment. A stale one gives a segment that is `closed`.
 * @type {(core: Core, address: number) => Segment}
 */
export function readSegment(core, address) {
  const index = abi.wordAt(address);
  const ref = core.refAt(index + abi.SEGMENT_REF);
  const [start, size, flags, , , host, storage] = core.words(index + 7).slice(index, index + 7);
  const state = flags & abi.FOREVER ? core.global() : core.stateOf(ref);
  let life = state.life ?? state.current();
  if (flags & abi.HEAP) {
    if (host !== core.result(abi.X_HOST)) {
      fail('unsupported', 'the heap segment belongs to a host written in C; copy it in first');
    }
    const buffer = life.direct ? core.storages.get(storage).store.buffer : new ArrayBuffer(0);
    const store = new Store(buffer, 2 ** (flags >>> abi.ALIGNMENT_SHIFT), null, viewHeap);
    life = new Life(store, state, life, { ...ref, storage });
  }
  return new Segment(life, start, size, (flags & abi.READONLY) !== 0);
}

/**
 * Writes an mseg_arena.
 * @type {(core: Core, address: number, arena: import('../arena/arena.js').Arena) => void}
 */
export function writeArena(core, address, arena) {
  arena._state.current();
  core.expose(arena._state);
  writeRef(core.words(abi.wordAt(address) + 3), abi.wordAt(address), arena._state.data, 0);
}

/**
 * Reads an mseg_arena. A stale one gives an arena that is `closed`.
 * @type {(core: Core, address: number) => import('../arena/arena.js').Arena}
 */
export function readArena(core, address) {
  return arenaOf(core.stateOf(core.refAt(abi.wordAt(address))));
}
