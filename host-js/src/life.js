// What a segment knows of its lifetime.

import { fail } from './errors.js';
import { NO_VIEWS } from './store.js';

/**
 * Whatever decides a lifetime that JavaScript cannot follow by itself. Each method throws.
 * @typedef {object} Guard
 * @property {() => void} check
 * @property {() => void} hold
 * @property {() => void} release
 * @property {(address: number, size: number, writing: boolean) => void} [access] moves one value
 *   between the address and `staging`
 * @property {number} [staging]
 */

/** One stretch of an arena's life, up to its close or next reset, over one store. */
export class Life {
  /**
   * @param {import('./store.js').Store} store
   * @param {import('./arena-state.js').ArenaState | null} [owner]
   * @param {Guard | null} [guard]
   */
  constructor(store, owner = null, guard = null) {
    /** Empty once it has ended, and under a guard: so an accessor makes no other check. */
    this.views = NO_VIEWS;
    /** The same, but empty if the store refuses an alignment of 8: so a path need not ask. */
    this.alignedViews = NO_VIEWS;
    /** It goes on, and has no guard. */
    this.direct = guard === null;
    this.holds = 0;
    this.store = store;
    this.owner = owner;
    this.guard = guard;
    /** How it ended, for messages. */
    this.ended = '';
    /**
     * C's name for it, where the module has the core.
     * @type {import('./backend/core.js').Handle | null}
     */
    this.handle = null;
    if (!guard) this.takeViews();
  }

  takeViews() {
    const { views, alignment } = this.store;
    this.views = views;
    if (alignment >= 8) this.alignedViews = views;
  }

  /** Whether `check` would pass, or fail only because this is the wrong thread. */
  get isAlive() {
    try {
      if (this.guard) this.guard.check();
      return !this.ended;
    } catch (error) {
      return /** @type {import('./errors.js').SegmentError} */ (error).code !== 'closed';
    }
  }

  check() {
    if (this.direct) return;
    if (this.guard) this.guard.check();
    else fail('closed', this.ended);
  }

  /** Checks, and keeps the memory from being freed until `release`. */
  hold() {
    if (this.direct) this.holds++;
    else if (this.guard) this.guard.hold();
    else this.check();
  }

  /** The last release of a retired arena frees it, and so throws what its cleanups throw. */
  release() {
    if (this.direct) this.holds--;
    else if (this.guard) this.guard.release();
    else if (--this.holds === 0) this.owner?.machine.backend.finish(this.owner);
  }

  /** @param {string} message what a later use is told */
  end(message) {
    this.views = this.alignedViews = NO_VIEWS;
    this.direct = false;
    this.ended = message;
  }
}
