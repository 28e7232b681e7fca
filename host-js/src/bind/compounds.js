// The layouts of the `c` namespace that have parts. They are made here, above the layouts, so that
// each can bring the code that passes it to C.

import { checkSize } from '../base/checks.js';
import { groupParts } from '../layout/compose.js';
import { checkElement } from '../layout/elements.js';
import { Layout } from '../layout/layout.js';
import { resolve } from '../layout/path.js';
import { defineMembers } from '../layout/record.js';
import { groupAccessors } from '../layout/values.js';
import { structKind } from './kinds/struct.js';

/** @import { Fields, Members } from '../layout/types.js' */

/** @type {import('../layout/layout.js').Maker} */
const COMPOUND = { accessorsOf: groupAccessors, resolve, defineMembers, kind: structKind };

/** @type {(parts: Partial<Layout>) => any} */
export const compound = (parts) => new Layout({ ...parts, _maker: COMPOUND });

/**
 * A C array.
 * @template {Layout} Element
 * @param {Element} element
 * @param {number} count
 * @returns {Layout<'sequence', Element>}
 */
export function sequence(element, count) {
  const { byteLength, alignment } = checkElement(element);
  checkSize(count, 'count');
  return compound({
    kind: 'sequence',
    byteLength: byteLength * count,
    alignment,
    inner: element,
    count,
  });
}

/**
 * A struct, padded between its members and at its end as C does.
 * @type {<const M extends Members>(members: M) => Layout<'struct', Fields<M>>}
 */
export const struct = (members) => compound(groupParts('struct', members, true));

/**
 * A union, its size rounded up to its alignment as C does.
 * @type {<const M extends Members>(members: M) => Layout<'union', Fields<M>>}
 */
export const union = (members) => compound(groupParts('union', members, true));

/**
 * The JDK's struct: members end to end, with only the padding that is written out.
 * @type {<const M extends Members>(members: M) => Layout<'struct', Fields<M>>}
 */
export const explicitStruct = (members) => compound(groupParts('struct', members, false));

/**
 * The JDK's union: exactly as large as its largest member.
 * @type {<const M extends Members>(members: M) => Layout<'union', Fields<M>>}
 */
export const explicitUnion = (members) => compound(groupParts('union', members, false));
