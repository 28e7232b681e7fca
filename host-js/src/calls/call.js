// One call of C while it runs: how it begins, what it takes, and how it ends. Every other operation
// works on this state.

import { fail, located } from '../base/errors.js';
import { Block, LINE } from '../module/scratch.js';

/** @import { Scalar, TypedArray } from '../base/scalars.js' */
/** @import { Loan } from '../memory/life.js' */
/** @import { Segment } from '../memory/segment.js' */
/** @import { Instance } from '../module/instance.js' */

/** The index of a result, where an operation takes that of a parameter. */
export const RESULT = -1;
/** An error that is raised now is about no parameter, or says itself which one. */
export const NOWHERE = -2;

/** A method of what a target throws if C has suspended: see adapt.js. */
export const SUSPENDED = /* @__PURE__ */ Symbol();

/** What the calls of one function share. */
export class Site {
  /**
   * @param {Instance} instance
   * @param {string} name for messages
   */
  constructor(instance, name) {
    this.instance = instance;
    this.name = name;
    this.store = instance.store;
    this.recovery = instance.recovery;
    this.scratch = instance.scratch;
    /** The state of every brief call that begins while no C is running. @type {Call} */
    this.outermost = new Call(this, this.recovery.top, 0, 0);
  }

  /** @param {number} index */
  labelOf(index) {
    return `${index === RESULT ? 'the result' : `parameter ${index}`} of ${this.name}`;
  }
}

export class Call {
  /**
   * @param {Site} site
   * @param {number} stack the C stack pointer
   * @param {number} mark of the core's borrows
   * @param {number} earlier how many pending errors are those of other calls
   */
  constructor(site, stack, mark, earlier) {
    this.site = site;
    this.stack = stack;
    this.mark = mark;
    this.earlier = earlier;
    this.used = site.scratch.used;
    /** The parameter that the running operation is about, which its errors will name. */
    this.at = NOWHERE;
    /** Whether it waits for its turn, and so cannot share the scratch. */
    this.isAsync = false;
    /** The newest of its arguments. @type {Argument | null} */
    this.last = null;
    /** The first handle that it holds, which needs no Argument. @type {Argument['held']} */
    this.held = null;
    /** Bytes outside the module, while a struct is put together there. @type {DataView | null} */
    this.staged = null;
    /** The exception by which C left the call, alone in a list. @type {unknown[] | null} */
    this.cut = null;
    /** The owned handles that C has given, newest first. @type {Gain | null} */
    this.gain = null;
  }

  /** Whether a copy may lie in the scratch. @param {number} alignment */
  mayShare(alignment) {
    return alignment <= LINE && !this.isAsync;
  }

  /**
   * Room until the call ends. Memory may grow.
   * @param {number} size
   * @param {number} alignment
   * @param {Argument} [kept] an argument that C keeps, whose loan the room then is
   * @returns {number}
   */
  reserve(size, alignment, kept) {
    const { scratch, instance } = this.site;
    const address =
      !kept && this.mayShare(alignment) && (scratch.take(size) || scratch.openAndTake(size));
    return address || this.lend(new Block(instance, size, alignment), kept).address;
  }

  /**
   * Gives something back when the call ends.
   * @type {<T extends Loan>(loan: T, argument?: Argument) => T}
   */
  lend(loan, argument = new Argument(this, this.at, null, 0)) {
    argument.loan = loan;
    return loan;
  }

  /**
   * Keeps an operation's error until the call ends, and says in it which parameter it is about.
   * @param {unknown} error
   */
  note(error) {
    const { site, at } = this;
    site.recovery.pending.push(at === NOWHERE ? error : located(error, site.labelOf(at)));
  }

  /** Gives back what its arguments took, newest first. What goes wrong is left pending. */
  release() {
    const { recovery } = this.site;
    for (let argument = this.last; argument !== null; argument = argument.previous) {
      const { loan, held } = argument;
      if (loan !== null) recovery.release(loan);
      if (held !== null) recovery.release(held);
    }
    this.last = null;
  }

