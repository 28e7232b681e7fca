// What both back ends keep of an arena. Segments refer to this and not to the Arena, so that debug
// mode can see an Arena that is collected while open.

import { fail } from '../base/errors.js';
import { ADDRESS_LIMIT } from '../base/pointers.js';
import { Segment } from '../memory/segment.js';
import { NO_VIEWS } from '../memory/views.js';
import { protect } from '../module/protect.js';

/** The ways a lifetime ends, numbered as in C. */
export const CLOSE = 0;
export const RETIRE = 1;
export const RESET = 2;

/** Once so many arenas have closed, a back end expects more, and keeps memory for them. */
export const FEW_CLOSES = 4;

/** A 32-bit malloc refuses about this much at once, whatever room the memory has. */
const LARGEST = 2 ** 31 - 2 ** 17;

/** @import { Arena } from './arena.js' */
/** @import { Debugger } from '../debug/debugger.js' */
/** @import { Life } from '../memory/life.js' */
/** @import { Instance } from '../module/instance.js' */

/**
 * Where arenas come from.
 * @typedef {object} Backend
 * @property {string} name
 * @property {Instance} instance
 * @property {import('../bind/compiler.js').Compiler | null} [compiler] for functions and callbacks
 * @property {(instance: Instance, compiler: Backend['compiler']) => void} start
 * @property {(state: ArenaState) => void} open
 * @property {() => ArenaState} global
 * @property {(state: ArenaState) => Life} newLife after a reset
 * @property {(state: ArenaState, size: number, alignment: number, zeroed: boolean) => number}
 *   allocate the address, or 0; in debug mode, between guards
 * @property {(state: ArenaState, range: Segment) => Life} lend checks a heap segment, and returns a life of the
 *   arena over its store
 * @property {(state: ArenaState, cleanup: () => void) => void} defer
 * @property {(state: ArenaState, ending: number) => void} end
 * @property {(state: ArenaState) => void} finish frees a retired arena at JavaScript's last release
 * @property {(state: ArenaState) => number} liveBytes
 * @property {() => { liveBytes: number, openArenas: number }} stats
 * @property {() => ArenaState[]} list
 */

/** @type {Partial<Record<import('../base/errors.js').ErrorCode, string>>} */
const REASONS = {
  closed: 'was closed',
  busy: 'is in use by a borrow, a call, a handle that keeps its memory, or its own ending; finish that first, or retire it',
  thread: 'is confined to another thread; open it with { shared: true }',
  memory: 'has run out of memory',
  unsupported: 'is shared or global, and cannot do that',
};

export class ArenaState {
  /**
   * @param {Backend} backend
   * @param {string} name
   * @param {number} budget
   * @param {boolean} shared
   */
  constructor(backend, name, budget, shared) {
    const { instance } = backend;
    this.backend = backend;
    this.instance = instance;
    this.name = name;
    this.budget = budget;
    this.shared = shared;
    /** Whether it has none of the options, and no debug mode. */
    this.isPlain = name === '' && budget === Infinity && !shared && instance.debug === null;
    this.closed = false;
    /** The window: memory that `bump` hands out. It is empty unless `life` is direct. */
    this.cursor = 0;
    this.limit = 0;
    /** From the cursor to here the window is zero. It is not made so until an allocation needs that. */
    this.zeroedTo = 0;
    /**
     * The live bytes are `counts[usedAt]`. With the core that is C's own count, in a view of memory
     * that growth empties.
     * @type {Uint32Array}
     */
    this.counts = NO_VIEWS.u32;
    this.usedAt = 0;
    /**
     * The life of the segments made now. Null from a reset until one is needed.
     * @type {Life | null}
     */
    this.life = null;
    /** What the back end keeps of the arena. @type {any} */
    this.data = null;
    /** Whether each allocation lies between guard bytes. */
    this.hasGuards = false;
    /** @type {Arena | WeakRef<Arena> | null} weak in debug mode */
    this.arena = null;
  }

  get debug() {
    return /** @type {Debugger | null} */ (this.instance.debug);
  }

  /** @returns {boolean} */
  get isGlobal() {
    return this.shared && this.backend.global() === this;
  }

  /** @returns {number} */
  get liveBytes() {
    return this.backend.liveBytes(this);
  }

  get label() {
    return this.name ? `arena ${JSON.stringify(this.name)}` : 'an unnamed arena';
  }

  /**
   * Called by the back end when it has opened the arena, or found it open.
   * @type {(data: unknown, life: Life, hasGuards: boolean) => void}
   */
  opened(data, life, hasGuards) {
    this.data = data;
    this.life = life;
    this.hasGuards = hasGuards;
  }

  /** @param {Arena} arena the public object for this state */
  setArena(arena) {
    this.arena = this.debug ? new WeakRef(arena) : arena;
  }

