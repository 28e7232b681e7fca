// Structs, unions and sequences, from members that are layouts already.

import { checkSize } from '../base/checks.js';
import { fail } from '../base/errors.js';
import { packedTo } from '../layout/compose.js';
import { checkElement } from '../layout/elements.js';
import { Layout } from '../layout/layout.js';
import { defineMembers } from '../layout/record.js';
import { groupAccessors } from '../layout/values.js';
import { checkLayout } from '../memory/recognise.js';
import { refuseType } from './checks.js';

/** @import { Member, PartialLayout } from '../layout/types.js' */
/** @import { MemberLeaf } from './leaf.js' */

/** @type {import('../layout/layout.js').Family} */
export const GROUPS = { accessorsOf: groupAccessors, defineMembers };

/** @type {(element: Layout, count: number) => any} */
export function sequenceOf(element, count) {
  const { byteLength, alignment, kind } = checkElement(element);
  checkSize(count, 'count');
  if (kind === 'bits' || kind === 'length') fail('layout', `${element} stands only in a struct`);
  const parts = { byteLength: byteLength * count, alignment, inner: element, count };
  return new Layout({ kind: 'sequence', ...parts, _family: GROUPS });
}

/**
 * A struct or a union whose members have their offsets. This finishes those that depend on others.
 * @param {{ kind: 'struct' | 'union', byteLength: number, alignment: number, members: Member[], _name?: string }} parts
 * @returns {any}
 */
export function groupOf(parts) {
  const { kind, byteLength } = parts;
  const members = [...parts.members];
  const measured = new Set();
  for (const [index, { layout }] of parts.members.entries()) {
    const leaf = /** @type {MemberLeaf | undefined} */ (layout._leaf);
    leaf?.joinIn?.(kind, members, index, measured);
  }
  const tail = members.find(({ layout }) => layout._flexible);
  if (tail && (tail !== members.at(-1) || kind === 'union' || tail.layout.kind !== 'flexible'))
    fail('layout', 'a flexible array must be the last member of the outermost struct');
  /** @type {Layout['_flexible']} */
  const _flexible =
    tail &&
    ((segment, offset) =>
      Math.max(byteLength, tail.offset + tail.layout._sizeAt(segment, offset + tail.offset)));
  return new Layout({ ...parts, members, _flexible, _family: GROUPS });
}

/**
 * The layout of a struct or a union whose every offset the compiler has given.
 * @param {'struct' | 'union'} kind
 * @param {string | undefined} name C's
 * @param {number} byteLength
 * @param {number} alignment
 * @param {() => [name: string, offset: number, layout: Layout, bit?: number][]} list its members, in
 *   order of place. It is a function so that a bundler can drop a layout that is not used.
 * @returns {Layout}
 */
export function structAt(kind, name, byteLength, alignment, list) {
  const members = list().map(([name, offset, layout, bit = 0]) => {
    // A packed member has only the alignment that its place gives it.
    const most = (offset | alignment) & -(offset | alignment);
    const placed = layout._leaf?.bits?.placeAt(bit, true)[1] ?? packedTo(layout, most);
    return { name, offset, layout: placed };
  });
  return groupOf({ kind, byteLength, alignment, members, _name: name });
}

/**
 * The same struct or union, but a value may leave members out, at any depth. Those are zero.
 * @type {<L extends Layout<'struct' | 'union'>>(layout: L) => PartialLayout<L>}
 */
export function partial(layout) {
  if (!/^(struct|union)$/.test(checkLayout(layout).kind)) refuseType(layout, 'a struct or a union');
  return /** @type {any} */ (new Layout({ ...layout, _isPartial: true }));
}
