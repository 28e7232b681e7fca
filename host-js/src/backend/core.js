// Arenas that are the C core's own, so that both languages see one lifetime. This is the other
// half of wasm/boundary.h.
//
// C tells JavaScript when a confined arena ends, so an access or a hold from JavaScript makes no
// call. A shared arena can end on any thread: there, C decides each time.

import { ArenaState } from '../arena-state.js';
import { CODES, fail, SegmentError } from '../errors.js';
import { Life } from '../life.js';
import { U32 } from '../scalars.js';
import * as abi from './abi.js';
import { coreImports } from './imports.js';
import { readName, withName } from './names.js';
import { Numbered } from './numbered.js';
import { openWindow, SMALL } from './window.js';

/** @import { ErrorCode } from '../errors.js' */
/** @import { Backend, Machine } from '../machine.js' */

/**
 * An arena's or a segment's cell, and the two halves of its key.
 * @typedef {object} Handle
 * @property {number} cell
 * @property {number} flags
 * @property {number} generation
 * @property {number} storage the number of a lent buffer, or 0
 */

/** @typedef {(cell: number, flags: number, generation: number, ...rest: any[]) => number} Call */

/** @implements {Backend} */
export class Core {
  /** @type {Machine} */
  machine = /** @type {any} */ (null);
  /** The exports, by the part of their names after `mseg_js_`. @type {Record<string, any>} */
  c = {};
  /** The index of the exchange among `words()`. */
  exchange = 0;
  /** The confined arenas that C is watching, by cell. @type {Map<number, ArenaState | undefined>} */
  states = new Map();
  /** @type {Numbered<() => void>} */
  cleanups = new Numbered();
  /** @type {Numbered<{ store: import('../store.js').Store, loans: number }>} */
  storages = new Numbered();
  /** @type {Map<ArrayBufferLike, number>} */
  storageNumbers = new Map();
  /** This thread's holds on shared arenas, from JavaScript. */
  holds = 0;
  /** @type {ArenaState | undefined} */
  #global;
  /** For the module's `env`. */
  imports = coreImports(this);

  /**
   * Finds the core's exports, with or without Emscripten's underscore.
   * @param {Machine} machine
   */
  start(machine) {
    const { parts } = machine;
    const find = (/** @type {string} */ name) => parts.exports[name] ?? parts.exports[`_${name}`];
    const version = find('mseg_abi_version')();
    if (version > abi.ABI_VERSION) {
      fail('unsupported', `the module has version ${version} of the core's ABI; update memseg`);
    }
    const names =
      'start describe open global next stats allocate defer end check hold unhold access mismatch swap mark unwind';
    this.c = Object.fromEntries(names.split(' ').map((name) => [name, find(`mseg_js_${name}`)]));
    parts.stackSave = find('mseg_js_stack_save');
    parts.stackRestore = find('mseg_js_stack_restore');
    this.machine = machine;
    machine.core = this;
    this.exchange = this.c.start() >>> 2 || fail('memory', 'the core has no room to start');
    machine.forever.handle = this.global().current().handle;
  }

  /**
   * Memory as 32-bit words, at least `count` of them. Valid until memory next grows.
   * @param {number} [count]
   */
  words(count = this.exchange + abi.X_END) {
    const { store } = this.machine;
    if (count <= store.views.u32.length) return store.views.u32;
    const { buffer } = store.reach(4 * count);
    store.renewView(U32);
    return new Uint32Array(buffer);
  }

  /** @param {number} field of the exchange */
  result(field) {
    return this.words()[this.exchange + field];
  }

  /**
   * @param {number} index of a key, which its cell follows
   * @returns {Handle}
   */
  handleAt(index) {
    const words = this.words(index + 3);
    const flags = words[index] & abi.LIFE_FLAGS;
    return { cell: words[index + 2], flags, generation: words[index + 1] | 0, storage: 0 };
  }

  /** @type {(call: Call, handle: Handle, argument?: number) => number} */
  call(call, { cell, flags, generation }, argument) {
    return call(cell, flags, generation, argument);
  }

