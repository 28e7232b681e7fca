// The state behind a Handle: its holds, its position in the ownership graph, and how it is freed.

import { fail, show } from '../base/errors.js';
import { runFree } from '../module/postponed.js';
import { throwSince } from '../module/protect.js';
import { Handle } from './handle.js';
import { Owner } from './owner.js';

/** @import { Layout } from '../layout/layout.js' */
/** @import { Life } from '../memory/life.js' */
/** @import { Place } from '../module/places.js' */
/** @import { HandleType } from './type.js' */

/** Its parents and views refer to this and not to the Handle, so that debug mode can see one that is dropped. */
export class HandleState extends Owner {
  holds = 0;
  /**
   * The hold of a brief call. If JavaScript's stack overflows, that call may be unable to clear this,
   * so it counts only while C may be running.
   */
  isInBriefCall = false;
  /** How it ended, for the error of a later use; '' while it is open. */
  ended = '';
  /** Whether C's object has been destroyed, or given up. A retired handle ends before that. */
  isGone = false;
  /** Whether C has freed the object by itself, which no hold can prevent. */
  isFreed = false;
  /**
   * Its entry among the instance's places. That is the state itself, unless it can be collected.
   * @type {Place}
   */
  place = this;
  /** @type {Place | null} */ next = null;
  /** @type {Place | null} */ previous = this;
  /** The life of the segments and records that live within it. @type {Life | null} */
  life = null;
  /**
   * The destructor from `arena.own`. It returns false if it must be tried again.
   * @type {(() => boolean) | null}
   */
  destructor = null;
  /** The nearest owner that frees: itself if it is owned, or is within nothing. @type {Owner} */
  root = this;
  /** @type {Handle | null} */
  #handle = null;

  /**
   * The caller adds it to its type's places.
   * @param {HandleType} type
   * @param {number} address
   * @param {boolean} isOwned
   * @param {Function | null} free
   * @param {Layout | (() => Layout) | undefined} layout
   */
  constructor(type, address, isOwned, free, layout) {
    super(type.instance);
    this.type = type;
    /**
     * Its type, but only while calls may take the fast path: the handle is open, has no views,
     * cannot be freed by another thread, and nothing is waiting for its holds to end.
     */
    this.quickType = type.places.frees?.poll ? null : type;
    this.address = address;
    this.isOwned = isOwned;
    this.free = free;
    this.layout = layout;
  }

  get label() {
    return `the ${this.type.name} handle`;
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
    const { recovery } = this.instance;
    const isInCall = this.isInBriefCall && recovery.doubts > recovery.pending.length;
    return isInCall || this.holds > 0 || !!this.life?.holds;
  }

  get isOpen() {
    this.type.places.frees?.poll?.();
    return !this.ended;
  }

  check() {
    if (!this.isOpen) fail('closed', `${this.label} ${this.ended}`);
  }

  /** Keeps it from being freed until `release`. Check it first. */
  hold() {
    this.holds++;
  }

  release() {
    this.holds--;
    this.released();
  }

  /** Called at the last release of its views' life. */
  finish() {
    this.released();
  }

  /** @param {Owner} waiter */
  notify(waiter) {
    this.quickType = null;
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
    const isBusy = this.family().some((it) => it.isInUse);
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
    if (!isAlone) {
      this.checkCanFree();
      if (!mayWait) this.checkIdle(0);
    }
    const stack = recovery.enter();
    if (isAlone) this.#free(stack);
    else this.retire();
    throwSince(recovery, length);
  }

  retire() {
    if (this.isOwned) this.#retireAliases(true);
    if (super.retire()) return true;
    for (const it of this.family()) /** @type {HandleState} */ (it).end('was closed');
    return false;
  }

  /** @param {string} how */
  end(how) {
    if (this.ended) return;
    const { debug } = this.instance;
    this.ended = debug === null ? how : how + debug.handleEnded(this);
    this.quickType = null;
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
    if (free !== null) this.life?.links?.dropStale();
    this.#giveUp('was closed');
    // Hold it meanwhile, so that a callback from its `free` cannot free its parent.
    this.hold();
    if (free !== null) runFree(this.instance, free, this.address, stack);
    this.leaveParents();
    // If the handle is not owned, its object lives on in C, so whatever it keeps must stay too.
    if (this.isOwned) this.kept?.letGo(this, true);
    this.release();
  }

  leaveTable() {
    this.type.places.remove(this.place);
  }

  /** @param {string} how */
  #giveUp(how) {
    this.end(how);
    if (!this.isGone) this.leaveTable();
    this.isGone = true;
    this.free = this.destructor = null;
  }

  /**
   * Ends it and everything within it, because C has freed it. No destructor runs, because a
   * destructor could read freed memory.
   * @param {string} how
   */
  freed(how) {
    for (const it of /** @type {HandleState[]} */ (this.family())) {
      it.#giveUp(it === this ? how : `was within an object that ${how}`);
      it.isFreed = true;
      it.leaveParents();
    }
  }

  /**
   * Ends it for a call that frees it, after what lives within it. Call `consumed` when C is done.
   * @param {string} name of the function
   * @param {boolean} [isFree] whether that is its type's free
   */
  consume(name, isFree) {
    this.#retireAliases(isFree);
    for (const child of [...(this.children ?? [])].reverse()) child.retire();
    this.#giveUp(`was consumed by ${name}`);
  }

  /**
   * The objects within it may also have been reached through other handles.
   * @param {boolean} [isFree]
   */
  #retireAliases(isFree) {
    for (const it of /** @type {HandleState[]} */ (this.family()))
      it.retireAliases(isFree && this.isOwned ? this : undefined);
  }

  /**
   * Ends the other handles of its object. An owned handle's aliases are separate references, so
   * they stay.
   * @param {HandleState} [_released] the reference above it that is ending, if that is all that happens
   */
  retireAliases(_released) {}

  /** @param {boolean} isFreed whether the function was its type's free */
  consumed(isFreed) {
    this.leaveParents();
    this.kept?.letGo(this, isFreed);
  }
}

/**
 * Checks that a value is an open handle of this type and runtime, and returns its state.
 * @type {(type: HandleType, value: unknown) => HandleState}
 */
export function checkHandle(type, value) {
  const state = Handle._stateOf(value);
  if (state?.type !== type) {
    if (state?.type.name === type.name) fail('argument', 'it is of another runtime');
    const advice = value === null ? '; NULL needs nullable' : '';
    fail('argument', `it must be a ${type.name} handle, not ${show(value)}${advice}`);
  }
  state.check();
  return state;
}
