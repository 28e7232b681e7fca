// Arenas that are the C core's own, so that both languages see one lifetime. This is the other
// half of wasm/boundary.h.
//
// C tells JavaScript when a confined arena ends, so an access or a hold from JavaScript makes no
// call. A shared arena can end on any thread: there, C decides each time.

import { ArenaState, FEW_CLOSES, RESET } from '../arena/state.js';
import { CODES, fail, SegmentError } from '../base/errors.js';
import { fromWasm } from '../base/pointers.js';
import { checkLendable } from '../memory/heap.js';
import { Life } from '../memory/life.js';
import { viewsOf } from '../memory/views.js';
import { observed, startPolling } from '../module/frees.js';
import { protect } from '../module/protect.js';
import { stackOf } from '../module/stack.js';
import { mallocString, readString } from '../module/strings.js';
import * as abi from './abi.js';
import { coreImports } from './imports.js';
import { Numbered } from './numbered.js';
import { SPARE_SIZE, SpareArena } from './spare.js';
import { Storages } from './storages.js';

/** @import { ErrorCode } from '../base/errors.js' */
/** @import { Backend } from '../arena/state.js' */
/** @import { CoreRef } from '../memory/life.js' */
/** @import { Instance } from '../module/instance.js' */

/** @typedef {(cell: number, flags: number, generation: number, ...rest: any[]) => number} Export */

/** Larger allocations go to C, and larger windows zero more than is used (bench: arena). */
const SMALL = 640;
const WINDOW = 4096;
/** What a window leaves of a chunk, so that a cleanup or two need no second one. */
const MARGIN = 64;

/** @implements {Backend} */
export class Core {
  name = 'core';
  /** @type {Instance} */
  instance = /** @type {any} */ (null);
  /** @type {Backend['compiler']} */
  compiler = null;
  /** The exports, by the part of their names after `mseg_js_`. @type {Record<string, any>} */
  c = {};
  /** The index of the exchange among `words()`. */
  exchange = 0;
  /**
   * The confined arenas whose ending C will announce, by cell. No entry is deleted: C reuses cells,
   * and deletions would make the Map rehash every few arenas.
   * @type {Map<number, ArenaState | undefined>}
   */
  watched = new Map();
  /** @type {Numbered<() => void>} */
  cleanups = new Numbered();
  storages = new Storages();
  /** This thread's holds on shared arenas, from JavaScript. */
  holds = 0;
  /** @type {ArenaState | undefined} */
  #global;
  /** @type {SpareArena | null} */
  #spare = null;
  /** How many more plain arenas C must close before another spare is worth its memory. */
  #closesUntilSpare = FEW_CLOSES;
  #patience = FEW_CLOSES;
  /** @type {(() => void) | undefined} */
  #stopPolling;
  /** For the module's `env`. */
  imports = coreImports(this);

  /**
   * Gives the parts their `frees`, before an instance is made of them.
   * @param {import('../module/instance.js').Parts} parts
   */
  observe(parts) {
    this.#stopPolling = startPolling(observed(parts));
  }

  /** @type {Backend['start']} */
  start(instance, compiler) {
    const { exports } = instance.parts;
    // Emscripten puts an underscore before each name.
    const find = (/** @type {string} */ name) => exports[name] ?? exports[`_${name}`];
    const version = find('mseg_abi_version')();
    if (version > abi.ABI_VERSION) {
      fail('unsupported', `the module has version ${version} of the core's ABI; update memseg`);
    }
    const names =
      'start describe open global next stats allocate defer end check hold unhold access mismatch swap unwind open_flag';
    const c = Object.fromEntries(names.split(' ').map((name) => [name, find(`mseg_js_${name}`)]));
    this.c = c;
    this.instance = instance;
    this.compiler = compiler;
    const accessors = ['save', 'restore'].map((verb) => find(`mseg_js_stack_${verb}`));
    instance.recovery.useStack(stackOf(instance.parts, ...accessors));
    instance.store.kernels = {
      mismatch: (a, b, size) => fromWasm(c.mismatch(a, b, size)),
      swap: (to, from, size, unit) => c.swap(to, from, size, unit),
    };
    this.exchange = abi.wordAt(c.start()) || fail('memory', 'the core has no room to start');
    instance.recovery.mark = this.#markReader(abi.wordAt(this.result(abi.X_SERIAL)));
  }

