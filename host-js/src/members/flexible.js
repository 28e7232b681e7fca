// c.flexible: the array of no fixed length that a struct may end in.

import { badMember } from '../base/checks.js';
import { fail, show } from '../base/errors.js';
import { packedTo } from '../layout/compose.js';
import { planWrite, read } from '../layout/values.js';
import { checkBounds } from '../memory/access.js';
import { checkSized } from './checks.js';
import { sequenceOf } from './groups.js';
import { leafLayout } from './leaf.js';

/** @import { Layout } from '../layout/layout.js' */
/** @import { InputOf, LeafLayout, LiveArray, ValueOf } from '../layout/types.js' */
/** @import { Segment } from '../memory/segment.js' */
/** @import { Length } from './length.js' */

/**
 * The flexible member of a particular struct. If no member holds its length, it fills the segment.
 * @type {(element: Layout, length?: Length) => Layout}
 */
function flexibleOf(element, length) {
  const { byteLength, alignment } = element;
  let last = sequenceOf(element, 0);
  /**
   * Each new layout makes a new prototype for its records, so the last layout is cached.
   * @param {number} count
   */
  const sequenceFor = (count) => {
    if (last.count !== count) last = sequenceOf(element, count);
    return last;
  };
  /** @type {(segment: Segment, offset: number) => number} */
  const countAt = (segment, offset) =>
    length ? length.read(segment, offset) : Math.floor((segment._size - offset) / byteLength);
  /** @type {(segment: Segment, offset: number) => Layout} */
  const layoutAt = (segment, offset) => {
    const count = countAt(segment, offset);
    checkBounds(segment, offset, count * byteLength);
    return packedTo(sequenceFor(count), segment.asSlice(offset).maxAlignment);
  };
  /** @type {import('./leaf.js').MemberLeaf} */
  const leaf = {
    name: `[${length?.name ?? ''}]${element}`,
    isPointer: element._hasPointers,
    join: (given) => flexibleOf(element, given),
    get: (segment, offset) => read(segment, layoutAt(segment, offset), offset),
    live: (segment, offset) => layoutAt(segment, offset)._record(segment, offset),
    check(home, /** @type {any} */ items, name, parent) {
      if (typeof items !== 'object' || !Number.isInteger(items?.length))
        badMember(name, 'an array', items);
      const count = items.length;
      if (length && length.choose(home, parent, count) !== count) {
        fail('argument', `member ${show(length.name)} must be ${count}, or be left out`);
      }
      return { count, plan: planWrite(home, sequenceFor(count), items, false, name) };
    },
    sizeOf: ({ plan }) => plan.size,
    store(segment, offset, { count, plan }) {
      plan.store(segment, offset);
      length?.write(segment, offset, count);
    },
  };
  return leafLayout('flexible', leaf, {
    byteLength: 0,
    alignment,
    _flexible: (segment, offset) => countAt(segment, offset) * byteLength,
  });
}

/**
 * The last member of a struct, as `T items[]`. A c.lengthOf member may count it.
 * @template {Layout} L
 * @param {L} element
 * @returns {LeafLayout<'flexible', ValueOf<L>[], ArrayLike<InputOf<L>>, LiveArray<L>>}
 */
export function flexible(element) {
  checkSized(element);
  return /** @type {any} */ (flexibleOf(element));
}
