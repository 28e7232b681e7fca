// The state of one interpreted call: its arguments, and what it must give back when it ends.

import { toCount } from '../base/checks.js';
import { alignUp } from '../base/pointers.js';
import { Guards } from '../debug/guards.js';
import { checkAccess } from '../memory/access.js';
import { LINE } from './scratch.js';

/** @import { Arena } from '../arena/arena.js' */
/** @import { Segment } from '../memory/segment.js' */
/** @import { Site } from './bind.js' */
/** @import { Count } from './declaration.js' */
/** @import { Staging } from './staging.js' */
/** @import { Slot } from './signature.js' */

/** In debug mode an overrun should land in a guard, and leave the module's heap whole. */
const LEAST_GUARD = 256;
const MOST_GUARD = 2 ** 22;

/** What the stages of a call know of one parameter, or of the result. Its kind fills this in. */
export class Argument {
  /** What the caller gave, what was filled in, or what C gave back. @type {any} */
  value = 0;
  /** What Wasm is given, or has returned. @type {any} */
  raw = 0;
  /** What c.lengthOf gives. */
  count = 0;
  /** The caller's memory, which is held. @type {Segment | null} */
  source = null;
  /** Whether the caller gave that as a view of the module's memory, and not as a native segment. */
  isView = false;
  /** Whether C is given a copy of a buffer. */
  isCopy = false;
  /** The caller's structs, where they are plain objects. @type {any[] | null} */
  objects = null;
  /** Their bytes, or those of one struct. @type {Staging | null} */
  staging = null;
  /** The scratch that was taken for it, or 0. */
  scratch = 0;
  scratchSize = 0;
  /** Around that scratch, in debug mode. @type {Guards | null} */
  guards = null;
  /** In debug mode, the end of the C stack as it was before the call. @type {Uint8Array | null} */
  snapshot = null;
  /** A lifetime that is held for it, and is not that of `source`. @type {any} */
  held = null;
  /** The holds on what the structs in `source` point to. @type {import('./links.js').Holds | null} */
  linked = null;
  /** Whatever else its kind took, which has a method `giveBack`. @type {any} */
  loan = null;
  /** What a result or an out-value points to, or 0. */
  pointee = 0;

  /** @param {Slot} slot */
  constructor(slot) {
    this.slot = slot;
  }

  clear() {
    this.value = this.raw = this.count = this.scratch = this.pointee = 0;
    this.source = this.objects = this.staging = this.guards = null;
    this.held = this.linked = this.loan = null;
    this.isView = this.isCopy = false;
  }
}

export class Frame {
  /** False until C returns, and so also if it was cut short. */
  hasReturned = false;
  /** The arena under which C is lent heap segments. @type {Arena | null} */
  loans = null;
  /** C's errno as the call left it, for a checked result. @type {number | undefined} */
  errno = undefined;

  /**
   * @param {Site} site
   * @param {boolean} copiesViews whether a view of the module's memory is never used in place
   */
  constructor({ instance, scratch, parameters, result }, copiesViews) {
    this.copiesViews = copiesViews;
    this.instance = instance;
    this.scratch = scratch;
    this.parameters = parameters.map((slot) => new Argument(slot));
    this.result = new Argument(result);
    /** Those to release, in the reverse of the order in which they take scratch. */
    this.holders = [this.result, ...this.parameters]
      .filter(({ slot }) => !slot.kind.holdsNothing)
      .reverse();
  }

  /**
   * Checks a segment, and keeps its memory from being freed until the call ends. A heap segment
   * over the module's own memory becomes native, so that growth does not detach it.
   * @type {(argument: Argument, segment: Segment, writing: boolean) => Segment}
   */
  hold(argument, segment, writing) {
    const source = this.instance.rebase(segment);
    checkAccess(source, 0, source._size, writing);
    source._life.hold();
    argument.source = source;
    argument.isView = source !== segment;
    if (source._life.links !== null) argument.linked = source._life.links.hold(source);
    return source;
  }

  /**
   * Gives an argument scratch until the call ends, and returns its address.
   * @type {(argument: Argument, size: number, alignment: number) => number}
   */
  take(argument, size, alignment) {
    if (this.instance.debug !== null) return this.#takeGuarded(argument, size, alignment);
    argument.scratchSize = size;
    return this.#takeScratch(argument, alignment);
  }

  /** @type {(argument: Argument, alignment: number) => number} */
  #takeScratch(argument, alignment) {
    const { scratch } = this;
    const { slot, scratchSize: size } = argument;
    argument.scratch = slot.isKept
      ? scratch.allocate(size, alignment)
      : scratch.take(size, alignment);
    return argument.scratch;
  }

  /** @type {Frame['take']} */
  #takeGuarded(argument, size, alignment) {
    const width = alignUp(Math.min(size, MOST_GUARD) + LEAST_GUARD, Math.max(alignment, LINE));
    argument.scratchSize = size + 2 * width;
    this.#takeScratch(argument, alignment);
    argument.guards = new Guards(this.instance.store, argument.scratch + width, size, width);
    argument.guards.set();
    return argument.guards.address;
  }

  /** @param {Arena} arena which ends with the call */
  setLoans(arena) {
    this.loans = arena;
  }

  /**
   * Applies a size rule.
   * @param {Count} count
   */
  countBy(count) {
    if (typeof count !== 'function') return count;
    return toCount(count(...this.parameters.map(({ value }) => value)));
  }

  /** Gives back all that the call took, and forgets its values. What goes wrong is left pending. */
  release() {
    const { holders, scratch } = this;
    if (this.loans !== null) this.#endLoans();
    for (let i = 0; i < holders.length; i++) {
      const argument = holders[i];
      if (argument.scratch !== 0) {
        if (argument.guards !== null) argument.guards.poison();
        scratch.giveBack(argument.scratch, argument.scratchSize);
      }
      if (argument.loan !== null) argument.loan.giveBack();
      if (argument.linked !== null) argument.linked.giveBack();
      if (argument.held !== null) this.instance.recovery.release(argument.held);
      if (argument.source !== null) this.instance.recovery.release(argument.source._life);
      if (argument.staging !== null) argument.staging.giveBack();
      argument.clear();
    }
    this.result.value = 0;
    this.hasReturned = false;
  }

  #endLoans() {
    const { loans } = this;
    this.loans = null;
    this.instance.recovery.attempt(() => loans?._end(false));
  }
}
