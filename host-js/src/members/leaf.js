// Layouts that are not scalars and have no parts, and that convert their own values.

import { Layout } from '../layout/layout.js';
import { LEAVES } from '../layout/values.js';

/** @import { Segment } from '../memory/segment.js' */

/**
 * A leaf as a struct sees it.
 * @typedef {object} Joinable
 * @property {(length: import('./length.js').Length) => Layout} [join] gives the same member with its
 *   length in another
 * @property {(segment: Segment, offset: number, name: string) => void} [watch] makes calls check that
 *   member, whose length has been set
 * @property {(kind: string, members: import('../layout/types.js').Member[], index: number, measured: Set<number>) => void} [joinIn]
 *   of a member that depends on others: replaces it, and any that it measures, once all have their offsets
 * @property {(element: Layout, direction: 'in' | 'out' | 'inout', least?: number) => Layout} [listMember]
 *   makes a buffer member whose elements are or hold this leaf, if their bytes would be of no use
 */

/** @typedef {import('../layout/layout.js').Leaf & Joinable} MemberLeaf */

/**
 * @param {import('../layout/types.js').LayoutKind} kind
 * @param {MemberLeaf} leaf
 * @param {Partial<Layout>} [parts] its size and alignment, if not those of the scalar that it stores
 * @returns {any}
 */
export function leafLayout(kind, leaf, parts) {
  const { byteLength, alignment } = leaf.stored ?? {};
  return new Layout({ kind, byteLength, alignment, ...parts, _family: LEAVES, _leaf: leaf });
}
