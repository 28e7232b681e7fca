// The layout of a struct or a union whose every offset the compiler has given.

import { compound } from '../bind/compounds.js';
import { joinMembers, memberLayoutOf } from '../bind/members/join.js';
import { packedTo } from '../layout/compose.js';

/** @import { Layout } from '../layout/layout.js' */

/**
 * @param {'struct' | 'union'} kind
 * @param {number} byteLength
 * @param {number} alignment
 * @param {() => [name: string, offset: number, type: unknown, bit?: number][]} list its members, in order
 *   of place. It is a function so that a bundler can drop a layout that is not used.
 * @returns {Layout}
 */
export function structAt(kind, byteLength, alignment, list) {
  const listed = list();
  const members = listed.map(([name, offset, type, bit = 0]) => {
    const layout = memberLayoutOf(type);
    // A packed member has only the alignment that its place gives it.
    const most = (offset | alignment) & -(offset | alignment);
    return {
      name,
      offset,
      layout: layout._maker.bits?.placeAt(bit, true)[1] ?? packedTo(layout, most),
    };
  });
  const joined = joinMembers(
    { kind, byteLength, members },
    listed.map(([, , type]) => type),
  );
  return compound(
    { kind, byteLength, alignment, members: joined.members },
    { flexible: joined.flexible },
  );
}
