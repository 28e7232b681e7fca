// The node of the ownership graph for an arena, or for the arguments that are lent to a callback.

import { Owner } from './owner.js';

/** @import { Holder, Life } from '../memory/life.js' */
/** @import { Instance } from '../module/instance.js' */

/** @typedef {Holder & { defer?(cleanup: () => void): void, fail(code: 'busy'): never }} ArenaHolder */

/** The owner that ends with a life: that of an arena, a record or a callback's arguments. */
export class LifeOwner extends Owner {
  /**
   * The keepers for which C keeps some of this memory. Each has one hold on the life.
   * @type {Set<{ keeper: Owner | undefined }>}
   */
  keepers = new Set();
  /**
   * Whether it has a hold on its own life. It has one from its retirement until its children are
   * gone.
   */
  #isHolding = false;
  #isDestroying = false;

  /**
   * @param {Instance} instance
   * @param {Life} life
   */
  constructor(instance, life) {
    super(instance);
    this.life = life;
    /** @type {ArenaHolder | null} */ (life.owner)?.defer?.(() => this.kept?.letGo(this, true));
    life.owned = this;
  }

  get isInUse() {
    return this.life.holds > this.keepers.size + +this.#isHolding;
  }

  /** C has freed the memory of a record. @param {string} how */
  freed(how) {
    const handles = /** @type {Set<import('./state.js').HandleState> | null} */ (this.children);
    for (const handle of handles ?? []) handle.freed(`was within an object that ${how}`);
    this.kept?.freed();
  }

  /**
   * Destroys the children of an arena that is about to end, unless it is busy.
   * @param {boolean} mayWait whether it is being retired
   * @returns {boolean} whether it is busy, or still held
   */
  ending(mayWait) {
    if (this.#isDestroying) /** @type {ArenaHolder} */ (this.life.owner).fail('busy');
    const family = new Set(mayWait ? [] : this.family());
    const isKept =
      !mayWait && [...this.keepers].some(({ keeper }) => !keeper || !family.has(keeper));
    if (isKept || [...family].some((it) => it.isInUse)) return true;
    this.retire();
    return this.life.holds > 0;
  }

  retire() {
    const { life } = this;
    const { ended } = life;
    if (this.#isDestroying) return false;
    // Destructors that had to wait for a call can still use the segments and callbacks.
    life.reopen();
    if (!this.#isHolding) life.hold();
    this.#isHolding = this.#isDestroying = true;
    const isDone = super.retire();
    this.#isDestroying = false;
    this.#isHolding = !isDone;
    if (ended) life.end(ended);
    if (isDone && !life.owner) this.kept?.letGo(this, true);
    if (isDone) life.release();
    return isDone;
  }
}