  /**
   * The error for a `corrupt` status, with what C said of it.
   * @param {ArenaState} [state]
   */
  corruption(state) {
    const problem =
      readName(this.machine, this.result(abi.X_PROBLEM)) || 'debug mode found a fault';
    const address = this.result(abi.X_PROBLEM_ADDRESS);
    const size = this.result(abi.X_PROBLEM_SIZE);
    this.words()[this.exchange + abi.X_PROBLEM] = 0;
    return (
      (state && this.machine.debug?.corruption(state, problem, address, size)) ??
      new SegmentError('corrupt', `${problem}: ${size} bytes at address ${address}`)
    );
  }

  /** @type {(state: ArenaState, status: number) => void} */
  expect(state, status) {
    if (status === 0) return;
    const code = /** @type {ErrorCode} */ (CODES[status]);
    if (code === 'corrupt') throw this.corruption(state);
    state.fail(code);
  }

  /**
   * Calls an export that may run cleanups.
   * @type {(state: ArenaState, call: Call, handle: Handle, argument?: number) => void}
   */
  protect(state, call, handle, argument) {
    this.machine.protect(() => this.expect(state, this.call(call, handle, argument)));
  }

  /** @param {ArenaState} state */
  open(state) {
    const { machine } = this;
    const budget = Math.min(state.budget, abi.NO_BUDGET);
    const status = withName(machine, state.name, (name) =>
      this.c.open(name, budget, +state.shared, +!!machine.debug),
    );
    this.expect(state, status);
    this.#adopt(state);
  }

