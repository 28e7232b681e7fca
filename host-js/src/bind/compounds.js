// The layouts of the `c` namespace that have parts, whose members may be declarations.

import { checkAlignment, checkOptions } from '../base/checks.js';
import { groupParts, pairsOf } from '../layout/compose.js';
import { bufferMember } from '../members/buffer-member.js';
import { refuseType } from '../members/checks.js';
import { groupOf, sequenceOf } from '../members/groups.js';
import { lengthMember } from '../members/length.js';
import { pointerMember } from '../members/pointer-member.js';
import { sizedMember } from '../members/sized-member.js';
import { textMember } from '../members/text-member.js';
import { whenMember } from '../members/when.js';
import { checkLayout } from '../memory/recognise.js';
import { Declaration } from './declaration.js';
import { published } from './published.js';

/** @import { Layout } from '../layout/layout.js' */
/** @import { Declared, Fields, Members, Part, StructOptions } from '../layout/types.js' */

/**
 * What makes a buffer member of these elements, if they are or hold segments or arenas.
 * @type {(element: Layout) => typeof bufferMember | undefined}
 */
export function listMemberOf({ _hasPointers, _leaf, kind, inner, members }) {
  if (!_hasPointers) return undefined;
  if (_leaf) return /** @type {import('../members/leaf.js').MemberLeaf} */ (_leaf).listMember;
  if (kind === 'sequence') return listMemberOf(/** @type {Layout} */ (inner));
  return members.map(({ layout }) => listMemberOf(layout)).find(Boolean);
}

/**
 * Converts a declaration to a member, by the name of its kind. The conversions are listed here, and
 * not with their kinds, so that a program with no structs ships none of them.
 * @type {Record<string, (type: any) => Layout>}
 */
const MEMBERS = {
  buffer({ of, reads, writes, count }) {
    const make = listMemberOf(of) ?? bufferMember;
    const direction = reads && writes ? 'inout' : reads ? 'in' : 'out';
    return typeof count === 'function'
      ? sizedMember(make(of, direction), of.byteLength, count)
      : make(of, direction, count);
  },
  string: () => textMember(),
  text: ({ details: { encoding, step }, count }) =>
    textMember({ encoding, units: step > 1, count }),
  length: ({ measures, of }) => lengthMember(measures, of),
};

/**
 * The layout that a type has as a member or an element, before any length is joined to it.
 * @type {(type: any) => Layout}
 */
export function memberLayoutOf(type) {
  if (!(type instanceof Declaration))
    return checkLayout(type).kind === 'pointer' ? pointerMember(type) : type;
  const member = type.kind?.member ?? MEMBERS[type.kind?.name];
  const hasRule = typeof type.count === 'function' && member !== MEMBERS.buffer;
  const isModified = type.only?.length || type.riders.length || type.counted || hasRule;
  if (!member || isModified)
    refuseType(type, 'a layout, or a plain buffer, string, length, handle or function');
  return member(type);
}

/**
 * A C array of strings, buffers or handles.
 * @template {Declared<{ member: unknown }>} Element
 * @overload
 * @param {Element} element
 * @param {number} count
 * @returns {Layout<'sequence', Element>}
 */
/**
 * A C array.
 * @template {Layout} Element
 * @overload
 * @param {Element} element
 * @param {number} count
 * @returns {Layout<'sequence', Element>}
 */
/** @param {Part} element @param {number} count */
export function sequence(element, count) {
  return published(sequenceOf(memberLayoutOf(element), count));
}

/**
 * A member that is in use only while another, its tag, has one of some values.
 * @template {Part} P
 * @overload
 * @param {string} tag
 * @param {import('../members/when.js').Values} cases
 * @param {P} member
 * @returns {import('../layout/types.js').ConditionalLayout<P>}
 */
/**
 * A union whose members are each in use for their own values of the tag. Any other is never in use.
 * @template {Layout<'union'>} U
 * @overload
 * @param {string} tag
 * @param {{ readonly [N in keyof U['inner']]?: import('../members/when.js').Values }} cases
 * @param {U} member
 * @returns {import('../layout/types.js').TaggedLayout<U>}
 */
/** @param {string} tag @param {any} cases @param {Part} member */
export function when(tag, cases, member) {
  return whenMember(tag, cases, memberLayoutOf(member));
}

/** @type {(kind: 'struct' | 'union', members: Members, padded: boolean, options?: StructOptions) => any} */
function group(kind, members, padded, options = {}) {
  checkOptions(options, { pack: 'number' });
  if (options.pack !== undefined) checkAlignment(options.pack);
  const layouts = pairsOf(members).map(
    ([name, type]) => /** @type {const} */ ([name, memberLayoutOf(type)]),
  );
  return published(groupOf(groupParts(kind, layouts, padded, options.pack)));
}

/**
 * A struct, padded between its members and at its end as C does.
 * @type {<const M extends Members>(members: M, options?: StructOptions) => Layout<'struct', Fields<M>>}
 */
export const struct = (members, options) => group('struct', members, true, options);

/**
 * A union, its size rounded up to its alignment as C does.
 * @type {<const M extends Members>(members: M, options?: StructOptions) => Layout<'union', Fields<M>>}
 */
export const union = (members, options) => group('union', members, true, options);

/**
 * The JDK's struct: members end to end, with only the padding that is written out.
 * @type {<const M extends Members>(members: M) => Layout<'struct', Fields<M>>}
 */
export const explicitStruct = (members) => group('struct', members, false);

/**
 * The JDK's union: exactly as large as its largest member.
 * @type {<const M extends Members>(members: M) => Layout<'union', Fields<M>>}
 */
export const explicitUnion = (members) => group('union', members, false);
