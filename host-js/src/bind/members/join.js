// Declarations as members of a struct, and joining each length to the member that it measures.

import { checkLayout } from '../../base/brands.js';
import { fail, show } from '../../base/errors.js';
import { toNumber } from '../../layout/accessors.js';
import { packedTo } from '../../layout/compose.js';
import { read } from '../../layout/values.js';
import { Declaration, refuseType } from '../declaration.js';
import { bufferMember } from './buffer.js';
import { leafLayout } from './leaf.js';
import { textMember } from './text.js';

/** @import { Layout, Maker } from '../../layout/layout.js' */
/** @import { Member } from '../../layout/types.js' */
/** @import { Segment } from '../../memory/segment.js' */
/** @import { Store } from '../../memory/store.js' */

/** The member that holds the length of another. Offsets are those of the member that it measures. */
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
   * The length to write for a member of `most` elements: the one that its struct's value gives, or all.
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

/** @type {(type: any) => boolean} */
export const isLength = (type) => type instanceof Declaration && type.kind?.member === 'length';

/**
 * A length as a member. `measured` is told of a length that is set by itself.
 * @type {(type: Declaration, measured?: Member, length?: Length) => Layout}
 */
const lengthMember = ({ of, measures }, measured, length) =>
  leafLayout('length', of, {
    name: `${of} length of ${measures}`,
    leaf: {
      measures,
      get: (segment, offset) => read(segment, of, offset),
      check: (home, value, name) => toNumber(home, of, value, name),
      store(segment, offset, number) {
        of._access.set.call(segment, offset, number);
        if (length) measured?.layout._maker.watch?.(segment, offset - length.distance, measures);
      },
    },
  });

const FORMS = { buffer: bufferMember, text: textMember, length: lengthMember };

/**
 * The layout that a type has as a member or an element, before any length is joined to it.
 * @type {(type: any) => Layout}
 */
export function memberLayoutOf(type) {
  if (!(type instanceof Declaration)) return checkLayout(type);
  const form = type.kind?.member;
  const isModified =
    type.only?.length || type.riders.length || type.counted || typeof type.count === 'function';
  if (!form || isModified)
    refuseType(type, 'a layout, or a plain buffer, string, length or handle');
  return (typeof form === 'function' ? form : FORMS[form])(type);
}

/**
 * Finishes the members that depend on others, now that all have their offsets.
 * @param {{ kind: string, byteLength: number, members: Member[] }} parts
 * @param {any[]} types as they were declared
 * @returns {{ members: Member[], flexible: Maker['flexible'] }}
 */
export function joinMembers({ kind, byteLength, members: placed }, types) {
  const members = [...placed];
  const measured = new Set();
  /** @type {(index: number, layout: Layout) => void} */
  const replace = (index, layout) => {
    members[index] = { ...placed[index], layout: packedTo(layout, placed[index].layout.alignment) };
  };
  for (const [index, type] of types.entries()) {
    if (!isLength(type)) continue;
    const { name, offset } = placed[index];
    const at = placed.findIndex((member) => member.name === type.measures);
    const join = placed[at]?.layout._maker.join;
    if (!join || name === null || kind === 'union' || measured.has(at)) {
      fail('layout', `member ${name ?? index} cannot be the length of ${show(type.measures)}`);
    }
    measured.add(at);
    const length = new Length(name, type.of, offset - placed[at].offset);
    replace(at, join(length));
    replace(index, lengthMember(type, members[at], length));
  }
  const tail = members.find(({ layout }) => layout._maker.flexible);
  if (!tail) return { members, flexible: undefined };
  if (tail !== members.at(-1) || kind === 'union' || tail.layout.kind !== 'flexible') {
    fail('layout', 'a flexible array must be the last member of the outermost struct');
  }
  return {
    members,
    flexible: (segment, offset) =>
      Math.max(byteLength, tail.offset + tail.layout._sizeAt(segment, offset + tail.offset)),
  };
}
