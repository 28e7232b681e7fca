// c.lengthOf as a member, and joining each such length to the member that it measures.

import { fail, show } from '../base/errors.js';
import { toNumber } from '../layout/accessors.js';
import { packedTo } from '../layout/compose.js';
import { read } from '../layout/values.js';
import { leafLayout } from './leaf.js';

/** @import { Layout } from '../layout/layout.js' */
/** @import { Segment } from '../memory/segment.js' */
/** @import { Store } from '../memory/store.js' */
/** @import { MemberLeaf } from './leaf.js' */

/**
 * The member that holds the length of another. Offsets are relative to the member that it measures.
 */
export class Length {
  /**
   * @param {string} name
   * @param {Layout} type an integer
   * @param {number} distance from the member that it measures
   */
  constructor(name, type, distance) {
    this.name = name;
    this.type = type;
    this.distance = distance;
  }

  /** @type {(segment: Segment, offset: number) => number} */
  read(segment, offset) {
    const count = Number(read(segment, this.type, offset + this.distance));
    return count >= 0 ? count : fail('bounds', `member ${show(this.name)} is ${count}`);
  }

  /** @type {(segment: Segment, offset: number, count: number) => void} */
  write(segment, offset, count) {
    this.type._access.set.call(segment, offset + this.distance, this.#toValue(count));
  }

  /** @param {number} count */
  #toValue(count) {
    return this.type.byteLength === 8 ? BigInt(count) : count;
  }

  /**
   * The length to write for a member of `most` elements: the length in the struct's value if there
   * is one, or else `most`.
   * @type {(home: Store, parent: any, most: number) => number}
   */
  choose(home, parent, most) {
    const count = Number(
      toNumber(home, this.type, parent?.[this.name] ?? this.#toValue(most), this.name),
    );
    if (count < 0 || count > most)
      fail('bounds', `member ${show(this.name)} is ${count}, of ${most} elements`);
    return count;
  }
}

/**
 * @param {string | number} measures the name of another member
 * @param {Layout} type an integer
 * @param {(segment: Segment, offset: number) => void} [onSet] is told of a length that is set by itself
 * @returns {Layout}
 */
export const lengthMember = (measures, type, onSet) =>
  leafLayout('length', {
    name: `${type} length of ${measures}`,
    stored: type,
    measures,
    joinIn,
    get: (segment, offset) => read(segment, type, offset),
    check: (home, value, name) => toNumber(home, type, value, name),
    store(segment, offset, number) {
      type._access.set.call(segment, offset, number);
      onSet?.(segment, offset);
    },
  });

/** @type {NonNullable<MemberLeaf['joinIn']>} */
function joinIn(kind, members, index, measured) {
  const { name, offset, layout } = members[index];
  const { measures, stored } = /** @type {Required<MemberLeaf>} */ (layout._leaf);
  const at = members.findIndex((member) => member.name === measures);
  const join = /** @type {MemberLeaf | undefined} */ (members[at]?.layout._leaf)?.join;
  if (!join || name === null || kind === 'union' || measured.has(at))
    fail('layout', `member ${name ?? index} cannot be the length of ${show(measures)}`);
  measured.add(at);
  const distance = offset - members[at].offset;
  const joined = join(new Length(name, stored, distance));
  const { watch } = /** @type {MemberLeaf} */ (joined._leaf);
  /** @type {(i: number, layout: Layout) => void} */
  const replace = (i, layout) => {
    members[i] = { ...members[i], layout: packedTo(layout, members[i].layout.alignment) };
  };
  replace(at, joined);
  replace(
    index,
    lengthMember(measures, stored, (segment, own) =>
      watch?.(segment, own - distance, `${measures}`),
    ),
  );
}
