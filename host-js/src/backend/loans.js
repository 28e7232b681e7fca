// The segments that one call lends to C, because the core has no lifetime for them.

import { openArena } from '../arena/arena.js';
import { Segment } from '../memory/segment.js';

/** @import { Call } from '../calls/call.js' */
/** @import { Core } from './core.js' */

/** @type {WeakMap<Call, Loans>} */
const loansOfCalls = /* @__PURE__ */ new WeakMap();

/**
 * The object that holds a segment's bytes. For a memory this is not its buffer, which changes as it
 * grows.
 * @param {Segment} segment
 */
const holderOf = ({ _life: { store } }) => store.memory ?? store.buffer;

/** @param {Segment} segment */
const endOf = ({ _address, _size }) => _address + _size;

/**
 * The segments that lie within no other, in order of address, and so also in order of their ends.
 * @param {Segment[]} segments
 */
function outermost(segments) {
  let end = -1;
  segments.sort((a, b) => a._address - b._address || b._size - a._size);
  return segments.filter((it) => {
    const reachesFurther = endOf(it) > end;
    if (reachesFurther) end = endOf(it);
    return reachesFurther;
  });
}

class Loans {
  /**
   * The segments that were lent from each buffer.
   * @type {Map<object, { segments: Segment[], isSorted: boolean }>}
   */
  #originals = new Map();

  /**
   * @param {Call} call
   * @param {Core} core
   */
  constructor(call, core) {
    this.call = call;
    this.arena = openArena(core, call.site.name, Infinity, false);
    loansOfCalls.set(call, this);
  }

  /** @param {Segment} segment */
  add(segment) {
    const { _address, _size, _readOnly, _life } = segment;
    const lent = _life.store.memory ? this.arena.wrap(_address, _size) : this.arena.lend(segment);
    const segments = this.#originals.get(holderOf(segment))?.segments ?? [];
    segments.push(segment);
    this.#originals.set(holderOf(segment), { segments, isSorted: false });
    return _readOnly ? lent.asReadOnly() : lent;
  }

  /** The caller's segment that a part of a lent one lies in. @param {Segment} part */
  originalOf(part) {
    const originals = this.#originals.get(holderOf(part));
    if (!originals) return undefined;
    if (!originals.isSorted) originals.segments = outermost(originals.segments);
    originals.isSorted = true;
    const { segments } = originals;
    let [low, high] = [0, segments.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (segments[middle]._address <= part._address) low = middle + 1;
      else high = middle;
    }
    const found = segments[low - 1];
    return found && endOf(part) <= endOf(found) ? found : undefined;
  }

  release() {
    loansOfCalls.delete(this.call);
    this.arena._end(false);
  }
}

/**
 * The same bytes under a lifetime that C knows, and that ends with the call.
 * @type {(call: Call, core: Core, segment: Segment) => Segment}
 */
export const lend = (call, core, segment) =>
  (loansOfCalls.get(call) ?? call.lend(new Loans(call, core))).add(segment);

/**
 * Converts a segment that C has returned. A slice of a lent segment outlives the loan, by becoming
 * a slice of the original.
 * @type {(call: Call | null, given: Segment) => Segment}
 */
export function pastLoans(call, given) {
  const loans = call && loansOfCalls.get(call);
  const original = given._life.owner === loans?.arena._state && loans.originalOf(given);
  if (!original) return given;
  const { _address, _size, _readOnly } = given;
  return new Segment(original._life, _address, _size, _readOnly);
}
