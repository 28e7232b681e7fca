// The rules by which layouts go together.

import { checkLayout } from '../base/brands.js';
import { fail } from '../base/errors.js';
import { alignUp } from '../base/pointers.js';
import { Layout } from './layout.js';

/** @import { Member, Members } from './types.js' */

/**
 * @param {Members} members
 * @returns {readonly (readonly [string | null, Layout])[]}
 */
function pairsOf(members) {
  if (Array.isArray(members)) return members;
  // JS puts integer keys first, and makes a literal `__proto__` key the prototype.
  if (
    typeof members !== 'object' ||
    !members ||
    members instanceof Layout ||
    Symbol.iterator in members ||
    Object.keys(members).some((name) => /^\d+$/.test(name))
  ) {
    fail(
      'argument',
      'give members as [name, layout] pairs, or as an object with no integer or literal __proto__ key',
    );
  }
  return Object.entries(members);
}

/**
 * Where the members of a struct or a union go, and its size and alignment.
 * @param {'struct' | 'union'} kind
 * @param {Members} list
 * @param {boolean} padded Whether to add padding as C does, rather than demand it.
 */
export function groupParts(kind, list, padded) {
  let byteLength = 0;
  let alignment = 1;
  const names = new Set();
  /** @type {Member[]} */
  const members = Array.from(pairsOf(list), (pair, index) => {
    const layout = checkLayout(pair?.[1]);
    const [name] = pair;
    if (name !== null && (typeof name !== 'string' || names.has(name))) {
      fail('argument', `member ${index} needs a name of its own, or null`);
    }
    names.add(name);
    const offset = kind === 'union' ? 0 : alignUp(byteLength, layout.alignment);
    if (!padded && offset > byteLength) {
      fail('layout', `member ${name ?? index} needs c.padding(${offset - byteLength}) before it`);
    }
    byteLength = Math.max(byteLength, offset + layout.byteLength);
    alignment = Math.max(alignment, layout.alignment);
    return { name, offset, layout };
  });
  if (padded) byteLength = alignUp(byteLength, alignment);
  return { kind, byteLength, alignment, members };
}
