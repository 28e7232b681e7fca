// Arenas for a module without the core: they bump over its malloc.

import { ArenaState, RESET, RETIRE } from '../arena/state.js';
import { checkAccess } from '../memory/access.js';
import { Life } from '../memory/life.js';
import { viewsOf } from '../memory/views.js';
import { throwSince } from '../module/protect.js';
import { Contents } from './contents.js';

/** @import { Backend } from '../arena/state.js' */
/** @import { Instance } from '../module/instance.js' */

/** @implements {Backend} */
export class Foreign {
  name = 'attached';
  /** @type {Instance} */
  instance = /** @type {any} */ (null);
  /** @type {Backend['compiler']} */
  compiler = null;
  /**
   * The arenas not yet freed, oldest first, but for the global one and the newest. Most arenas end
   * before another opens, and a Set would double their cost (bench: calls/scope).
   * @type {Set<ArenaState>}
   */
  #older = new Set();
  /** @type {ArenaState | null} */
  #newest = null;
  /** @type {Contents | null} */
  #spare = null;
  /** @type {ArenaState} */
  #global = /** @type {any} */ (null);

  /** @type {Backend['start']} */
  start(instance, compiler) {
    this.instance = instance;
    this.compiler = compiler;
    viewsOf(instance.store); // before the first Life: see its constructor
    this.#global = new ArenaState(this, 'global', Infinity, true);
    this.open(this.#global);
    this.#newest = null;
  }

  /** @param {ArenaState} state */
  open(state) {
    const { store, debug } = this.instance;
    state.opened(this.#spare ?? new Contents(), new Life(store, state, null), debug !== null);
    this.#spare = null;
    state.data.start(state);
    if (this.#newest !== null) this.#older.add(this.#newest);
    this.#newest = state;
  }

  global() {
    return this.#global;
  }

  /** @param {ArenaState} state */
  newLife(state) {
    if (state.data.isResetting) state.fail('busy');
    return new Life(this.instance.store, state, null);
  }

  /** @type {Backend['allocate']} */
  allocate(state, size, alignment, zeroed) {
    return state.data.allocate(state, size, alignment, zeroed);
  }

  /** @type {Backend['lend']} */
  lend(state, range) {
    checkAccess(range, 0, range._size, false);
    return new Life(range._life.store, state, null).decidedBy(state.current());
  }

  /** @type {Backend['defer']} */
  defer(state, cleanup) {
    state.data.defer(cleanup);
  }

  /** @type {Backend['end']} */
  end(state, ending) {
    if (state.data.isResetting) state.fail('busy');
    if (state === this.#global || (state.shared && ending === RESET)) state.fail('unsupported');
    if (!state.ending(ending)) this.finish(state);
    else if (ending !== RETIRE) state.fail('busy');
  }

  /** @param {ArenaState} state */
  finish(state) {
    const { recovery } = this.instance;
    const { length } = recovery.pending;
    state.data.empty(state);
    if (state.closed) {
      if (state === this.#newest) this.#newest = null;
      else this.#older.delete(state);
      this.#spare?.discard(this.instance, 0);
      this.#spare = state.data;
    }
    throwSince(recovery, length);
  }

  /** @type {Backend['liveBytes']} */
  liveBytes(state) {
    return state.data.counts[0];
  }

  #all() {
    return this.#newest ? [...this.#older, this.#newest] : [...this.#older];
  }

  stats() {
    const states = this.#all();
    const liveBytes = states.reduce((sum, state) => sum + this.liveBytes(state), 0);
    return { liveBytes, openArenas: states.length };
  }

  list() {
    return this.#all().filter((state) => !state.closed);
  }
}
