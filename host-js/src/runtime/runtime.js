// What load and attach return.

import { arenaOf, openArena } from '../arena/arena.js';
import { INSPECT } from '../base/brands.js';
import { badArgument, checkFunction, checkOptions, checkSize } from '../base/checks.js';
import { CODES, COPY, fail } from '../base/errors.js';
import { settle } from '../base/settle.js';
import { Binder, bind } from '../bind/bind.js';
import { makeCallback } from '../bind/callback.js';
import { ModuleInstance } from '../module/instance.js';

/** @import { Arena } from '../arena/arena.js' */
/** @import { Bound, BoundAsync, Parameter, Result, Target } from '../bind/types.js' */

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
   * @param {import('../module/instance.js').Parts} parts
   * @param {import('../module/instance.js').Backend} backend
   * @param {import('./options.js').RuntimeOptions} options
   */
  constructor(parts, backend, options) {
    if (!backend?.start) fail('argument', 'use load or attach, not new');
    /** @internal @type {ModuleInstance} */
    this._instance = new ModuleInstance(parts, backend, options, (...declared) =>
      makeCallback(this._binder, ...declared),
    );
    /** @internal @type {Binder} */
    this._binder = new Binder(this._instance, options.compiler);
  }

  /**
   * The module's exports, raw and unchecked.
   * @returns {Record<string, any>}
   */
  get exports() {
    return this._instance.parts.exports;
  }

  /** An arena that never ends, and whose bytes `stats` leaves out. */
  get globalArena() {
    this.#global ??= arenaOf(this._instance.backend.global());
    return this.#global;
  }

  /**
   * Opens an arena.
   * @param {ArenaOptions} [options]
   */
  arena(options) {
    if (options === undefined) return openArena(this._instance, '', Infinity, false);
    checkOptions(options, OPTIONS);
    const { name = '', budget = Infinity, shared = false } = options;
    if (budget !== Infinity) checkSize(budget, 'a budget');
    if (name.includes('\0')) badArgument('a name', 'free of NUL', name);
    return openArena(this._instance, name, budget, shared);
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
    return settle(arena, use);
  }

  /**
   * A C function as a JavaScript one, which checks its arguments and moves their bytes.
   * @template {readonly Parameter[] | []} List
   * @template {Result} R
   * @param {Target} target an export's name, a function, or a function pointer
   * @param {List} parameters
   * @param {R} result
   * @returns {Bound<List, R>}
   */
  bind(target, parameters, result) {
    return bind(this._binder, target, parameters, result);
  }

  /**
   * As bind, for C that may suspend through JSPI or Asyncify. Each call takes its arguments at once,
   * waits for the runtime's earlier ones, and gives a promise.
   * @template {readonly Parameter[] | []} List
   * @template {Result} R
   * @param {Target} target
   * @param {List} parameters
   * @param {R} result
   * @returns {BoundAsync<List, R>}
   */
  bindAsync(target, parameters, result) {
    return bind(this._binder, target, parameters, result, { isAsync: true });
  }

  /**
   * Sums over all arenas, C's too. Live bytes are those asked for, without padding or pools.
   * @returns {{ liveBytes: number, openArenas: number }}
   */
  stats() {
    return this._instance.backend.stats();
  }

  /**
   * The open arenas that this thread may use.
   * @returns {{ name: string, liveBytes: number, origin: string }[]}
   */
  listArenas() {
    const { backend, debug } = this._instance;
    return backend.list().map((state) => ({
      name: state.name,
      liveBytes: backend.liveBytes(state),
      origin: debug?.originOf(state) ?? '',
    }));
  }

  /** @internal */
  get [COPY]() {
    return CODES;
  }

  /** @internal */
  [INSPECT]() {
    const { backend, debug, parts } = this._instance;
    const kind = `${backend.name}${debug ? ', debug' : ''}`;
    return `Runtime(${kind}, ${parts.memory.buffer.byteLength} bytes of memory)`;
  }
}

/** @param {Runtime} runtime */
export const instanceOf = (runtime) =>
  runtime instanceof Runtime ? runtime._instance : badArgument('a runtime', 'a Runtime', runtime);
