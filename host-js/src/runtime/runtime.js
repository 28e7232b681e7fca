// What load and attach return.

import { arenaOf, openArena } from '../arena/arena.js';
import { Foreign } from '../backend/foreign.js';
import { INSPECT, INSTANCE } from '../base/brands.js';
import { badArgument, checkFunction, checkOptions, checkSize } from '../base/checks.js';
import { COPY, fail, SegmentError } from '../base/errors.js';
import { settle } from '../base/settle.js';
import { bind } from '../bind/bind.js';
import { guard } from '../module/guards.js';
import { Instance } from '../module/instance.js';
import { stackOf } from '../module/stack.js';

/** @import { Backend } from '../arena/state.js' */
/** @import { RuntimeOptions } from './options.js' */
/** @import { Arena } from '../arena/arena.js' */
/** @import { Bound, BoundAsync, Parameter, Result, Target } from '../bind/types.js' */

/**
 * @typedef {object} ArenaOptions
 * @property {string} [name] for messages and reports
 * @property {number} [budget] the most bytes that may be asked for between resets
 * @property {boolean} [shared] any thread may allocate, access, borrow and close
 */

const OPTIONS = { name: 'string', budget: 'number', shared: 'boolean' };

/** @type {(backend: Backend, options: ArenaOptions) => Arena} */
function openWith(backend, options) {
  checkOptions(options, OPTIONS);
  const { name = '', budget = Infinity, shared = false } = options;
  if (budget !== Infinity) checkSize(budget, 'a budget');
  if (name.includes('\0')) badArgument('a name', 'free of NUL', name);
  return openArena(backend, name, budget, shared);
}

/** One instance of a Wasm module, with its memory. */
export class Runtime {
  /** @type {Arena | undefined} */
  #global;
  #hasShownExports = false;

  /**
   * @internal
   * @param {Instance} instance
   * @param {Backend} backend
   * @param {RuntimeOptions} options
   */
  constructor(instance, backend, { compiler } = {}) {
    if (!backend?.start) fail('argument', 'use load or attach, not new');
    if (compiler && !compiler._compile) badArgument('compiler', "memseg's own, or null", compiler);
    /** @internal */
    this._instance = instance;
    /** @internal */
    this._backend = backend;
    backend.start(instance, compiler);
  }

  /** @internal */
  get [INSTANCE]() {
    return this._instance;
  }

  /**
   * The module's exports, raw and unchecked.
   * @returns {Record<string, any>}
   */
  get exports() {
    // With the table, the user can now let C call JavaScript without going through our code.
    if (!this.#hasShownExports) this._instance.recovery.doubts++;
    this.#hasShownExports = true;
    return this._instance.parts.exports;
  }

  /** An arena that never ends, and whose bytes `stats` leaves out. */
  get globalArena() {
    this.#global ??= arenaOf(this._backend.global());
    return this.#global;
  }

  /**
   * Opens an arena.
   * @param {ArenaOptions} [options]
   */
  arena(options) {
    const backend = this._backend;
    return options === undefined
      ? openArena(backend, '', Infinity, false)
      : openWith(backend, options);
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
    return bind(this._backend, target, parameters, result);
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
    return bind(this._backend, target, parameters, result, { isAsync: true });
  }

  /**
   * Sums over all arenas, C's too. Live bytes are those asked for, without padding or pools.
   * @returns {{ liveBytes: number, openArenas: number }}
   */
  stats() {
    return this._backend.stats();
  }

  /**
   * The open arenas that this thread may use.
   * @returns {{ name: string, liveBytes: number, origin: string }[]}
   */
  listArenas() {
    return this._backend.list().map((state) => ({
      name: state.name,
      liveBytes: state.liveBytes,
      origin: state.debug?.originOf(state) ?? '',
    }));
  }

  /** @internal */
  get [COPY]() {
    return SegmentError;
  }

  /** @internal */
  [INSPECT]() {
    const { debug, parts } = this._instance;
    const kind = `${this._backend.name}${debug ? ', debug' : ''}`;
    return `Runtime(${kind}, ${parts.memory.buffer.byteLength} bytes of memory)`;
  }
}

/** @param {Runtime} runtime */
export const instanceOf = (runtime) =>
  runtime instanceof Runtime ? runtime._instance : badArgument('a runtime', 'a Runtime', runtime);

/**
 * @param {import('../module/instance.js').Parts} parts
 * @param {RuntimeOptions} options
 * @param {typeof import('../debug/debugger.js').debugging} [debugging] if the program has debug mode
 * @param {import('../backend/core.js').Core} [core] if the module has it
 */
export function startRuntime(parts, options, debugging, core) {
  core?.observe(parts);
  const instance = new Instance(
    parts,
    options.onReport,
    core,
    options.debug ? debugging : undefined,
  );
  guard(instance);
  if (!core) instance.recovery.useStack(stackOf(parts));
  return new Runtime(instance, core ?? new Foreign(), options);
}
