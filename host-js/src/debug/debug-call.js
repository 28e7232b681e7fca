// A call in debug mode. It runs the same operations as any other, but its copies lie between guards,
// and it looks for what C has overrun.

import { fail, located, SegmentError } from '../base/errors.js';
import { arrayBuffer, arrayOffset } from '../base/intrinsics.js';
import { alignUp, fromWasm } from '../base/pointers.js';
import { Call, NOWHERE, RESULT } from '../calls/call.js';
import { ALONE, WRITES } from '../calls/flags.js';
import { LINE } from '../module/scratch.js';
import { Guards } from './guards.js';

/** @import { Argument, Site } from '../calls/call.js' */

/** An overrun should land in a guard, and leave the module's heap whole. */
const LEAST_GUARD = 256;
const MOST_GUARD = 2 ** 22;

/** A call that writes this near the end of the C stack has very likely gone past it. */
const STACK_MARGIN = 1024;

/**
 * Where an argument's original bytes are: their buffer, or else the module's memory, and their
 * offset.
 * @type {(argument: Argument) => [ArrayBufferLike | null, number]}
 */
const placeOf = ({ array, origin }) =>
  array ? [arrayBuffer(array), arrayOffset(array)] : [null, origin];

export class DebugCall extends Call {
  /** @type {{ index: number, guards: Guards, kept?: Argument }[]} */
  #copies = [];
  #isInspected = false;
  #debug;
  /** The end of the C stack, and its last bytes as they were. */
  #stackEnd;
  #stackBytes;

  /**
   * @param {Site} site
   * @param {{ inspect(segment: import('../memory/access.js').Range): unknown,
   *   stackEnd(): number | undefined, checker?: import('./checker.js').Checker }} debug
   */
  constructor(site, debug) {
    super(site);
    this.shared = 0;
    this.#debug = debug;
    this.#stackEnd = fromWasm(debug.stackEnd() ?? 0);
    this.#stackBytes = this.#lastOfStack().slice();
    // A call is inspected when its arguments are released, so give every call one to release.
    this.lend({ release() {} });
  }

  /**
   * Linkers put the C stack above the data by default, where an overflow does not trap. Its last
   * bytes are only compared, and not overwritten, because Emscripten keeps its own marker there.
   */
  #lastOfStack() {
    const end = this.#stackEnd && this.#stackEnd + STACK_MARGIN;
    return this.store.bytesTo(end).subarray(this.#stackEnd, end);
  }

  /** @type {Call['reserve']} */
  reserve(size, alignment, kept) {
    const index = this.at;
    const width = alignUp(Math.min(size, MOST_GUARD) + LEAST_GUARD, Math.max(alignment, LINE));
    const start = super.reserve(size + 2 * width, alignment, kept);
    const guards = new Guards(this.store, start + width, size, width);
    guards.set();
    this.#copies.push({ index, guards, kept });
    const name = `copy of ${index === NOWHERE ? 'an argument' : this.site.labelOf(index)}`;
    this.#debug.checker?.narrow(guards.address, size, name, !kept);
    return guards.address;
  }

  /** An overrun explains any later error, so it is reported first. @param {unknown} error */
  note(error) {
    const { at } = this;
    this.#inspect();
    this.at = at;
    super.note(at === RESULT ? (this.#debug.checker?.takeReport(error) ?? error) : error);
  }

  release() {
    this.#inspect();
    for (const { guards, kept } of this.#copies) if (kept?.loan !== null) guards.poison();
    super.release();
    this.#debug.checker?.passOnReports();
  }

  #inspect() {
    if (this.#isInspected) return;
    this.#isInspected = true;
    /** @type {Argument[]} */
    const all = [];
    for (let it = this.last; it !== null; it = it.previous) all.push(it);
    all.reverse();
    this.#reportOverlaps(all.filter(({ flags, items }) => !(flags & ALONE) && items === null));
    this.#check(RESULT, undefined, () => {
      if (this.#lastOfStack().some((byte, i) => byte !== this.#stackBytes[i]))
        fail('corrupt', 'the C stack overflowed; build with a larger one');
    });
    /** The place of each item in its list, by its address. */
    const items = new Map();
    for (const list of all.filter(({ flags }) => flags === ALONE))
      for (const [i, item] of list.items?.entries() ?? []) items.set(item.address ?? item, i);
    for (const { index, guards } of this.#copies) {
      this.#check(index, items.get(guards.address), () => {
        const offset = guards.findDamage();
        if (offset !== undefined)
          fail('corrupt', `C wrote at offset ${offset}, outside its ${guards.size} bytes`);
      });
    }
    for (const { index, segment, address } of all) {
      this.#check(index, items.get(address), () => {
        const damage = segment && this.#debug.inspect(segment);
        if (damage) throw damage;
      });
    }
    this.at = NOWHERE;
  }

  /** @type {(index: number, item: number | undefined, check: () => void) => void} */
  #check(index, item, check) {
    this.at = index;
    try {
      check();
    } catch (error) {
      super.note(item === undefined ? error : located(error, `item ${item}`));
    }
  }

  /** @param {Argument[]} all */
  #reportOverlaps(all) {
    const { instance } = this.site;
    for (const [i, one] of all.entries()) {
      for (const other of all.slice(0, i)) {
        const [[buffer, start], [otherBuffer, otherStart]] = [one, other].map(placeOf);
        const end = Math.min(start + one.size, otherStart + other.size);
        const overlap = end - Math.max(start, otherStart);
        const isSame =
          start === otherStart && one.size === other.size && one.address === other.address;
        const isShared = buffer === otherBuffer && Math.min(start, otherStart) >= 0 && overlap > 0;
        if (!isShared || isSame || !((one.flags | other.flags) & WRITES)) continue;
        const message = `${this.site.labelOf(one.index)} shares ${overlap} bytes with parameter ${other.index}, and one writes`;
        instance.report(new SegmentError('corrupt', message));
      }
    }
  }
}
