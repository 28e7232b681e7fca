// Arenas for a module without the core: they bump over its malloc.

import { ArenaState, RESET, RETIRE } from '../arena-state.js';
import { checkGuards, GUARD_SIZE, POISON_BYTE, setGuards } from '../debug.js';
import { alignUp } from '../layout/compose.js';
import { Life } from '../life.js';

/** @import { Backend, Machine } from '../machine.js' */

const FIRST_CHUNK = 768;
const LARGEST_CHUNK = 64 * 1024;
/** From here on, an allocation would waste too much of a chunk. */
const LARGE = 16 * 1024;

class Memory {
  /** How many of `chunks` are in use; a reset keeps the rest. */
  chunksInUse = 0;
  resetting = false;
  /** @type {{ address: number, size: number }[]} */
  chunks = [];
  /** @type {{ base: number, address: number, size: number }[]} */
  blocks = [];
  /** @type {(() => void)[]} */
  cleanups = [];
}

/** @implements {Backend} */
export class Foreign {
  /** @type {Machine} */
  machine = /** @type {any} */ (null);
  /**
   * Those not yet freed, except the global one.
   * @type {Set<ArenaState>}
   */
  states = new Set();

  /** @param {Machine} machine */
  start(machine) {
    this.machine = machine;
  }

  /** @param {ArenaState} state */
  open(state) {
    state.record = new Memory();
    state.counts = new Uint32Array(1);
    this.states.add(state);
  }

  global() {
    const state = new ArenaState(this.machine, 'global', Infinity, true);
    this.open(state);
    this.states.delete(state);
    return state;
  }

  /** @param {ArenaState} state */
  newLife(state) {
    if (state.record.resetting) state.fail('busy');
    return new Life(this.machine.store, state);
  }

  /** @type {Backend['allocate']} */
  allocate(state, size, alignment, zeroed) {
    if (state.counts[0] + size > state.budget) return 0;
    if (size + alignment > LARGE || this.machine.debug) {
      const address = this.#block(state.record, size, alignment, zeroed);
      if (address) state.counts[0] += size;
      return address;
    }
    let address = 0;
    while (!address && this.#nextChunk(state, size + alignment))
      address = state.bump(size, alignment);
    return address;
  }

  /** @type {(state: ArenaState, room: number) => boolean} */
  #nextChunk(state, room) {
    const /** @type {Memory} */ memory = state.record;
    const { chunks } = memory;
    if (memory.chunksInUse === chunks.length) {
      const size = Math.max(room, Math.min(FIRST_CHUNK * 8 ** chunks.length, LARGEST_CHUNK));
      const address = this.machine.malloc(size);
      if (!address) return false;
      chunks.push({ address, size });
    }
    const { address, size } = chunks[memory.chunksInUse++];
    state.setWindow(address, address + size);
    return true;
  }

  /** @type {(memory: Memory, size: number, alignment: number, zeroed: boolean) => number} */
  #block(memory, size, alignment, zeroed) {
    const guard = this.machine.debug ? GUARD_SIZE : 0;
    const base = this.machine.malloc(size + alignment + 2 * guard);
    if (!base) return 0;
    // Some allocators align to 8 only, so none is trusted.
    const address = alignUp(base + guard, alignment);
    memory.blocks.push({ base, address, size });
    const bytes = this.machine.store.reach(address + size + guard);
    if (zeroed) bytes.fill(0, address, address + size);
    if (guard) setGuards(bytes, address, size);
    return address;
  }

  /** @type {Backend['defer']} */
  defer(state, cleanup) {
    state.record.cleanups.push(cleanup);
  }

  /** @type {Backend['end']} */
  end(state, ending) {
    if (state.record.resetting) state.fail('busy');
    if (!this.states.has(state) || (state.shared && ending === RESET)) state.fail('unsupported');
    if (!state.ending(ending)) this.finish(state);
    else if (ending !== RETIRE) state.fail('busy');
  }

  /** @param {ArenaState} state */
  finish(state) {
    const { machine } = this;
    const { free } = machine.parts;
    const /** @type {Memory} */ memory = state.record;
    const { length } = machine.thrown;
    memory.resetting = !state.closed;
    for (const cleanup of memory.cleanups.splice(0).reverse()) machine.runCleanup(cleanup);
    let corruption;
    for (const { base, address, size } of memory.blocks.splice(0).reverse()) {
      if (machine.debug) {
        const bytes = machine.store.reach(address + size + GUARD_SIZE);
        const problem = checkGuards(bytes, address, size);
        if (problem) corruption = machine.debug.corruption(state, problem, address, size);
        bytes.fill(POISON_BYTE, address, address + size);
      }
      free(base);
    }
    state.counts[0] = memory.chunksInUse = 0;
    memory.resetting = false;
    if (state.closed) {
      for (const { address } of memory.chunks.splice(0)) free(address);
      this.states.delete(state);
    }
    if (corruption) machine.thrown.push(corruption);
    machine.rethrow(length);
  }

  /** @type {Backend['liveBytes']} */
  liveBytes(state) {
    return state.counts[0];
  }

  stats() {
    let liveBytes = 0;
    for (const state of this.states) liveBytes += state.counts[0];
    return { liveBytes, openArenas: this.states.size };
  }

  list() {
    return [...this.states].filter((state) => !state.closed);
  }
}
