// The ownership graph. Arenas and handles own handles and other values, and destroy them before
// they end themselves.

import { runCleanup } from '../module/postponed.js';

/** @import { Instance } from '../module/instance.js' */

/** How many destructors are running, one inside another. */
let destructors = 0;

export const isDestroying = () => destructors > 0;

/** @type {<T>(work: () => T) => T} */
export function destroying(work) {
  destructors++;
  try {
    return work();
  } finally {
    destructors--;
  }
}

/**
 * Runs a destructor, and leaves what it throws pending.
 * @type {(instance: Instance, destroy: (value: any) => unknown, value: unknown) => void}
 */
export function runDestructor(instance, destroy, value) {
  destroying(() => runCleanup(instance, () => destroy(value)));
}

/**
 * One node of the ownership graph. A handle's parents are its arena, and everything that it is
 * within.
 */
export class Owner {
  /** @type {Set<Owner> | null} */
  parents = null;
  /** Oldest first. @type {Set<Owner> | null} */
  children = null;
  /** What C keeps for as long as this lives. @type {import('./kept.js').Kept | null} */
  kept = null;
  /** The owners that cannot end until this one is no longer in use. @type {Owner[] | null} */
  waiters = null;

  /** @param {Instance} instance */
  constructor(instance) {
    this.instance = instance;
  }

  /** Whether a call or a borrow holds it. */
  get isInUse() {
    return false;
  }

  leaveParents() {
    if (this.parents === null) return;
    for (const parent of this.parents) parent.children?.delete(this);
    this.parents = null;
  }

  /**
   * Everything that ends with this owner, in order: children before their parent, and the newest
   * first. This is not recursive, because a chain may have a million links.
   * @returns {Owner[]}
   */
  family() {
    if (this.children === null) return [this];
    /** @type {Set<Owner>} */
    const ordered = new Set();
    const entered = new Set();
    /** @type {Owner[]} */
    const stack = [this];
    for (let top = stack.at(-1); top; top = stack.at(-1)) {
      if (entered.has(top)) ordered.add(/** @type {Owner} */ (stack.pop()));
      else for (const child of top.children ?? []) stack.push(child);
      entered.add(top);
    }
    return [...ordered];
  }

  /**
   * Destroys the family now and returns true or, if any of it is in use, destroys it once none is.
   * Exceptions from destructors are left pending.
   */
  retire() {
    for (;;) {
      const family = this.family();
      const inUse = family.find((it) => it.isInUse);
      if (inUse) return inUse.notify(this);
      // A destructor may start a call that uses a later member of the family, or give that member a
      // child.
      if (family.every((it) => !it.isInUse && !it.children?.size && it.destroy())) return true;
    }
  }

  /** @param {Owner} waiter which is retired again once this is not in use */
  notify(waiter) {
    this.waiters = [...(this.waiters ?? []), waiter];
    return false;
  }

  /** Called when a hold ends, if anything may be waiting for that. */
  released() {
    const { waiters } = this;
    if (waiters === null || this.isInUse) return;
    this.waiters = null;
    for (const waiter of waiters) waiter.retire();
  }

  /**
   * Ends only this owner. Returns false if it must be tried again, and does nothing a second time.
   */
  destroy() {
    return true;
  }
}

/** @type {(parent: Owner, child: Owner) => void} */
export function adopt(parent, child) {
  parent.children ??= new Set();
  child.parents ??= new Set();
  parent.children.add(child);
  child.parents.add(parent);
}