  /**
   * Takes the handles of the arena that the exchange describes.
   * @param {ArenaState} state
   */
  #adopt(state) {
    state.record = this.handleAt(this.exchange + abi.X_ARENA);
    state.life = this.lifeOf(
      state,
      this.handleAt(this.exchange + abi.SEGMENT_HANDLE),
      state.shared,
    );
    if (!state.shared) this.states.set(state.record.cell, state);
    return state.life;
  }

  /**
   * @param {ArenaState} state
   * @param {Handle} handle
   * @param {boolean} guarded whether C must decide each access
   */
  lifeOf(state, handle, guarded) {
    const { c } = this;
    const { cell, flags, generation } = handle;
    /** @type {import('../life.js').Guard | null} */
    const guard =
      guarded && !(flags & abi.FOREVER)
        ? {
            check: () => this.expect(state, c.check(cell, flags, generation)),
            hold: () => {
              this.expect(state, c.hold(cell, flags, generation));
              this.holds++;
            },
            release: () => {
              this.holds--;
              this.protect(state, c.unhold, handle);
            },
            access: (address, size, writing) =>
              this.expect(state, c.access(cell, flags, generation, address, size, +writing)),
            staging: 4 * (this.exchange + abi.X_VALUE),
          }
        : null;
    const life = new Life(this.machine.store, state, guard);
    life.handle = handle;
    return life;
  }

  /**
   * Calls `read` while the exchange describes the arena of a handle.
   * @template T
   * @param {Handle} handle
   * @param {() => T} read
   * @returns {T | undefined} nothing if it is stale, or another thread's
   */
  #describe(handle, read) {
    if (this.call(this.c.describe, handle) !== 0) return;
    try {
      return read();
    } finally {
      this.machine.protect(() => this.call(this.c.unhold, handle));
    }
  }

  /**
   * The state of the arena that a handle of an arena or of a segment belongs to. If that is stale
   * or another thread's, every use of the state says so.
   * @param {Handle} handle
   */
  stateOf(handle) {
    const { machine } = this;
    const described = this.#describe(handle, () => {
      const known = this.states.get(this.result(abi.X_ARENA + 2));
      if (known) return known;
      const budget = this.result(abi.X_BUDGET);
      const state = new ArenaState(
        machine,
        readName(machine, this.result(abi.X_NAME)),
        budget === abi.NO_BUDGET ? Infinity : budget,
        (handle.flags & abi.SHARED) !== 0,
      );
      this.#adopt(state);
      return state;
    });
    if (described) return described;
    const state = new ArenaState(machine, '', Infinity, (handle.flags & abi.SHARED) !== 0);
    state.record = handle;
    state.life = this.lifeOf(state, handle, true);
    return state;
  }

  global() {
    if (!this.#global) this.c.global();
    this.#global ??= this.stateOf(this.handleAt(this.exchange + abi.X_ARENA));
    return this.#global;
  }

  /** @param {ArenaState} state */
  newLife(state) {
    return this.#describe(state.record, () => this.#adopt(state)) ?? state.fail('busy');
  }

  /** @type {Backend['allocate']} */
  allocate(state, size, alignment, zeroed) {
    const { cell, flags, generation } = state.record;
    const address = this.c.allocate(cell, flags, generation, size, alignment, +zeroed) >>> 0;
    if (address < abi.FIRST_ADDRESS) {
      if (CODES[address] !== 'memory') this.expect(state, address);
      return 0;
    }
    if (flags === 0 && size + alignment <= SMALL) openWindow(this, state);
    return address;
  }

  /** @type {Backend['defer']} */
  defer(state, cleanup) {
    const number = this.cleanups.add(cleanup);
    const status = this.call(this.c.defer, state.record, number);
    if (status !== 0) this.cleanups.take(number);
    this.expect(state, status);
  }

  /** @type {Backend['end']} */
  end(state, ending) {
    this.machine.protect(() => {
      const status = this.call(this.c.end, state.record, ending);
      const ended = status === 0 || CODES[status] === 'corrupt';
      if (ended && state.shared) this.machine.debug?.ending(state, ending);
      this.expect(state, status);
    });
  }

  /**
   * C's news that a confined arena is about to end.
   * @type {(cell: number, ending: number) => boolean}
   */
  ending(cell, ending) {
    const state = /** @type {ArenaState} */ (this.states.get(cell));
    const held = state.ending(ending);
    // Cells are reused, and a deletion would make the Map rehash every few arenas.
    if (state.closed) this.states.set(cell, undefined);
    return held;
  }

  /** @param {ArenaState} state */
  finish(state) {
    this.protect(state, this.c.unhold, state.record);
  }

  /** @type {Backend['liveBytes']} */
  liveBytes(state) {
    return this.#describe(state.record, () => this.result(abi.X_LIVE_BYTES)) ?? 0;
  }

  stats() {
    this.machine.protect(this.c.stats);
    return { liveBytes: this.result(abi.X_LIVE_BYTES), openArenas: this.result(abi.X_OPEN_ARENAS) };
  }

  list() {
    const states = [];
    for (let at = this.c.next(0); at !== 0; at = this.c.next(at)) {
      const handle = this.handleAt(this.exchange + abi.X_ARENA);
      if (this.call(this.c.check, handle) === 0) states.push(this.stateOf(handle));
    }
    return states.reverse();
  }

  /**
   * Lets C reach the buffer behind a life of `state`, until that ends. One buffer has one number,
   * which is how C sees that two segments overlap.
   * @type {(state: ArenaState, life: Life) => void}
   */
  lend(state, life) {
    const { store } = life;
    const { storages, storageNumbers } = this;
    let storage = 0;
    this.defer(state, () => {
      if (--storages.get(storage).loans === 0)
        storageNumbers.delete(storages.take(storage).store.buffer);
    });
    storage = storageNumbers.get(store.buffer) ?? storages.add({ store, loans: 0 });
    storageNumbers.set(store.buffer, storage);
    storages.get(storage).loans++;
    life.handle = { .../** @type {Handle} */ (state.current().handle), storage };
  }

  /** @type {(a: number, b: number, size: number) => number} */
  mismatch(a, b, size) {
    return this.c.mismatch(a, b, size) >>> 0;
  }

  /** @returns {number} */
  mark() {
    return this.c.mark();
  }

  /** @param {number} mark */
  unwind(mark) {
    this.c.unwind(mark);
  }
}
