// What a segment knows of its lifetime.

import { fail } from '../base/errors.js';
import { NO_VIEWS, viewsOf } from './views.js';

/**
 * Whatever decides a lifetime that JavaScript cannot follow by itself. Each method throws.
 * @typedef {object} Delegate
 * @property {() => void} check
 * @property {() => void} hold
 * @property {() => void} release
 * @property {(address: number, size: number, writing: boolean) => void} [access] moves one value
 *   between the address and `staging`
 * @property {number} [staging]
 */

/**
 * C's name for a lifetime: an arena's or a segment's cell, and the two halves of its key.
 * @typedef {object} CoreRef
 * @property {number} cell
 * @property {number} flags
 * @property {number} generation
 * @property {number} storage the number of a lent buffer, or 0
 */

/**
 * What a life knows of the arena, or the handle, whose life it is.
 * @typedef {object} Holder
 * @property {string} label for messages
 * @property {{ recovery: { enter(): number }, debug: BorrowWatcher | null, report(error: unknown): void }} instance
 * @property {() => void} finish frees it, at the last release of a life that has ended
 * @property {(life: Life, size: number, alignment: number) => import('./segment.js').Segment | null} [allocateFor]
 *   gives room that lasts as long as that life, if it can
 * @property {(cleanup: () => void) => void} [defer] runs a cleanup just before an arena frees its memory
 * @property {boolean} [shared]
 * @property {boolean} [isGlobal] whether it never ends
 * @property {boolean} [isFreed] whether C has freed the memory, which no hold can prevent
 */

/**
 * Debug mode's part in a borrow.
 * @typedef {Record<'checkBorrow' | 'beginBorrow' | 'endBorrow', (borrow: import('./borrow.js').Borrow<any>) => void>} BorrowWatcher
 */

/** @typedef {{ release(): void }} Loan something that a call has taken, and gives back when it ends */

/**
 * What the pointers in a life's structs were assigned.
 * @typedef {object} LinkSet
 * @property {(range: import('./access.js').Range, earlier?: any) => Loan | null} hold checks and holds
 *   all that a range leads to, and keeps the call's `earlier` holds for as long as the new ones
 * @property {(isEnding: boolean, earlier?: any) => Loan | null} holdAll the same for the whole life.
 *   If C is about to destroy its struct, a stale member becomes NULL.
 * @property {() => void} dropStale does only that
 */

/** One stretch of an arena's life, up to its close or next reset, over one store. */
export class Life {
  /**
   * @param {import('./store.js').Store} store
   * @param {Holder | null} owner
   * @param {CoreRef | null} ref
   */
  constructor(store, owner, ref) {
    /** True while the lifetime is open and JavaScript can check it without calling C. */
    this.direct = true;
    /** The borrows and calls that keep the memory from being freed. */
    this.holds = 0;
    this.store = store;
    this.owner = owner;
    /** @type {Delegate | null} */
    this.delegate = null;
    /** How the lifetime ended, as a later use is told; '' while it is open. */
    this.ended = '';
    /** C's name for the lifetime, where the module has the core. */
    this.ref = ref;
    /** What is destroyed before it ends. @type {any} */
    this.owned = null;
    /**
     * The life that holds this one's links and strings. It differs from this one only for C's
     * memory within a handle or an arena, which may be freed sooner.
     * @type {Life}
     */
    this.home = this;
    /** @type {LinkSet | null} */
    this.links = null;
    /**
     * If this is a callback's loan, the records in it, which C may free sooner.
     * @type {{ life: Life, isFreed: boolean, freed(how: string): void }[] | null}
     */
    this.watched = null;
    /** @type {(() => void) | null} */
    this.poll = null;
    // A runtime makes its views early. Until this calls `viewsOf`, V8 need not allocate a life that
    // does not outlast an inlined handler (bench: calls/callback).
    const views = store.views ?? viewsOf(store);
    /** Empty unless the lifetime is direct, so that an accessor needs no other check of it. */
    this.views = views;
    /** As `views`, but also empty if the store refuses an alignment of 8. Paths use these. */
    this.alignedViews = views;
  }

  /**
   * Leaves each check of a new life to a delegate, if there is one.
   * @param {Delegate | null} delegate
   */
  decidedBy(delegate) {
    if (delegate) this.end('');
    this.delegate = delegate;
    return this;
  }

  /**
   * Takes the store's views again, since a heap store makes each on demand.
   * @param {import('../base/scalars.js').Scalar} [needed]
   */
  takeViews(needed) {
    this.views = viewsOf(this.store, needed);
    if (this.store.alignment >= 8) this.alignedViews = this.views;
  }

  /**
   * Makes each use first check for frees by other threads.
   * @param {(() => void) | undefined} poll nothing if there are no other threads
   */
  pollBy(poll) {
    if (!poll) return;
    this.end('');
    this.poll = poll;
  }

  /** Whether `check` would pass, or fail only because this is the wrong thread. */
  get isAlive() {
    try {
      this.poll?.();
      this.delegate?.check();
      return !this.ended;
    } catch (error) {
      return /** @type {import('../base/errors.js').SegmentError} */ (error).code !== 'closed';
    }
  }

  check() {
    if (this.direct === true) return;
    this.poll?.();
    if (this.delegate) this.delegate.check();
    else if (this.ended)
      fail('closed', this.owner ? `${this.owner.label} ${this.ended}` : this.ended);
  }

  /** Checks, and keeps the memory from being freed until `release`. */
  hold() {
    if (this.direct === true) this.holds++;
    else if (this.delegate) this.delegate.hold();
    else {
      this.check();
      this.holds++;
    }
  }

  /** The last release of a retired arena frees it, and so throws what its cleanups throw. */
  release() {
    if (this.direct === true) this.holds--;
    else if (this.delegate) this.delegate.release();
    else if (--this.holds === 0) this.owner?.finish();
    else this.owned?.released();
  }

  /** @param {string} how what a later use is told, after the name of the owner if there is one */
  end(how) {
    this.views = this.alignedViews = NO_VIEWS;
    this.direct = false;
    this.ended = how;
  }

  /** Undoes `end`, while a hold still keeps the memory. */
  reopen() {
    if (!this.ended) return;
    this.ended = '';
    if (this.poll) return;
    this.takeViews();
    this.direct = true;
  }
}

/** @typedef {Holder & { instance: any, quickType: unknown, life: Life | null, ended: string, released(): void }} Viewed */

/**
 * The life of the segments and records that live within a handle.
 * @param {Viewed} handle
 */
export function lifeOfViews(handle) {
  if (handle.life === null) {
    const { store, parts } = handle.instance;
    handle.life = new Life(store, handle, null);
    handle.life.owned = handle;
    handle.quickType = null;
    handle.life.pollBy(parts.frees?.poll);
  }
  if (handle.ended) handle.life.end(handle.ended);
  return handle.life;
}
