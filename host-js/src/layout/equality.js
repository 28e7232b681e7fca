// Whether two layouts describe the same type.

/** @import { Layout } from './layout.js' */

/**
 * @param {Layout} a
 * @param {Layout} b
 * @param {Map<Layout, Set<Layout>>} met the pairs that are being compared already, or have been. A
 *   struct may point to its own kind, and a small layout can unfold into a vast one.
 * @returns {boolean}
 */
export function isSameLayout(a, b, met) {
  if (a === b || met.get(a)?.has(b)) return true;
  met.set(a, (met.get(a) ?? new Set()).add(b));
  /** @param {Layout} it */
  const facts = (it) =>
    `${[it.kind, it.byteLength, it.alignment, it.order, it.count, it.members.length, !it.inner, it._leaf?.name]}`;
  if (facts(a) !== facts(b)) return false;
  /** @type {(it: any) => Layout} */
  const innerOf = (it) => (it.array ? it._target() : it.inner);
  if (a.inner && (a.array || a.kind === 'sequence'))
    return isSameLayout(innerOf(a), innerOf(b), met);
  return a.members.every(({ name, offset, layout }, i) => {
    const other = b.members[i];
    return (
      name === other.name && offset === other.offset && isSameLayout(layout, other.layout, met)
    );
  });
}
