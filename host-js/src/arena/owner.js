// What ends with what. Arenas and handles own handles and other values, and destroy them before
// they end themselves.

import { HANDLE_STATE } from '../base/brands.js';
import { checkFunction } from '../base/checks.js';

/** @import { Life } from '../memory/life.js' */
/** @import { ModuleInstance } from '../module/instance.js' */
/** @import { ArenaState } from './state.js' */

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
 * @type {(instance: ModuleInstance, destroy: (value: any) => unknown, value: unknown) => void}
 */
export function runDestructor({ recovery }, destroy, value) {
  destroying(() => recovery.runCleanup(() => destroy(value)));
}

/** One place in the graph of ownership. A handle may have two parents: an arena, and what it is within. */
export class Owner {
  /** @type {Owner[] | null} */
  parents = null;
  /** Oldest first. @type {Set<Owner> | null} */
  children = null;
  /** What C keeps for as long as this lives, each with what lets it go. @type {Map<unknown, () => void> | null} */
  kept = null;
  /** Those that cannot end until this is no longer in use. @type {Owner[] | null} */
  waiters = null;

  /** @param {ModuleInstance} instance */
  constructor(instance) {
    this.instance = instance;
  }

  /** Whether a call or a borrow holds it. */
  get isInUse() {
    return false;
  }

  /** @param {Owner} child */
  own(child) {
    this.children ??= new Set();
    if (this.children.has(child)) return;
    this.children.add(child);
    child.parents = [...(child.parents ?? []), this];
  }

  leaveParents() {
    for (const parent of this.parents ?? []) parent.children?.delete(this);
    this.parents = null;
  }

  /** @type {(thing: unknown, letGo: () => void) => void} */
  keep(thing, letGo) {
    this.kept ??= new Map();
    this.kept.set(thing, letGo);
  }

  letGo() {
    const { kept } = this;
    this.kept = null;
    for (const letGo of kept?.values() ?? []) this.instance.recovery.runCleanup(letGo);
  }

  /**
   * All that ends with this, in the order in which it must: children before their parent, and the
   * newest first. It is no recursion, since a chain may be a million long.
   */
  family() {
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
   * Destroys the family now, and gives true; or, if any of it is in use, once none is. What
   * destructors throw is left pending.
   */
  retire() {
    for (;;) {
      const family = this.family();
      const inUse = family.find((it) => it.isInUse);
      if (inUse) return inUse.notify(this);
      // A destructor may start a call with a later one, or give it a child.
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

  /** Ends this alone. It gives false if it must be tried again, and does nothing a second time. */
  destroy() {
    return true;
  }
}

/** The owner that ends with a life: an arena's, or that of what a callback is lent. */
export class LifeOwner extends Owner {
  /** Those for which C keeps some of its memory. Each holds the life once. @type {Set<Owner>} */
  keepers = new Set();
  /** Whether it holds its own life, which it does from when it is retired until its children are gone. */
  #isHolding = false;
  #isDestroying = false;

  /**
   * @param {ModuleInstance} instance
   * @param {Life} life
   */
  constructor(instance, life) {
    super(instance);
    this.life = life;
    life.owner?.defer(() => this.letGo());
    life.setOwned(this);
  }

  get isInUse() {
    return this.life.holds > this.keepers.size + +this.#isHolding;
  }

  /** @param {Owner} keeper which holds the life until it ends */
  keepFor(keeper) {
    this.life.hold();
    this.keepers.add(keeper);
    keeper.keep(this.life, () => {
      this.keepers.delete(keeper);
      this.life.release();
    });
  }

  /**
   * Destroys the children of an arena that is about to end, unless it is busy.
   * @param {boolean} mayWait whether it is being retired
   * @returns {boolean} whether it is busy, or still held
   */
  ending(mayWait) {
    if (this.#isDestroying) /** @type {ArenaState} */ (this.life.owner).fail('busy');
    const family = new Set(mayWait ? [] : this.family());
    const isKept = !mayWait && [...this.keepers].some((keeper) => !family.has(keeper));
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
    if (isDone && !life.owner) this.letGo();
    if (isDone) life.release();
    return isDone;
  }
}

/** A value that is no handle, with its destructor. */
class OwnedValue extends Owner {
  /**
   * @param {ModuleInstance} instance
   * @param {unknown} value
   * @param {(value: any) => unknown} destructor
   */
  constructor(instance, value, destructor) {
    super(instance);
    this.value = value;
    this.destructor = destructor;
  }

  destroy() {
    if (this.parents === null) return true;
    this.leaveParents();
    runDestructor(this.instance, this.destructor, this.value);
    return true;
  }
}

/**
 * The work of `arena.own`.
 * @type {(state: ArenaState, value: any, destroy?: (value: any) => unknown) => void}
 */
export function own(state, value, destroy) {
  const { instance } = state;
  const life = state.current();
  const handle = value?.[HANDLE_STATE];
  if (state.shared) state.fail('unsupported');
  if (destroy !== undefined) checkFunction(destroy, 'a destructor');
  if (value === null) return;
  if (handle) handle.prepareToBeOwned(instance, destroy);
  else if (!destroy) checkFunction(value?.[Symbol.dispose], 'the destructor of what is no handle');
  const child =
    handle ?? new OwnedValue(instance, value, destroy ?? ((it) => it[Symbol.dispose]()));
  (life.owned ?? new LifeOwner(instance, life)).own(child);
}
