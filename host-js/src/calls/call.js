// One call of C while it runs: how it begins, what it takes, and how it ends. Every other operation
// works on this state.

import { fail, located } from '../base/errors.js';
import { Block, LINE } from '../module/scratch.js';

/** @import { Loan } from '../memory/life.js' */
/** @import { Segment } from '../memory/segment.js' */
/** @import { Instance } from '../module/instance.js' */

/** The index that stands for the result, where an operation takes the index of a parameter. */
export const RESULT = -1;
/** The index for an error that is not about a parameter, or that names the parameter itself. */
export const NOWHERE = -2;

/** The key of a method on the error that a target throws if C has suspended: see adapt.js. */
export const SUSPENDED = /* @__PURE__ */ Symbol();

/** What the calls of one function share. */
export class Site {
  /**
   * @param {Instance} instance
   * @param {string} name for messages
   * @param {new (site: any, mayBeQuick: boolean) => Call} [State] the class of its calls
   */
  constructor(instance, name, State = Call) {
    this.instance = instance;
    this.name = name;
    const { recovery } = instance;
    this.recovery = recovery;
    // Unlike the recovery's own fields these never change, so an engine calls them directly.
    this.enter = recovery.enter;
    this.mark = recovery.mark;
    /**
     * The call state that is reused whenever no other call of this function is running.
     * @type {Call}
     */
    this.own = new State(this, true);
    /**
     * The call state that is reused for a brief call that begins while no C is running.
     * @type {Call}
     */
    this.outermost = new Call(this, true);
    // In debug mode, each call needs a DebugCall of its own.
    this.own.isRunning = State === Call && instance.debug !== null;
  }

  /** @returns {Call} a state that no other call shares */
  newCall() {
    return this.instance.debug?.newCall(this) ?? new Call(this);
  }

  /** @returns {Call} what `callOf` gives. V8 leaves a call of a method out until it has run once. */
  nextCall() {
    return callOf(this);
  }

  /** @type {(given: number, expected: number) => never} */
  refuseCount(given, expected) {
    fail('argument', `${this.name} takes ${expected} arguments, not ${given}`);
  }

  /** @param {number} index */
  labelOf(index) {
    return `${index === RESULT ? 'the result' : `parameter ${index}`} of ${this.name}`;
  }
}

/** @template {Site} [S=Site] */
export class Call {
  /**
   * @param {S} site
   * @param {boolean} [mayBeQuick] what `isQuick` is when each call begins
   */
  constructor(site, mayBeQuick = false) {
    this.site = site;
    const { store, recovery, scratch } = site.instance;
    this.store = store;
    this.recovery = recovery;
    this.scratch = scratch;
    this.pending = recovery.pending;
    /** The C stack pointer, the mark of the core's borrows, and how much of the scratch was taken. */
    this.stack = recovery.top;
    this.mark = 0;
    this.used = 0;
    /** How many of the pending errors belong to other calls. */
    this.earlier = 0;
    this.isRunning = false;
    /**
     * Whether a usual array, string or handle needs no Argument, which would cost as much as the rest of a
     * call. Its state is then in the function's own variables.
     */
    this.isQuick = this.mayBeQuick = mayBeQuick;
    /** The parameter that the running operation is about, which its errors will name. */
    this.at = NOWHERE;
    /** Whether it waits for its turn. */
    this.isAsync = false;
    /**
     * The greatest alignment that a copy in the scratch can have; 0 if it may not use the scratch.
     */
    this.shared = LINE;
    /** The address of the block that `takeFixed` took, or 0. */
    this.fixed = 0;
    /** The newest of its arguments. @type {Argument | null} */
    this.last = null;
    /** The first life that it holds, which needs no Argument. @type {Loan | null} */
    this.held = null;
    /** Bytes outside the module, while a struct is put together there. @type {DataView | null} */
    this.staged = null;
    /** The exception that unwound C, wrapped in a list of one. @type {unknown[] | null} */
    this.cut = null;
    /** The owned handles that C has returned, newest first. @type {Gain | null} */
    this.gain = null;
  }

  /**
   * Allocates room until the call ends. Memory may grow.
   * @param {number} size
   * @param {number} alignment
   * @param {Argument} [kept] an argument that C keeps, whose loan the room then is
   * @returns {number}
   */
  reserve(size, alignment, kept) {
    const { scratch, site } = this;
    const address =
      !kept && alignment <= this.shared && (scratch.take(size) || scratch.openAndTake(size));
    return address || this.lend(new Block(site.instance, size, alignment), kept).address;
  }

  /**
   * Registers something to release when the call ends.
   * @template {Loan} T
   * @param {T} loan
   * @param {Argument} [argument]
   */
  lend(loan, argument = new Argument(this, this.at, null, 0)) {
    argument.loan = loan;
    return loan;
  }

  /**
   * Saves an operation's error until the call ends, and adds the parameter to its message.
   * @param {unknown} error
   */
  note(error) {
    const { site, at } = this;
    this.recovery.add(at === NOWHERE ? error : located(error, site.labelOf(at)));
  }

