// The rules by which layouts go together.

import { fail } from '../base/errors.js';
import { alignUp } from '../base/pointers.js';
import { checkLayout } from '../memory/recognise.js';
import { Layout } from './layout.js';

/** @import { Member, Members } from './types.js' */

/**
 * @param {Members} members
 * @returns {[string | null, any][]}
 */
export function pairsOf(members) {
  if (Array.isArray(members)) return Array.from(members, (pair) => [pair?.[0], pair?.[1]]);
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
 * The same offsets, with no part aligned beyond `most`.
 * @type {(layout: Layout, most: number) => Layout}
 */
export const packedTo = (layout, most) =>
  layout.alignment <= most
    ? layout
    : new Layout({
        ...layout,
        alignment: most,
        inner:
          layout.kind === 'sequence'
            ? packedTo(/** @type {Layout} */ (layout.inner), most)
            : layout.inner,
        members: layout.members.map((member) => ({
          ...member,
          layout: packedTo(member.layout, most),
        })),
      });

/**
 * Where the members of a struct or a union go, and its size and alignment.
 * @param {'struct' | 'union'} kind
 * @param {readonly (readonly [string | null, Layout])[]} pairs
 * @param {boolean} padded Whether to add padding as C does, rather than demand it.
 * @param {number} pack The most that a member is aligned to.
 */
export function groupParts(kind, pairs, padded, pack = Infinity) {
  /** The end of the members so far, in bits. */
  let end = 0;
  let alignment = 1;
  const names = new Set();
  /** @type {Member[]} */
  const members = pairs.map(([name, given], index) => {
    if (name !== null && (typeof name !== 'string' || names.has(name))) {
      fail('argument', `member ${index} needs a name of its own, or null`);
    }
    names.add(name);
    const bits = checkLayout(given)._leaf?.bits;
    const free = kind === 'union' ? 0 : end;
    const own = Math.min(given.alignment, pack);
    const [start, layout] = bits
      ? bits.placeAt(free, pack !== Infinity)
      : [8 * alignUp(Math.ceil(free / 8), own), packedTo(given, pack)];
    const offset = Math.floor(start / 8);
    const gap = offset - Math.ceil(free / 8);
    if (!padded && gap > 0)
      fail('layout', `member ${name ?? index} needs c.padding(${gap}) before it`);
    if (bits?.width === 0 && name !== null)
      fail('layout', `member ${name} has no bits, and so can have no name`);
    end = Math.max(end, start + (bits ? bits.width : 8 * layout.byteLength));
    if (!bits || name !== null) alignment = Math.max(alignment, own);
    return { name, offset, layout };
  });
  const byteLength = alignUp(Math.ceil(end / 8), padded ? alignment : 1);
  return { kind, byteLength, alignment, members };
}
