// Links record what each pointer in a struct was assigned. A call that receives any of a struct's
// bytes checks those targets, and holds them until it ends. Links are stored by address in the
// struct's life, so the check does not depend on how the struct was declared.

import { located } from '../base/errors.js';
import { ADDRESS_LIMIT } from '../base/pointers.js';
import { RangeIndex } from '../base/ranges.js';
import { destroying } from '../handles/owner.js';
import { Segment } from '../memory/segment.js';
import { pointedInto } from '../module/instance.js';
import { runCleanup } from '../module/postponed.js';

/** @import { Range } from '../memory/access.js' */
/** @import { Life } from '../memory/life.js' */
/** @import { Store } from '../memory/store.js' */
/** @import { HandleState } from '../handles/state.js' */

/**
 * @typedef {object} Link
 * @property {number} address of the pointer
 * @property {any} target a Segment, a HandleState or null
 * @property {Segment} struct
 * @property {(struct: Segment) => Segment | HandleState | null} verify checks the member as it is now,
 *   and gives what C can reach through it
 * @property {boolean} isInner whether it is a plain pointer into its own life, and so needs no check
 * @property {string} label for messages
 */

/**
 * Links are grouped in blocks of this many bytes, so that a call looks only at those of its own
 * struct.
 */
const BLOCK = 64;

/** @type {(target: unknown, address: number, size: number) => boolean} */
export const contains = (target, address, size) =>
  target instanceof Segment &&
  address >= target._address &&
  address + size <= target._address + target._size;

/** The holds of the calls that are running. @type {Set<Holds>} */
const running = /* @__PURE__ */ new Set();

/**
 * Finds the segment that contains a range, among those that running calls hold through links. A
 * struct that a call returns by value has no links of its own.
 * @type {(store: Store, address: number, size: number) => Segment | undefined}
 */
export function heldSegmentAt(store, address, size) {
  for (const holds of running) {
    const found = holds.instance.store === store && holds.segmentAt(address, size);
    if (found) return found;
  }
}

/** @type {(target: Segment | HandleState) => any} */
const lifetimeOf = (target) => (target instanceof Segment ? target._life : target);

/** All the memory that can have a life. @type {(life: Life) => Range} */
const allOf = (life) => ({ _life: life, _address: 0, _size: ADDRESS_LIMIT, _readOnly: false });

/** One call's holds on everything that is reachable from an argument. */
class Holds {
  /** @type {Set<Segment | HandleState>} */
  targets = new Set();
  /**
   * An index of the held segments, built on the first search.
   * @type {RangeIndex<Segment> | null}
   */
  #index = null;
  /** @type {Holds | null} */
  #earlier = null;

  /**
   * @param {Range} segment
   * @param {Holds | null} earlier
   */
  constructor(segment, earlier) {
    this.instance = pointedInto(segment._life.store);
    running.add(this);
    const met = new Set();
    const segments = [segment];
    try {
      for (const next of segments) {
        for (const link of /** @type {Links | null} */ (next._life.home.links)?.within(next) ??
          []) {
          const target = met.has(link) ? null : this.#hold(link, earlier);
          met.add(link);
          const reached =
            target instanceof Segment ? target : target?.life?.links && allOf(target.life);
          if (reached) segments.push(reached);
        }
      }
    } catch (error) {
      this.release();
      throw error;
    }
    this.#earlier = earlier;
  }