  /** Releases what the arguments took, newest first. Any errors are left pending. */
  release() {
    const { recovery } = this;
    for (let argument = this.last; argument !== null; argument = argument.previous) {
      const { loan, held } = argument;
      if (loan !== null) recovery.release(loan);
      if (held !== null) recovery.release(held);
    }
    this.last = null;
  }

  /**
   * Releases everything that the call took. If the call has failed, this then frees the handles
   * that the caller will not get, and throws the first error. Later errors are consequences of that
   * one.
   */
  finish() {
    const { recovery, held } = this;
    this.release();
    this.held = null;
    this.isQuick = this.mayBeQuick;
    if (held !== null) recovery.release(held);
    if (this.pending.length > this.earlier) this.#fail(recovery.take(this.earlier));
  }

  /** @param {unknown[]} errors */
  #fail(errors) {
    if (errors.length === 0) return;
    const { recovery } = this;
    for (let { gain } = this; gain !== null; gain = gain.previous) gain.state.retire();
    recovery.take(this.earlier);
    recovery.lastCut = this.cut && [errors[0], ...this.cut];
    this.cut = this.staged = this.gain = null;
    this.at = NOWHERE;
    this.isRunning = false;
    throw errors[0];
  }
}

/** @typedef {{ state: { retire(): unknown }, previous: Gain | null }} Gain */

/**
 * The elements of a buffer. A Scalar is one such description.
 * @typedef {object} Element
 * @property {string} name for messages
 * @property {number} size
 * @property {number} alignment
 * @property {boolean} [takesBytes] whether a Uint8Array will also do
 */

/** What a call knows of an argument that C reaches through a pointer. */
export class Argument {
  /**
   * @param {Call} call
   * @param {number} index of its parameter
   * @param {any} value what the caller gave
   * @param {number} flags
   */
  constructor(call, index, value, flags) {
    this.call = call;
    this.index = index;
    this.value = value;
    this.flags = flags;
    this.previous = call.last;
    /** The address that is passed to C. */
    this.address = 0;
    /** The length that is passed to C, and the size in bytes. */
    this.count = 0;
    this.size = 0;
    /** @type {Element} */
    this.element = /** @type {any} */ (null);
    /** The caller's bytes, if they are outside the module's memory. @type {Uint8Array | null} */
    this.array = null;
    /** The address of the caller's bytes if they are inside the module's memory, or else -1. */
    this.origin = -1;
    /** The caller's structs where they are plain objects, or the items of a list. @type {any[] | null} */
    this.items = null;
    /** Its structs once they are checked, if they have pointers. @type {{ store(into: Segment, at: number): void }[] | null} */
    this.planned = null;
    /** The segment that the caller gave. @type {Segment | null} */
    this.segment = null;
    /** The life or the handle that is held for it. @type {Loan | null} */
    this.held = null;
    /** @type {Loan | null} */
    this.loan = null;
    call.at = index;
    call.last = this;
  }

  /**
   * Keeps a segment from being freed until the call ends, and with it all that its members point to.
   * @param {Segment} segment
   */
  hold(segment) {
    const life = segment._life;
    life.hold();
    this.held = life;
    this.segment = segment;
    this.size = segment._size;
    if (life.store.memory !== null) this.address = this.origin = segment._address;
    this.loan = life.home.links?.hold(segment) ?? null;
  }
}

/**
 * The state for a call that is about to begin. V8 inlines a function this small before any other,
 * so the later operations see the state, and all that it refers to, as constants (bench: calls).
 * @type {(site: Site) => Call}
 */
export const callOf = (site) => (site.own.isRunning ? site.newCall() : site.own);

/** The state for an asynchronous call. @type {typeof callOf} */
export const newCall = (site) => site.newCall();

/**
 * Begins a call that `endCall` ends, and records what it must restore.
 * @type {(call: Call, given: number, expected: number) => void}
 */
export function beginCall(call, given, expected) {
  const { site, recovery, scratch } = call;
  if (given !== expected) site.refuseCount(given, expected);
  // A cleanup replaces the recovery's reader while it runs: see postponed.js.
  const usual = site.enter;
  const enter = recovery.enter;
  call.stack = enter === usual ? usual() : enter();
  call.mark = site.mark();
  call.earlier = call.pending.length;
  call.used = scratch.used;
  scratch.used += LINE;
  call.isRunning = true;
}

/**
 * Makes the call keep an Argument for each pointer that it receives, so that they can be found
 * later.
 * @param {Call} call
 */
export function takeAllAsArguments(call) {
  call.isQuick = false;
}

/** @param {Call} call */
export function endCall(call) {
  call.scratch.used = call.used;
  if (call.last !== null || call.held !== null || call.pending.length > call.earlier) call.finish();
  call.gain = null;
  call.isRunning = false;
}

/**
 * Saves an operation's exception, which the call throws when it ends.
 * @type {(call: Call, error: unknown) => void}
 */
export const caught = (call, error) => call.note(error);

/**
 * Saves an exception that has unwound C's frames. The operations after C still run, so that outputs
 * hold what C had written, and owned results are freed.
 * @type {(call: Call, error: any) => void}
 */
export function trapped(call, error) {
  call.at = NOWHERE;
  error?.[SUSPENDED]?.(call);
  call.cut = [error];
  call.recovery.recover(error, call.stack, call.mark);
}
