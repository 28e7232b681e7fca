// What load and attach return.

import { Arena, arenaOf } from './arena.js';
import { ArenaState } from './arena-state.js';
import { bind } from './bind/bind.js';
import { badArgument, checkFunction, checkOptions, checkSize, fail } from './errors.js';
import { Machine } from './machine.js';
import { INSPECT } from './print.js';
import { settle } from './settle.js';

/** @import { Bound, Parameter, Result } from './bind/types.js' */

/**
 * @typedef {object} ArenaOptions
 * @property {string} [name] for messages and reports
 * @property {number} [budget] the most bytes that may be asked for between resets
 * @property {boolean} [shared] any thread may allocate, access, borrow and close
 */

const OPTIONS = { name: 'string', budget: 'number', shared: 'boolean' };

/** One instance of a Wasm module, with its memory. */
export class Runtime {
  /** @type {Arena | undefined} */
  #global;

  /**
   * @internal
   * @param {Machine} machine
   */
  constructor(machine) {
    if (!(machine instanceof Machine)) fail('argument', 'use load or attach, not new');
    /** @internal */
    this._machine = machine;
  }

  /**
   * The module's exports, raw and unchecked.
   * @returns {Record<string, any>}
   */
  get exports() {
    return this._machine.parts.exports;
  }

  /** An arena that never ends, and whose bytes `stats` leaves out. */
  get globalArena() {
    this.#global ??= arenaOf(this._machine.backend.global());
    return this.#global;
  }

  /**
   * Opens an arena.
   * @param {ArenaOptions} [options]
   */
  arena(options) {
    if (options !== undefined) checkOptions(options, OPTIONS);
    const { name = '', budget = Infinity, shared = false } = options ?? {};
    if (budget !== Infinity) checkSize(budget, 'a budget');
    if (name.includes('\0')) badArgument('a name', 'free of NUL', name);
    const machine = this._machine;
    const state = new ArenaState(machine, name, budget, shared);
    machine.backend.open(state);
    const arena = new Arena(state);
    machine.debug?.opened(arena);
    return arena;
  }

  /**
   * Opens an arena for `use`, and retires it on return, on throw, or when a returned promise
   * settles.
   * @template T
   * @param {(arena: Arena) => T} use
   * @param {ArenaOptions} [options]
   * @returns {T}
   */
  scope(use, options) {
    checkFunction(use, 'a scope');
    const arena = this.arena(options);
    return settle(arena, () => use(arena), arena);
  }

  /**
   * A C function as a JavaScript one, which checks its arguments and moves their bytes.
   * @template {readonly Parameter[] | []} List
   * @template {Result} R
   * @param {string | Function} target an export's name, or a function
   * @param {List} parameters
   * @param {R} result
   * @returns {Bound<List, R>}
   */
  bind(target, parameters, result) {
    return bind(this, target, parameters, result);
  }

  /**
   * Sums over all arenas, C's too. Live bytes are those asked for, without padding or pools.
   * @returns {{ liveBytes: number, openArenas: number }}
   */
  stats() {
    return this._machine.backend.stats();
  }

  /**
   * The open arenas that this thread may use.
   * @returns {{ name: string, liveBytes: number, origin: string }[]}
   */
  listArenas() {
    const { backend, debug } = this._machine;
    return backend.list().map((state) => ({
      name: state.name,
      liveBytes: backend.liveBytes(state),
      origin: debug?.originOf(state) ?? '',
    }));
  }

  /** @internal */
  [INSPECT]() {
    const { core, debug, parts } = this._machine;
    const kind = `${core ? 'core' : 'attached'}${debug ? ', debug' : ''}`;
    return `Runtime(${kind}, ${parts.memory.buffer.byteLength} bytes of memory)`;
  }
}