  /** @type {(link: Link, earlier: Holds | null) => Segment | HandleState | null} */
  #hold(link, earlier) {
    const { _life: life, _address, _size } = link.struct;
    if (life.owner?.isFreed) return null;
    // A record closes before the handle that it is within, whose destructor may still follow the pointer.
    const target = link.verify(
      life.home === life ? link.struct : new Segment(life.home, _address, _size, false),
    );
    if (target === null) return null;
    if (earlier?.targets.has(target) || this.targets.has(target)) return target;
    try {
      lifetimeOf(target).check();
    } catch (error) {
      throw located(error, link.label);
    }
    lifetimeOf(target).hold();
    this.targets.add(target);
    return target;
  }

  /** @type {(address: number, size: number) => Segment | undefined} */
  segmentAt(address, size) {
    if (this.#index === null) {
      this.#index = new RangeIndex();
      for (const it of this.targets)
        if (it instanceof Segment)
          for (const set of this.#index.setsAt(it._address, it._size)) set.add(it);
    }
    for (const it of this.#index.setsAt(address, 0)[0]) if (contains(it, address, size)) return it;
  }

  release() {
    running.delete(this);
    this.#earlier?.release();
    for (const target of this.targets) this.instance.recovery.release(lifetimeOf(target));
  }
}

/** The links in the memory of one life. */
class Links {
  /** @type {Map<number, Link[]>} */
  #blocks = new Map();
  /**
   * The number of links that need a check. While it is 0, a call need not walk a list that lies
   * inside this life.
   */
  #toCheck = 0;

  /** @param {Life} life */
  constructor(life) {
    this.life = life;
  }

  /** @param {Link} link */
  set(link) {
    const block = Math.floor(link.address / BLOCK);
    const links = this.#blocks.get(block) ?? [];
    const old = links.find(({ address }) => address === link.address);
    this.#toCheck += +!link.isInner - +(old?.isInner === false);
    this.#blocks.set(block, [...links.filter((it) => it !== old), link]);
  }

  /** Undefined if nothing was assigned there. @param {number} address */
  targetAt(address) {
    const link = this.#blocks
      .get(Math.floor(address / BLOCK))
      ?.find((it) => it.address === address);
    return link?.struct._life.owner?.isFreed ? undefined : link?.target;
  }

  /** @param {Range} segment */
  within({ _address: start, _size: size }) {
    /** @type {Link[]} */
    const found = [];
    /** @param {Link[] | undefined} links */
    const look = (links = []) => {
      for (const link of links)
        if (link.address >= start && link.address < start + size) found.push(link);
    };
    if (size / BLOCK > this.#blocks.size) this.#blocks.forEach(look);
    else
      for (let at = Math.floor(start / BLOCK); at * BLOCK < start + size; at++)
        look(this.#blocks.get(at));
    return found;
  }

  /**
   * Checks and holds everything that is reachable from a segment of this life. Returns null if
   * there is nothing.
   * @param {Range} segment
   * @param {Holds | null} [earlier] of the same call, which are kept as long as the new ones
   */
  hold(segment, earlier = null) {
    return this.#toCheck === 0 || this.within(segment).length === 0
      ? earlier
      : new Holds(segment, earlier);
  }

  /** @type {import('../memory/life.js').LinkSet['holdAll']} */
  holdAll(isEnding, earlier) {
    const hold = () => this.hold(allOf(this.life), earlier);
    return isEnding ? destroying(hold) : hold();
  }

  dropStale() {
    const { life } = this;
    const { ended } = life;
    life.reopen();
    runCleanup(pointedInto(life.store), () => this.holdAll(true)?.release());
    if (ended) life.end(ended);
  }
}

/**
 * Records what a member has been assigned.
 * @type {(struct: Segment, offset: number, target: Link['target'], label: string, verify: Link['verify'], isInner?: boolean) => void}
 */
export function link(struct, offset, target, label, verify, isInner = false) {
  const { home } = struct._life;
  home.links ??= new Links(home);
  const address = struct._address + offset;
  /** @type {Links} */ (home.links).set({ address, struct, target, label, verify, isInner });
}

/**
 * What a member was assigned, or undefined if nothing was.
 * @type {(struct: Segment, offset: number) => Link['target']}
 */
export const targetAt = ({ _life, _address }, offset) =>
  /** @type {Links | null} */ (_life.home.links)?.targetAt(_address + offset);
