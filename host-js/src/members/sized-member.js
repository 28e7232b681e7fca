// A buffer member whose size is a rule over the integer members beside it, as in
// `pixels[rows * pitch]`.

import { toCount } from '../base/checks.js';
import { fail, located } from '../base/errors.js';
import { packedTo } from '../layout/compose.js';
import { read } from '../layout/values.js';
import { link } from './links.js';
import { memberLabel, pointerLeaf } from './pointers.js';

/** @import { Layout } from '../layout/layout.js' */
/** @import { Member } from '../layout/types.js' */
/** @import { Segment } from '../memory/segment.js' */
/** @import { MemberLeaf } from './leaf.js' */
/** @import { Length } from './length.js' */

/** @typedef {(struct: any) => number | bigint} Rule */
/** @typedef {(segment: Segment, start: number) => object} Reader */

/** @param {Member} member */
const isVisible = ({ name, layout }) =>
  name !== null && /^([iu]\d+|bits|enum|length|struct)$/.test(layout.kind);

/**
 * Makes the reader of what a rule sees of a struct: its integers, and those of the structs inside it.
 * @type {(members: readonly Member[]) => Reader}
 */
function readerOf(members) {
  const visible = members.filter(isVisible).map((member) => ({
    ...member,
    inner: member.layout.kind === 'struct' ? readerOf(member.layout._fields) : undefined,
  }));
  return (segment, start) =>
    Object.fromEntries(
      visible.map(({ name, offset, layout, inner }) => [
        name,
        inner ? inner(segment, start + offset) : read(segment, layout, start + offset),
      ]),
    );
}

/**
 * A length that no member stores, so assigning the buffer changes no other member. NULL passes for
 * any size, because C often fills in the dimensions before it allocates.
 * @type {(rule: Rule, own: Member, integersAt: Reader) => Length}
 */
const lengthBy = (rule, own, integersAt) =>
  /** @type {Length} */ ({
    name: 'its size rule',
    read(segment, offset) {
      if (segment.getU32(offset) === 0) return 0;
      const integers = integersAt(segment, offset - own.offset);
      try {
        return toCount(rule(integers));
      } catch (error) {
        throw located(error, memberLabel(`${own.name}`));
      }
    },
    write(_segment, _offset, _count) {},
    choose: (_home, _parent, most) => most,
  });

/**
 * An array that a call lends has no segment for a link to check, so this links it to its size. The
 * rule then sees the members as C will, whatever the object's getters do.
 * @type {(buffer: MemberLeaf, length: Length, unit: number) => MemberLeaf['store']}
 */
const storeChecked = (buffer, length, unit) => (struct, offset, checked) => {
  buffer.store(struct, offset, checked);
  if (checked.target !== null || checked.outside === null) return;
  const [label, count] = [memberLabel(checked.name), checked.size / unit];
  link(struct, offset, null, label, (struct) => {
    const needed = length.read(struct, offset);
    if (count < needed) fail('bounds', `${label} has ${count} elements, but ${needed} are needed`);
    return null;
  });
};

/**
 * @param {Layout} member a buffer member with no size
 * @param {number} unit the size of an element
 * @param {Rule} rule
 * @returns {Layout}
 */
export function sizedMember(member, unit, rule) {
  const { name, join } = /** @type {Required<MemberLeaf>} */ (member._leaf);
  const alone = () => fail('layout', 'a buffer with a size rule stands only in a struct');
  return pointerLeaf('buffer', {
    name,
    get: alone,
    check: alone,
    store: alone,
    joinIn(kind, members, index) {
      if (kind === 'union') alone();
      const own = members[index];
      const length = lengthBy(rule, own, readerOf(members));
      const buffer = /** @type {MemberLeaf} */ (join(length)._leaf);
      const layout = pointerLeaf('buffer', {
        ...buffer,
        join: undefined,
        store: storeChecked(buffer, length, unit),
      });
      members[index] = { ...own, layout: packedTo(layout, own.layout.alignment) };
    },
  });
}