  /**
   * Makes every later use fail, once this thread has no stack in the module.
   * @param {() => never} refuse
   */
  shutDown(refuse) {
    for (const name in this.c) this.c[name] = refuse;
    const { parts, recovery } = this.instance;
    parts.malloc = refuse;
    this.#stopPolling?.();
    recovery.useStack({ saveStack: refuse, enter: refuse, restoreStack() {}, setting: '' });
  }

  /**
   * Memory as 32-bit words, at least `count` of them. Valid until memory next grows.
   * @param {number} [count]
   */
  words(count = this.exchange + abi.X_END) {
    const { store } = this.instance;
    const views = viewsOf(store);
    if (count > views.u32.length) store.bytesTo(4 * count);
    return views.u32;
  }

  /** @param {number} field of the exchange */
  result(field) {
    return this.words()[this.exchange + field];
  }

  /**
   * @param {number} index of a key, which its cell follows
   * @returns {CoreRef}
   */
  refAt(index) {
    return abi.refIn(this.words(index + 3), index);
  }

  /** @type {(call: Export, ref: CoreRef, argument?: number) => number} */
  call(call, { cell, flags, generation }, argument) {
    // With assertions, Emscripten's glue refuses even an undefined argument too many.
    if (argument === undefined) return call(cell, flags, generation);
    return call(cell, flags, generation, argument);
  }

  /**
   * The error for a `corrupt` status, with what C said of it.
   * @param {ArenaState} [state]
   */
  corruption(state) {
    const problem =
      readString(this.instance.store, this.result(abi.X_PROBLEM)) || 'debug mode found a fault';
    const address = this.result(abi.X_PROBLEM_ADDRESS);
    const size = this.result(abi.X_PROBLEM_SIZE);
    this.words()[this.exchange + abi.X_PROBLEM] = 0;
    return (
      state?.debug?.corruption(state, problem, { address, size }) ??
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
   * @type {(state: ArenaState, call: Export, ref: CoreRef, argument?: number) => void}
   */
  protect(state, call, ref, argument) {
    protect(this.instance.recovery, () => this.expect(state, this.call(call, ref, argument)));
  }

  /** @param {ArenaState} state */
  open(state) {
    const spare = this.#spare;
    if (spare !== null && spare.user === null && state.isPlain) spare.lendTo(state);
    else this.#openInC(state);
  }

  /** @param {ArenaState} state */
  #openInC(state) {
    const { instance } = this;
    const budget = Math.min(state.budget, abi.NO_BUDGET);
    const name = state.name === '' ? 0 : mallocString(instance, state.name);
    const status = this.c.open(name, budget, +state.shared, +(instance.debug !== null));
    if (name !== 0) instance.parts.free(name);
    this.expect(state, status);
    this.#adopt(state);
    if (state.isPlain && this.#closesUntilSpare <= 0 && this.c.open_flag) this.#makeSpare(state);
  }

  /** @param {ArenaState} state one that C has just opened */
  #makeSpare(state) {
    const start = this.allocate(state, SPARE_SIZE, 16, false);
    if (start === 0) return;
    // One that is still in use has gone to a long-lived arena, which may leave most of it empty.
    if (this.#spare !== null) this.#patience *= 2;
    this.expose(this.#spare?.user);
    const { cell } = state.data;
    this.watched.set(cell, undefined);
    this.#spare = new SpareArena(
      this.instance.store,
      state,
      start,
      fromWasm(this.c.open_flag(cell)),
    );
    this.#spare.lendTo(state);
    this.#closesUntilSpare = this.#patience;
  }

  /**
   * Called before C is given a handle to an arena, or anything to keep for it. If the arena is using
   * the spare, that becomes its own.
   * @param {ArenaState | null} [state]
   */
  expose(state) {
    if (!state || this.#spare?.user !== state) return;
    this.watched.set(state.data.cell, state);
    this.#spare = null;
  }

  /**
   * Takes the handles of the arena that the exchange describes.
   * @param {ArenaState} state
   */
  #adopt(state) {
    const arena = this.refAt(this.exchange + abi.X_ARENA);
    const segments = this.refAt(this.exchange + abi.SEGMENT_REF);
    const delegate = state.shared ? this.#delegate(state, segments) : null;
    const life = new Life(this.instance.store, state, segments).decidedBy(delegate);
    // C's own arenas have guards only if C asked for them.
    state.opened(arena, life, (segments.flags & abi.DEBUG) !== 0);
    if (!state.shared) this.watched.set(arena.cell, state);
    return life;
  }

  /**
   * What asks C about each use of a lifetime that JavaScript cannot follow.
   * @type {(state: ArenaState, ref: CoreRef) => import('../memory/life.js').Delegate | null}
   */
  #delegate(state, ref) {
    const { c } = this;
    const { cell, flags, generation } = ref;
    if (flags & abi.FOREVER) return null;
    return {
      check: () => this.expect(state, c.check(cell, flags, generation)),
      hold: () => {
        this.expect(state, c.hold(cell, flags, generation));
        this.holds++;
      },
      release: () => {
        this.holds--;
        this.protect(state, c.unhold, ref);
      },
      access: (address, size, writing) =>
        this.expect(state, c.access(cell, flags, generation, address, size, +writing)),
      staging: 4 * (this.exchange + abi.X_VALUE),
    };
  }

  /**
   * Calls `read` while the exchange describes the arena of a ref.
   * @template T
   * @param {CoreRef} ref
   * @param {() => T} read
   * @returns {T | undefined} nothing if it is stale, or another thread's
   */
  #describe(ref, read) {
    if (this.call(this.c.describe, ref) !== 0) return;
    try {
      return read();
    } finally {
      protect(this.instance.recovery, () => this.call(this.c.unhold, ref));
    }
  }

