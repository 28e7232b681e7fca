// What one arena has taken from a module's malloc, and what it must run when it ends.

import { FEW_CLOSES } from '../arena/state.js';
import { alignUp } from '../base/pointers.js';
import { postpone, runCleanup } from '../module/postponed.js';

/** @import { ArenaState, Backend } from '../arena/state.js' */
/** @import { Guards } from '../debug/guards.js' */
/** @import { Instance } from '../module/instance.js' */

/** @typedef {{ address: number, size: number }} Chunk */

/** An arena's chunks grow to the last of these. */
const CHUNK_SIZES = [768, 6 * 1024, 48 * 1024, 64 * 1024];
/** From here on, an allocation would waste too much of a chunk. */
const LARGE = 16 * 1024;

export class Contents {
  /** The live bytes, in the form that a window counts them in. */
  counts = new Uint32Array(1);
  /** @type {Chunk[]} */
  chunks = [];
  /** How many of `chunks` are in use; a reset keeps the rest. */
  chunksInUse = 0;
  /** @type {{ base: number, guards: Guards | undefined }[]} */
  blocks = [];
  /** @type {(() => void)[]} */
  cleanups = [];
  isResetting = false;
  /** How many lifetimes have ended in it. */
  endings = 0;

  /**
   * Gives a new arena the chunk that the last one left, if it did.
   * @param {ArenaState} state
   */
  start(state) {
    if (this.chunks.length > 0 && !state.hasGuards) this.#useNextChunk(state);
  }

  /**
   * Frees all the chunks but the first `kept`.
   * @type {(instance: Instance, kept: number) => void}
   */
  discard({ parts }, kept) {
    while (this.chunks.length > kept) parts.free(/** @type {Chunk} */ (this.chunks.pop()).address);
  }

  /** @type {Backend['allocate']} */
  allocate(state, size, alignment, zeroed) {
    if (this.counts[0] + size > state.budget) return 0;
    if (size + alignment > LARGE || state.hasGuards)
      return this.#block(state, size, alignment, zeroed);
    let address = 0;
    while (!address && this.#hasNextChunk(state.instance, size + alignment)) {
      this.#useNextChunk(state);
      address = state.bump(size, alignment, zeroed);
    }
    return address;
  }

  /**
   * Whether there is an unused chunk, which this allocates if necessary.
   * @type {(instance: Instance, room: number) => boolean}
   */
  #hasNextChunk(instance, room) {
    const { chunks } = this;
    if (this.chunksInUse < chunks.length) return true;
    const size = Math.max(room, CHUNK_SIZES[Math.min(chunks.length, CHUNK_SIZES.length - 1)]);
    const address = instance.malloc(size);
    if (address) chunks.push({ address, size });
    return address !== 0;
  }

  /** @param {ArenaState} state */
  #useNextChunk(state) {
    const { address, size } = this.chunks[this.chunksInUse++];
    state.instance.store.bytesTo(address + size); // renews the views, if memory has grown
    state.setWindow(address, address + size, this.counts, 0);
  }

  /** @type {Backend['allocate']} */
  #block({ instance, debug }, size, alignment, zeroed) {
    const margin = debug?.guardSize ?? 0;
    const base = instance.malloc(size + alignment + 2 * margin);
    if (!base) return 0;
    // Some allocators align to 8 only, so none is trusted.
    const address = alignUp(base + margin, alignment);
    const guards = debug?.guardsAround(address, size);
    this.blocks.push({ base, guards });
    this.counts[0] += size;
    if (zeroed) instance.store.bytesTo(address + size).fill(0, address, address + size);
    guards?.set();
    return address;
  }

  /** @param {() => void} cleanup */
  defer(cleanup) {
    this.cleanups.push(cleanup);
  }

  /**
   * Runs the cleanups and frees the memory, and leaves what goes wrong pending. After a close,
   * another arena can use this object, and its first chunk.
   * @param {ArenaState} state
   */
  empty(state) {
    const { chunks } = this;
    if (this.cleanups.length + this.blocks.length > 0) this.#cleanUp(state);
    this.counts[0] = this.chunksInUse = 0;
    // A run of short arenas is spared a malloc each (bench: calls/scope).
    const kept = ++this.endings > FEW_CLOSES && chunks[0]?.size === CHUNK_SIZES[0] ? 1 : 0;
    if (state.closed && chunks.length > kept) this.discard(state.instance, kept);
  }

  /** @param {ArenaState} state */
  #cleanUp(state) {
    const { instance } = state;
    const { cleanups, blocks } = this;
    this.isResetting = !state.closed;
    for (let next = cleanups.pop(); next; next = cleanups.pop()) runCleanup(instance, next);
    let corruption;
    for (let block = blocks.pop(); block; block = blocks.pop()) {
      const { guards } = block;
      const problem = guards?.describeDamage();
      if (guards && problem) corruption = state.debug?.corruption(state, problem, guards);
      guards?.poison();
      instance.parts.free(block.base);
    }
    this.isResetting = false;
    if (corruption) postpone(instance, corruption);
  }
}
