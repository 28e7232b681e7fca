// What is behind a Handle: its holds, its place among owners, and how it is freed.

import { fail, show } from '../base/errors.js';
import { runFree } from '../module/postponed.js';
import { throwSince } from '../module/protect.js';
import { Handle } from './handle.js';
import { adopt, Owner } from './owner.js';

/** @import { Layout } from '../layout/layout.js' */
/** @import { Life } from '../memory/life.js' */
/** @import { HandleTable } from './table.js' */

/** Its parents and views refer to this and not to the Handle, so that debug mode can see one that is dropped. */
export class HandleState extends Owner {
  /** True while it is open and nothing waits for its holds to end. */
  direct = true;
  holds = 0;
  /** How it ended, as a later use is told; '' while it is open. */
  ended = '';
  /** Whether C's object has been destroyed, or given up. A retired handle ends before that. */
  isGone = false;
  /** The next in its bucket of the table. @type {HandleState | null} */
  next = null;
  /** That of the segments and records that live within it. @type {Life | null} */
  life = null;
  /** What `arena.own` destroys it with. It gives false if it must be tried again. @type {(() => boolean) | null} */
  destructor = null;
  /** The nearest owner that frees: itself if it is owned, or is within nothing. @type {Owner} */
  root = this;
  /** Those within the same root that are not owned, by `key`: see borrowed.js. @type {Map<number, HandleState> | null} */
  siblings = null;
  /** @type {Handle | null} */
  #handle = null;

  /**
   * @param {HandleTable} table
   * @param {number} address
   * @param {boolean} isOwned
   * @param {Function | null} free
   * @param {Layout | (() => Layout) | undefined} layout
   */
  constructor(table, address, isOwned, free, layout) {
    super(table.instance);
    this.table = table;
    this.address = address;
    this.isOwned = isOwned;
    this.free = free;
    this.layout = layout;
    if (isOwned) table.add(this);
  }

  get label() {
    return `the ${this.table.name} handle`;
  }

  /**
   * The same Handle each time, while anything refers to it.
   * @returns {Handle}
   */
  get handle() {
    const { debug } = this.instance;
    if (debug !== null) return debug.handleOf(this);
    this.#handle ??= new Handle(this);
    return this.#handle;
  }

  get isInUse() {
    return this.holds > 0 || (this.life !== null && this.life.holds > 0);
  }

  check() {
    if (this.ended) fail('closed', `${this.label} ${this.ended}`);
  }

  /** Keeps it from being freed until `release`. Check it first. */
  hold() {
    this.holds++;
  }

  release() {
    this.holds--;
    if (!this.direct) this.released();
  }

  /** Called at the last release of its views' life, once that has ended. */
  finish() {
    this.released();
  }

  /** @param {Owner} waiter */
  notify(waiter) {
    this.direct = false;
    this.life?.end('was closed');
    return super.notify(waiter);
  }

  checkCanFree() {
    if (this.isOwned && this.free === null && this.destructor === null) {
      fail('unsupported', `${this.label} has no free; declare one, or pass it as c.consumed`);
    }
  }

  /**
   * @param {number} ownHolds those of whoever asks
   */
  checkIdle(ownHolds) {
    this.holds -= ownHolds;
    const isBusy = this.children === null ? this.isInUse : this.family().some((it) => it.isInUse);
    this.holds += ownHolds;
    if (isBusy)
      fail('busy', `${this.label}, or what lives within it, is in use by a call or a borrow`);
  }

  /** @param {boolean} mayWait */
  close(mayWait) {
    const { recovery } = this.instance;
    const { length } = recovery.pending;
    const isAlone =
      this.children === null && this.destructor === null && this.free !== null && !this.isInUse;
    if (!isAlone) this.checkCanFree();
    if (!isAlone && !mayWait) this.checkIdle(0);
    const stack = recovery.enter();
    if (isAlone) this.#free(stack);
    else this.retire();
    throwSince(recovery, length);
  }

  retire() {
    if (this.children === null && !this.isInUse && this.destroy()) return true;
    if (super.retire()) return true;
    for (const it of this.family()) /** @type {HandleState} */ (it).end('was closed');
    return false;
  }

  /** @param {string} how */
  end(how) {
    if (this.ended) return;
    const { debug } = this.instance;
    this.ended = debug === null ? how : how + debug.handleEnded(this);
    this.direct = false;
    this.life?.end(this.ended);
  }

  destroy() {
    if (this.destructor !== null) return this.destructor();
    if (!this.isGone) this.#free(this.instance.recovery.saveStack());
    return true;
  }

  /** @param {number} stack the C stack pointer */
  #free(stack) {
    const { free } = this;
    if (free !== null && this.life !== null) this.life.links?.dropStale();
    this.#giveUp('was closed');
    // It is in use meanwhile, so that a callback of its free cannot free its parent under it.
    this.hold();
    if (free !== null) runFree(this.instance, free, this.address, stack);
    if (this.parents !== null) this.leaveParents();
    // The object of a handle that is not owned lives on in C, and so must what it keeps.
    if (this.kept !== null && this.isOwned) this.letGo();
    this.release();
  }

  /** @param {string} how */
  #giveUp(how) {
    this.end(how);
    this.isGone = true;
    this.free = this.destructor = null;
    if (this.isOwned) this.table.remove(this);
    else this.siblings?.delete(this.table.keyOf(this.address));
  }

  /**
   * Ends it for a call that frees it, after what lives within it. Call `consumed` when C is done.
   * @param {string} name of the function
   */
  consume(name) {
    for (const child of [...(this.children ?? [])].reverse()) child.retire();
    this.#giveUp(`was consumed by ${name}`);
  }

  consumed() {
    this.leaveParents();
    this.letGo();
  }
}

/** @type {(owner: Owner) => Owner} */
export const rootOf = (owner) => (owner instanceof HandleState ? owner.root : owner);

/** @type {(state: HandleState, parent: Owner) => void} */
export function liveWithin(state, parent) {
  adopt(parent, state);
  if (!state.isOwned) state.root = rootOf(parent);
  if (parent instanceof HandleState && parent.ended) state.end(parent.ended);
}

/**
 * The state of an open handle of a table's type and runtime.
 * @type {(table: HandleTable, value: unknown) => HandleState}
 */
export function checkHandle(table, value) {
  const state = Handle._stateOf(value);
  if (state === null || state.table !== table) {
    if (state?.table.name === table.name) fail('argument', 'it is of another runtime');
    const advice = value === null ? '; NULL needs c.nullable' : '';
    fail('argument', `it must be a ${table.name} handle, not ${show(value)}${advice}`);
  }
  state.check();
  return state;
}
