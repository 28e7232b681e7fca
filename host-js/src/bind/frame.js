// The state of one interpreted call: its arguments, and what it must give back when it ends.

import { openArena } from '../arena/arena.js';
import { alignUp } from '../base/pointers.js';
import { Guards } from '../debug/guards.js';
import { checkAccess } from '../memory/access.js';
import { toCount } from './declaration.js';

/** @import { Life } from '../memory/life.js' */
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
  /** What Wasm is given. @type {any} */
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
  /** What a result or an out-value points to, or 0. */
  pointee = 0;

  /** @param {Slot} slot */
  constructor(slot) {
    this.slot = slot;
  }
}

export class Frame {
  /** What C returned, or undefined if it was cut short. @type {any} */
  returned = undefined;
  hasReturned = false;
  /** The arena under which C is lent heap segments. @type {import('../arena/arena.js').Arena | null} */
  loans = null;

  /** @param {Site} site */
  constructor({ instance, scratch, parameters, result }) {
    this.instance = instance;
    this.scratch = scratch;
    this.parameters = parameters.map((slot) => new Argument(slot));
    this.result = new Argument(result);
    /** By the index of their slots. */
    this.all = [...this.parameters, this.result];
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
    return source;
  }

  /**
   * Gives an argument scratch until the call ends, and returns its address.
   * @type {(argument: Argument, size: number, alignment: number) => number}
   */
  take(argument, size, alignment) {
    const { debug, store } = this.instance;
    const guard = debug
      ? alignUp(Math.min(size, MOST_GUARD) + LEAST_GUARD, Math.max(alignment, 64))
      : 0;
    const room = size + 2 * guard;
    argument.scratch = this.scratch.take(room, alignment);
    argument.scratchSize = room;
    const address = argument.scratch + guard;
    if (debug) {
      argument.guards = new Guards(store, address, size, guard);
      argument.guards.set();
    }
    return address;
  }

  /**
   * An arena that ends with the call.
   * @param {string} name
   */
  openLoans(name) {
    this.loans ??= openArena(this.instance, name.replaceAll('\0', ''), Infinity, false);
    return this.loans;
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
    const { all, loans } = this;
    const { recovery } = this.instance;
    if (loans !== null) {
      this.loans = null;
      recovery.attempt(() => loans._end(false));
    }
    for (let i = all.length - 1; i >= 0; i--) {
      const argument = all[i];
      argument.value = argument.raw = argument.count = argument.pointee = 0;
      if (argument.scratch !== 0) {
        argument.guards?.poison();
        this.scratch.giveBack(argument.scratch, argument.scratchSize);
        argument.scratch = 0;
        argument.guards = null;
      }
      if (argument.source !== null) {
        recovery.release(argument.source._life);
        argument.source = null;
      }
      argument.isView = argument.isCopy = false;
      argument.staging?.giveBack();
      argument.staging = argument.objects = null;
    }
    this.returned = undefined;
    this.hasReturned = false;
  }
}
