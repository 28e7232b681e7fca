// One running module as the rest of the library sees it, whether load or attach found its parts.

import { Scratch } from './bind/scratch.js';
import { Debugger } from './debug.js';
import { fail, SegmentError } from './errors.js';
import { Life } from './life.js';
import { Segment } from './segment.js';
import { Store } from './store.js';

/** @import { ArenaState } from './arena-state.js' */

/**
 * @typedef {object} RuntimeOptions
 * @property {boolean} [debug] guard bytes, borrows by copy, and errors that say where
 * @property {(error: unknown) => void} [onReport] gets each fault that no call can throw, such as
 *   an arena collected while open; console.warn by default
 */

/** The `typeof` of each of those, for checkOptions. */
export const RUNTIME_OPTIONS = { debug: 'boolean', onReport: 'function' };

/**
 * @typedef {object} Parts
 * @property {{ readonly buffer: ArrayBufferLike }} memory
 * @property {Record<string, any>} exports
 * @property {(size: number) => number} malloc
 * @property {(address: number) => void} free
 * @property {() => number} [stackSave]
 * @property {(pointer: number) => void} [stackRestore]
 * @property {WebAssembly.Global} [stackPointer] the same, where it is exported
 * @property {WebAssembly.Table} [table]
 * @property {WebAssembly.Module} [module]
 * @property {(name: string) => any} [find] a function by its C name, where `exports` will not do
 */

/**
 * Where arenas come from.
 * @typedef {object} Backend
 * @property {(machine: Machine) => void} start
 * @property {(state: ArenaState) => void} open
 * @property {() => ArenaState} global
 * @property {(state: ArenaState) => Life} newLife after an open or a reset
 * @property {(state: ArenaState, size: number, alignment: number, zeroed: boolean) => number}
 *   allocate the address, or 0; in debug mode, between guards
 * @property {(state: ArenaState, cleanup: () => void) => void} defer
 * @property {(state: ArenaState, ending: number) => void} end
 * @property {(state: ArenaState) => void} finish frees a retired arena at JavaScript's last release
 * @property {(state: ArenaState) => number} liveBytes
 * @property {() => { liveBytes: number, openArenas: number }} stats
 * @property {() => ArenaState[]} list
 */

export class Machine {
  /**
   * @param {Parts} parts
   * @param {Backend} backend
   * @param {RuntimeOptions} options
   */
  constructor(parts, backend, { debug, onReport }) {
    // Of a module that load started, the exports are raw, and so safe to read.
    if (parts.module) parts.stackPointer = parts.exports.__stack_pointer;
    this.parts = parts;
    this.backend = backend;
    this.store = new Store(parts.memory.buffer, 2 ** 31, parts.memory);
    /** Of native memory that no arena owns. */
    this.forever = new Life(this.store);
    /**
     * The back end again, if it is the C core.
     * @type {import('./backend/core.js').Core | null}
     */
    this.core = null;
    /**
     * Exceptions that were caught under C frames, waiting for the call to return.
     * @type {unknown[]}
     */
    this.thrown = [];
    this.scratch = new Scratch(this);
    /**
     * The table entries of closed callbacks, oldest first, by signature.
     * @type {Record<string, import('./bind/callback.js').Entry[]>}
     */
    this.resting = {};
    /** @type {(error: unknown) => void} */
    this.report = onReport ?? ((error) => console.warn(error));
    this.debug = debug ? new Debugger(this) : null;
    backend.start(this);
  }

  /**
   * @param {number} size
   * @returns {number} an unsigned address, or 0
   */
  malloc(size) {
    if (size >= 2 ** 32) return 0;
    try {
      return this.parts.malloc(size) >>> 0;
    } catch (error) {
      if (error instanceof SegmentError) throw error;
      // Emscripten aborts instead of returning 0, unless it was built not to.
      return fail('memory', `the module's malloc threw when asked for ${size} bytes`, error);
    }
  }

  /** Frees what is kept in the module's heap between calls. It comes back when it is needed. */
  release() {
    this.scratch.release();
  }

  /**
   * Makes native a heap segment that views this module's own memory, which growth would detach.
   * @param {Segment} segment
   */
  rebase(segment) {
    const { store } = segment._life;
    if (store.memory || store.buffer !== this.parts.memory.buffer) return segment;
    segment._life.check();
    return new Segment(this.forever, segment._address, segment._size, segment._readOnly);
  }

  /**
   * Keeps an exception that must not cross C frames. If no call of ours is there to throw it,
   * because C was called raw, it is reported instead.
   * @param {unknown} error
   */
  postpone(error) {
    if (this.thrown.push(error) > 1) return;
    Promise.resolve().then(() => {
      for (const unclaimed of this.thrown.splice(0)) this.report(unclaimed);
    });
  }

  /**
   * Throws what was postponed since `thrown` had that length.
   * @param {number} length
   */
  rethrow(length) {
    if (this.thrown.length <= length) return;
    const errors = this.thrown.splice(length);
    throw errors.length > 1 ? new AggregateError(errors, `${errors.length} errors`) : errors[0];
  }

  /**
   * Puts things back after an exception or a trap has cut through C frames: the stack pointer, the
   * borrows that C took, and any close that was running its cleanups.
   * @param {number | undefined} stack from `parts.stackSave`, before the call
   * @param {number | undefined} mark from `core.mark`, before the call
   */
  recover(stack, mark) {
    for (;;) {
      if (stack !== undefined) this.parts.stackRestore?.(stack);
      try {
        if (mark !== undefined) this.core?.unwind(mark);
        return;
      } catch (error) {
        // Another cleanup has trapped, and the rest must still run. A full stack would recur.
        if (error instanceof RangeError) throw error;
        this.postpone(error);
      }
    }
  }

  /**
   * Runs code that may call C. If it throws, that is added to `thrown`, and C is put back in order.
   * @template T
   * @param {() => T} call
   */
  attempt(call) {
    const stack = this.parts.stackSave?.();
    const mark = this.core?.mark();
    try {
      return call();
    } catch (error) {
      this.thrown.push(error);
      this.recover(stack, mark);
    }
  }

  /**
   * Runs code that may call C, or cleanups, and then throws whatever they threw.
   * @template T
   * @param {() => T} call
   */
  protect(call) {
    const { length } = this.thrown;
    const result = this.attempt(call);
    this.rethrow(length);
    return /** @type {T} */ (result);
  }

  /**
   * Runs a cleanup, and postpones what it throws. It may have called C raw, and C may have trapped.
   * @param {() => void} cleanup
   */
  runCleanup(cleanup) {
    try {
      this.protect(cleanup);
    } catch (error) {
      this.postpone(error);
    }
  }
}
