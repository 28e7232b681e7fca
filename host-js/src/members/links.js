// What the pointers in structs were assigned. A call that is given any of a struct's bytes checks
// those, and holds them until it ends.

import { located } from '../base/errors.js';
import { ADDRESS_LIMIT } from '../base/pointers.js';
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
 * @property {() => Segment | HandleState | null} verify checks the member as it is now, and gives
 *   what C can reach through it
 * @property {string} label for messages
 */

/** Links are kept in blocks of so many bytes, so that a call looks only at those of its own struct. */
const BLOCK = 64;

/** @type {(target: unknown, address: number, size: number) => boolean} */
export const contains = (target, address, size) =>
  target instanceof Segment &&
  address >= target._address &&
  address + size <= target._address + target._size;

/** The holds of the calls that are running. @type {Set<Holds>} */
const running = /* @__PURE__ */ new Set();

/**
 * The segment, of those that calls hold through links, that a range lies in. A struct that comes back
 * from a call by value has no links of its own.
 * @type {(store: Store, address: number, size: number) => Segment | undefined}
 */
export function heldSegmentAt(store, address, size) {
  for (const { targets } of running) {
    const found = targets.find(
      (it) => contains(it, address, size) && lifetimeOf(it).store === store,
    );
    if (found) return /** @type {Segment} */ (found);
  }
}

/** @type {(target: Segment | HandleState) => any} */
const lifetimeOf = (target) => (target instanceof Segment ? target._life : target);

/** All the memory that can have a life. @type {(life: Life) => Range} */
const allOf = (life) => ({ _life: life, _address: 0, _size: ADDRESS_LIMIT, _readOnly: false });

/** One call's holds on all that an argument leads to. */
class Holds {
  /** @type {(Segment | HandleState)[]} */
  targets = [];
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
        for (const link of /** @type {Links | null} */ (next._life.links)?.within(next) ?? []) {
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
    const target = link.verify();
    if (target === null) return null;
    if (earlier?.targets.includes(target)) return target;
    try {
      lifetimeOf(target).check();
    } catch (error) {
      throw located(error, link.label);
    }
    lifetimeOf(target).hold();
    this.targets.push(target);
    return target;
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

  /** @param {Life} life */
  constructor(life) {
    this.life = life;
  }

  /** @type {(address: number, target: Link['target'], verify: Link['verify'], label: string) => void} */
  set(address, target, verify, label) {
    const block = Math.floor(address / BLOCK);
    const others = this.#blocks.get(block)?.filter((link) => link.address !== address) ?? [];
    this.#blocks.set(block, [...others, { address, target, verify, label }]);
  }

  /** Undefined if nothing was assigned there. @param {number} address */
  targetAt(address) {
    return this.#blocks.get(Math.floor(address / BLOCK))?.find((link) => link.address === address)
      ?.target;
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
   * Checks and holds what a segment of this life leads to. Null if that is nothing.
   * @param {Range} segment
   * @param {Holds | null} [earlier] of the same call, which are kept as long as the new ones
   */
  hold(segment, earlier = null) {
    return this.within(segment).length === 0 ? earlier : new Holds(segment, earlier);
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

/** @type {(life: Life) => Links} */
export const linksOf = (life) => /** @type {Links} */ ((life.links ??= new Links(life)));

/**
 * What a member was assigned, or undefined if nothing was.
 * @type {(struct: Segment, offset: number) => Link['target']}
 */
export const targetAt = ({ _life, _address }, offset) =>
  /** @type {Links | null} */ (_life.links)?.targetAt(_address + offset);
