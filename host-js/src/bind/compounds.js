// The layouts of the `c` namespace that have parts. They are made here, above the layouts, so that
// each can bring the code that passes it to C.

import { checkLayout } from '../base/brands.js';
import { checkAlignment, checkOptions, checkSize } from '../base/checks.js';
import { fail } from '../base/errors.js';
import { groupParts, pairsOf } from '../layout/compose.js';
import { checkElement } from '../layout/elements.js';
import { Layout } from '../layout/layout.js';
import { resolve } from '../layout/path.js';
import { defineMembers } from '../layout/record.js';
import { groupAccessors } from '../layout/values.js';
import { refuseType } from './declaration.js';
import { structKind } from './kinds/struct.js';
import { isLength, joinMembers, memberLayoutOf } from './members/join.js';

/** @import { Maker } from '../layout/layout.js' */
/** @import { Fields, Members, Part, PartialLayout, StructOptions } from '../layout/types.js' */

/**
 * @param {Partial<Layout>} parts
 * @param {Partial<Maker>} [own]
 * @returns {any}
 */
export function compound(parts, own) {
  const inside = [
    /** @type {Layout} */ (parts.inner),
    ...(parts.members ?? []).map((it) => it.layout),
  ];
  const Codec = inside.find((part) => part?._maker.Codec)?._maker.Codec;
  const _maker = {
    accessorsOf: groupAccessors,
    resolve,
    defineMembers,
    kind: structKind,
    Codec,
    ...own,
  };
  return new Layout({ ...parts, _maker });
}

/**
 * A C array of strings, buffers or handles.
 * @template {import('./types.js').Declared<{ member: unknown }>} Element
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
  const inner = checkElement(memberLayoutOf(element));
  checkSize(count, 'count');
  if (inner._maker.bits || isLength(element)) fail('layout', `${inner} stands only in a struct`);
  const { byteLength, alignment } = inner;
  return compound({ kind: 'sequence', byteLength: byteLength * count, alignment, inner, count });
}

/** @type {(kind: 'struct' | 'union', members: Members, padded: boolean, options?: StructOptions) => any} */
function group(kind, members, padded, options = {}) {
  checkOptions(options, { pack: 'number' });
  if (options.pack !== undefined) checkAlignment(options.pack);
  const pairs = pairsOf(members);
  const layouts = pairs.map(([name, type]) => /** @type {const} */ ([name, memberLayoutOf(type)]));
  const parts = groupParts(kind, layouts, padded, options.pack);
  const types = pairs.map(([, type]) => type);
  const joined = joinMembers(parts, types);
  return compound({ ...parts, members: joined.members }, { flexible: joined.flexible });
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

/**
 * The same struct or union, but a value may leave members out, at any depth. Those are zero.
 * @type {<L extends Layout<'struct' | 'union'>>(layout: L) => PartialLayout<L>}
 */
export function partial(layout) {
  if (!/^(struct|union)$/.test(checkLayout(layout).kind)) refuseType(layout, 'a struct or a union');
  return /** @type {any} */ (
    new Layout({ ...layout, _maker: { ...layout._maker, isPartial: true } })
  );
}