  /**
   * Frees the handles that the caller will not get, and throws the first error. Any later one follows
   * from that.
   * @returns {never}
   */
  fail() {
    const { recovery } = this.site;
    for (let { gain } = this; gain !== null; gain = gain.previous) gain.state.retire();
    const [first] = recovery.pending.splice(this.earlier);
    recovery.lastCut = this.cut && [first, ...this.cut];
    this.cut = null;
    throw first;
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
    /** What C is given. */
    this.address = 0;
    /** Its length as C is told it, and its size in bytes. */
    this.count = 0;
    this.size = 0;
    /** @type {Element} */
    this.element = /** @type {any} */ (null);
    /** The caller's bytes, if they are outside the module's memory. @type {TypedArray | null} */
    this.array = null;
    /** What that array holds. @type {Scalar} */
    this.scalar = /** @type {any} */ (null);
    /** The address of the caller's bytes if they are inside the module's memory, or else -1. */
    this.origin = -1;
    /** The caller's structs where they are plain objects, or the items of a list. @type {any[] | null} */
    this.items = null;
    /** The segment that the caller gave. @type {Segment | null} */
    this.segment = null;
    /** The life or the handle that is held for it. @type {{ direct: boolean, release(): void } | null} */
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
    if (life.links !== null) this.loan = life.links.hold(segment);
  }
}

/**
 * Room in the scratch until the call ends, or 0 if that would take a malloc.
 * @type {(call: Call, size: number, alignment: number) => number}
 */
export const tryReserve = (call, size, alignment) =>
  call.mayShare(alignment) ? call.site.scratch.take(size) : 0;

/** @type {(site: Site, given: number, expected: number) => never} */
const failCount = ({ name }, given, expected) =>
  fail('argument', `${name} takes ${expected} arguments, not ${given}`);

/**
 * Begins a call that `endCall` ends.
 * @type {(site: Site, given: number, expected: number) => Call}
 */
export function beginCall(site, given, expected) {
  if (given !== expected) failCount(site, given, expected);
  const { recovery, instance } = site;
  if (instance.debug !== null) return instance.debug.beginCall(site);
  return new Call(site, recovery.enter(), recovery.mark(), recovery.pending.length);
}

/**
 * Begins a call of only scalars and handles, which `endBrief` ends. Where the C stack pointer is
 * known, such a call reads nothing from the module and allocates nothing.
 * @type {typeof beginCall}
 */
export function beginBrief(site, given, expected) {
  const { recovery } = site;
  const isOutermost = recovery.doubts === 0 && recovery.pending.length === 0;
  return isOutermost && given === expected ? site.outermost : beginCall(site, given, expected);
}

/** @param {Call} call */
export function endBrief(call) {
  const { site, held } = call;
  if (call.last !== null) call.release();
  if (held !== null) {
    call.held = null;
    // The first is the usual case, which cannot throw, and which the engine can then inline.
    if (held.direct) held.release();
    else site.recovery.release(held);
  }
  if (site.recovery.pending.length > call.earlier) call.fail();
}

/** @param {Call} call */
export function endCall(call) {
  call.site.scratch.used = call.used;
  endBrief(call);
}

/**
 * Takes what an operation has thrown. The call throws it when it ends.
 * @type {(call: Call, error: unknown) => void}
 */
export const caught = (call, error) => call.note(error);

/**
 * Takes what has cut through C's frames. The operations after C still run, so that outputs hold what
 * C had written, and what it had handed over is freed.
 * @type {(call: Call, error: any) => void}
 */
export function trapped(call, error) {
  call.at = NOWHERE;
  error?.[SUSPENDED]?.(call);
  call.cut = [error];
  call.site.recovery.recover(error, call.stack, call.mark);
}

/**
 * Throws an error that names its parameter already. A call of scalars has no `catch` to do that.
 * @type {(call: Call, index: number, error: unknown) => never}
 */
export function throwAt(call, index, error) {
  call.at = NOWHERE;
  throw located(error, call.site.labelOf(index));
}