  /**
   * The state of the arena that a handle of an arena or of a segment belongs to. If that is stale
   * or another thread's, every use of the state says so.
   * @param {CoreRef} ref
   */
  stateOf(ref) {
    const { instance } = this;
    const described = this.#describe(ref, () => {
      const known = this.watched.get(this.result(abi.X_ARENA + 2));
      if (known) return known;
      const budget = this.result(abi.X_BUDGET);
      const state = new ArenaState(
        this,
        readString(instance.store, this.result(abi.X_NAME)) ?? '',
        budget === abi.NO_BUDGET ? Infinity : budget,
        (ref.flags & abi.SHARED) !== 0,
      );
      this.#adopt(state);
      return state;
    });
    if (described) return described;
    const state = new ArenaState(this, '', Infinity, (ref.flags & abi.SHARED) !== 0);
    state.opened(
      ref,
      new Life(instance.store, state, ref).decidedBy(this.#delegate(state, ref)),
      false,
    );
    return state;
  }

  global() {
    if (!this.#global) this.c.global();
    this.#global ??= this.stateOf(this.refAt(this.exchange + abi.X_ARENA));
    return this.#global;
  }

  /** @param {ArenaState} state */
  newLife(state) {
    return this.#describe(state.data, () => this.#adopt(state)) ?? state.fail('busy');
  }

  /** @type {Backend['allocate']} */
  allocate(state, size, alignment, zeroed) {
    // Growth empties the view that the live bytes are counted in.
    state.counts = this.words();
    const inWindow = state.bump(size, alignment, zeroed);
    if (inWindow !== 0) return inWindow;
    this.expose(state);
    const { cell, flags, generation } = state.data;
    if (flags === 0 && size + alignment <= SMALL) {
      this.#openWindow(state);
      const bumped = state.bump(size, alignment, zeroed);
      if (bumped !== 0) return bumped;
    }
    const address = fromWasm(this.c.allocate(cell, flags, generation, size, alignment, +zeroed));
    if (address < abi.FIRST_ADDRESS) {
      if (CODES[address] !== 'memory') this.expect(state, address);
      return 0;
    }
    return address;
  }

  /**
   * Moves C's cursor past some of the current chunk, and makes that the arena's window.
   * @param {ArenaState} state open, confined and not in debug mode
   */
  #openWindow(state) {
    const head = abi.wordAt(state.data.cell);
    const words = this.words(head + abi.USED + 1);
    const cursor = words[head + abi.CURSOR];
    const limit = Math.min(cursor + WINDOW, words[head + abi.LIMIT] - MARGIN);
    if (limit <= cursor) return;
    words[head + abi.CURSOR] = limit;
    state.setWindow(cursor, limit, words, head + abi.USED);
  }

  /** @type {Backend['defer']} */
  defer(state, cleanup) {
    this.expose(state);
    const number = this.cleanups.add(cleanup);
    const status = this.call(this.c.defer, state.data, number);
    if (status !== 0) this.cleanups.take(number);
    this.expect(state, status);
  }

  /** @type {Backend['end']} */
  end(state, ending) {
    const spare = this.#spare;
    if (spare !== null && spare.user === state && ending !== RESET && state.life?.holds === 0) {
      state.ending(ending);
      spare.putBack();
    } else this.#endInC(state, ending);
  }

  /** @type {Backend['end']} */
  #endInC(state, ending) {
    this.expose(state);
    if (state.isPlain && ending !== RESET) this.#closesUntilSpare--;
    protect(this.instance.recovery, () => {
      const status = this.call(this.c.end, state.data, ending);
      const ended = status === 0 || CODES[status] === 'corrupt';
      if (ended && state.shared) state.debug?.ending(state, false);
      this.expect(state, status);
    });
  }

  /**
   * C's news that a confined arena is about to end.
   * @type {(cell: number, ending: number) => boolean}
   */
  ending(cell, ending) {
    const state = /** @type {ArenaState} */ (this.watched.get(cell));
    const held = state.ending(ending);
    if (state.closed) this.watched.set(cell, undefined);
    return held;
  }

  /** @param {ArenaState} state */
  finish(state) {
    this.protect(state, this.c.unhold, state.data);
  }

  /** @type {Backend['liveBytes']} */
  liveBytes(state) {
    return this.#describe(state.data, () => this.result(abi.X_LIVE_BYTES)) ?? 0;
  }

  stats() {
    protect(this.instance.recovery, () => this.c.stats());
    return { liveBytes: this.result(abi.X_LIVE_BYTES), openArenas: this.result(abi.X_OPEN_ARENAS) };
  }

  list() {
    const states = [];
    this.expose(this.#spare?.user);
    for (let at = this.c.next(0); at !== 0; at = this.c.next(at)) {
      const ref = this.refAt(this.exchange + abi.X_ARENA);
      const isSpare = ref.cell === this.#spare?.arena.cell;
      if (!isSpare && this.call(this.c.check, ref) === 0) states.push(this.stateOf(ref));
    }
    return states.reverse();
  }

  /**
   * Lets C reach a buffer until the arena ends.
   * @type {Backend['lend']}
   */
  lend(state, range) {
    const { store } = range._life;
    checkLendable(range);
    let storage = 0;
    this.defer(state, () => this.storages.release(storage));
    storage = this.storages.lend(store);
    const life = state.current();
    return new Life(store, state, { .../** @type {CoreRef} */ (life.ref), storage }).decidedBy(
      life,
    );
  }

  /**
   * Every bound call takes a mark, so what this gives reads it from memory, and does not call
   * `mseg_js_mark`.
   * @param {number} at the index of its two words
   */
  #markReader(at) {
    const views = viewsOf(this.instance.store);
    const readSlowly = () => this.words(at + 2)[at] + views.u32[at + 1] * 2 ** 32;
    // The usual path is short enough to inline, and its small integer needs no allocation.
    return () => {
      const { u32 } = views;
      return at + 1 < u32.length && u32[at + 1] === 0 ? u32[at] : readSlowly();
    };
  }

  /** @type {(mark: number, stack: number) => void} */
  unwind(mark, stack) {
    const { recovery } = this.instance;
    for (;;) {
      try {
        return void this.c.unwind(mark);
      } catch (error) {
        // Another cleanup has trapped, and the rest must still run. Stop on a stack overflow,
        // because trying again would overflow again.
        if (/^(Range|Internal)Error$/.test(/** @type {any} */ (error)?.name)) throw error;
        recovery.add(error);
        recovery.restoreStack(stack);
      }
    }
  }
}

/**
 * The core of a module, for what cannot be done without one.
 * @type {(instance: Instance, what: string) => Core}
 */
export const coreOf = ({ core }, what) =>
  core instanceof Core
    ? core
    : fail('unsupported', `${what} needs a module that is linked with memseg`);