  /**
   * The life of segments made now, checked.
   * @returns {Life}
   */
  current() {
    if (this.life?.direct === true) return this.life;
    if (this.closed) this.fail('closed');
    this.life ??= this.backend.newLife(this);
    this.life.check();
    return this.life;
  }

  /** @type {(cursor: number, limit: number, counts: Uint32Array, usedAt: number) => void} */
  setWindow(cursor, limit, counts, usedAt) {
    this.cursor = cursor;
    this.limit = limit;
    this.zeroedTo = cursor;
    this.counts = counts;
    this.usedAt = usedAt;
  }

  /**
   * Allocates from the window, if it and the budget have room.
   * @param {number} size
   * @param {number} alignment a power of two
   * @param {boolean} zeroed
   * @returns {number} the address, or 0
   */
  bump(size, alignment, zeroed) {
    const { cursor, counts, usedAt } = this;
    const address = cursor + ((0 - cursor) & (alignment - 1));
    if (address + size >= this.limit || usedAt >= counts.length) return 0;
    const used = counts[usedAt] + size;
    if (used > this.budget) return 0;
    if (zeroed === true && address + size > this.zeroedTo) this.zeroAhead(address + size, used);
    this.cursor = address + size;
    counts[usedAt] = used;
    return address;
  }

  /** @type {(size: number, alignment: number, zeroed: boolean) => Segment} */
  allocate(size, alignment, zeroed) {
    const address = this.bump(size, alignment, zeroed);
    if (address === 0) return this.#allocateSlowly(size, alignment, zeroed);
    return new Segment(/** @type {Life} */ (this.life), address, size, false);
  }

  /** @type {ArenaState['allocate']} */
  #allocateSlowly(size, alignment, zeroed) {
    const life = this.current();
    this.instance.recovery.enter();
    const address = size < ADDRESS_LIMIT ? this.backend.allocate(this, size, alignment, zeroed) : 0;
    if (address === 0) this.failToAllocate(size);
    life.store.bytesTo(address + size); // renews the views, if memory has grown
    this.debug?.allocated(this, address, size);
    return new Segment(life, address, size, false);
  }

  /** @type {(life: Life, size: number, alignment: number) => Segment | null} */
  allocateFor(life, size, alignment) {
    return life === this.life ? this.allocate(size, alignment, false) : null;
  }

  /**
   * Zeroes the window up to `end`, and further the more has been allocated: each call of `fill`
   * costs as much as zeroing a kibibyte.
   * @type {(end: number, used: number) => void}
   */
  zeroAhead(end, used) {
    const to = Math.min(end + 256 + 4 * used, this.limit);
    this.instance.store.bytesTo(to).fill(0, Math.max(this.zeroedTo, this.cursor), to);
    this.zeroedTo = to;
  }

  /**
   * Called by the back end when a confined lifetime is about to end, whichever language asked.
   * What the arena owns is destroyed here, and what that throws is left pending.
   * @param {number} ending
   * @returns {boolean} whether JavaScript holds it, which only a retire may ignore
   */
  ending(ending) {
    const { life } = this;
    const { debug } = this;
    const held = life !== null && (life.owned?.ending(ending === RETIRE) ?? life.holds > 0);
    if (held && ending !== RETIRE) return true;
    const how = ending === RESET ? 'was reset' : 'was closed';
    debug?.ending(this, ending === RESET);
    life?.end(debug ? how + debug.history(this) : how);
    this.life = null;
    this.cursor = this.limit = 0;
    this.closed = ending !== RESET;
    return held;
  }

  /** @param {() => void} cleanup */
  defer(cleanup) {
    this.current();
    if (this.shared) this.fail('unsupported');
    this.backend.defer(this, cleanup);
  }

  /** @param {number} ending */
  end(ending) {
    const { backend, instance } = this;
    if (this.life?.owned) protect(instance.recovery, () => backend.end(this, ending));
    else backend.end(this, ending);
  }

  /** Frees a retired arena, at the last release of its life. */
  finish() {
    this.backend.finish(this);
  }

  /** @param {string} reason */
  explain(reason) {
    return `${this.label} ${reason}${this.debug?.history(this) ?? ''}`;
  }

  /**
   * @param {import('../base/errors.js').ErrorCode} code
   * @returns {never}
   */
  fail(code) {
    fail(code, this.explain(REASONS[code] ?? 'failed'));
  }

  /**
   * @param {number} size
   * @returns {never}
   */
  failToAllocate(size) {
    const live = this.liveBytes;
    let limit = "the module's memory cannot grow that far";
    if (size > LARGEST) limit = 'one allocation must be under 2 GiB';
    if (live + size > this.budget)
      limit = `its budget is ${this.budget}; reset it, or raise the budget`;
    fail('memory', `${this.label} has ${live} live bytes and no room for ${size} more: ${limit}`);
  }
}
