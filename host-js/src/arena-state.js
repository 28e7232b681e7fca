// What both back ends keep of an arena. Segments refer to this and not to the Arena, so that debug
// mode can see an Arena that is collected while open.

import { fail } from './errors.js';
import { NO_VIEWS } from './store.js';

/** The ways a lifetime ends, numbered as in C. */
export const CLOSE = 0;
export const RETIRE = 1;
export const RESET = 2;

/** @import { Arena } from './arena.js' */
/** @import { Life } from './life.js' */

/** @type {Partial<Record<import('./errors.js').ErrorCode, string>>} */
const REASONS = {
  closed: 'was closed',
  busy: 'is in use by a borrow, a call or its own reset; finish that first, or retire it',
  thread: 'is confined to another thread; open it with { shared: true }',
  memory: 'has run out of memory',
  unsupported: 'is shared or global, and cannot do that',
};

export class ArenaState {
  /**
   * @param {import('./machine.js').Machine} machine
   * @param {string} name
   * @param {number} budget
   * @param {boolean} shared
   */
  constructor(machine, name, budget, shared) {
    this.machine = machine;
    this.name = name;
    this.budget = budget;
    this.shared = shared;
    this.closed = false;
    /** The window: zeroed memory that `bump` hands out. It is empty unless `life` is direct. */
    this.cursor = 0;
    this.limit = 0;
    /**
     * The live bytes are `counts[usedAt]`. With the core that is C's own count, in a view of memory
     * that growth empties.
     * @type {Uint32Array}
     */
    this.counts = NO_VIEWS.u32;
    this.usedAt = 0;
    /**
     * Of the segments made now. Null from a reset until one is needed.
     * @type {Life | null}
     */
    this.life = null;
    /** @type {any} the back end's own */
    this.record = null;
    /** @type {Arena | WeakRef<Arena> | null} weak in debug mode */
    this.arena = null;
    /** @type {import('./debug.js').ArenaTrace | null} */
    this.trace = null;
  }

  get label() {
    return this.name ? `arena ${JSON.stringify(this.name)}` : 'an unnamed arena';
  }

  /**
   * The life of segments made now, checked.
   * @returns {Life}
   */
  current() {
    if (this.life?.direct) return this.life;
    if (this.closed) this.fail('closed');
    this.life ??= this.machine.backend.newLife(this);
    this.life.check();
    return this.life;
  }

  /** @param {number} cursor @param {number} limit */
  setWindow(cursor, limit) {
    this.machine.store.reach(limit).fill(0, cursor, limit);
    this.cursor = cursor;
    this.limit = limit;
  }

  /**
   * Allocates from the window, if it and the budget have room.
   * @param {number} size
   * @param {number} alignment a power of two
   * @returns {number} the address, or 0
   */
  bump(size, alignment) {
    const { cursor, counts, usedAt } = this;
    const address = cursor + ((0 - cursor) & (alignment - 1));
    if (address + size >= this.limit || usedAt >= counts.length) return 0;
    const used = counts[usedAt] + size;
    if (used > this.budget) return 0;
    this.cursor = address + size;
    counts[usedAt] = used;
    return address;
  }

  /**
   * Called by the back end when a confined lifetime is about to end, whichever language asked.
   * @param {number} ending
   * @returns {boolean} whether JavaScript holds it, which only a retire may ignore
   */
  ending(ending) {
    const { life } = this;
    const held = life !== null && life.holds > 0;
    if (held && ending !== RETIRE) return true;
    this.machine.debug?.ending(this, ending);
    life?.end(this.explain(ending === RESET ? 'was reset' : 'was closed'));
    this.life = null;
    this.cursor = this.limit = 0;
    this.closed = ending !== RESET;
    return held;
  }

  /** @param {string} reason */
  explain(reason) {
    return `${this.label} ${reason}${this.machine.debug?.history(this) ?? ''}`;
  }

  /**
   * @param {import('./errors.js').ErrorCode} code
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
    const live = this.machine.backend.liveBytes(this);
    const limit =
      live + size > this.budget
        ? `its budget is ${this.budget}; reset it, or raise the budget`
        : "the module's memory cannot grow that far";
    fail('memory', `${this.label} has ${live} live bytes and no room for ${size} more: ${limit}`);
  }
}
