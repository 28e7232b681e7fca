// What console.log and toString show of a layout.

/** @import { Layout } from './layout.js' */

/**
 * @param {Layout} layout
 * @param {number} levels of members to show, since a small layout can unfold into a vast one
 * @returns {string}
 */
export function printLayout(layout, levels) {
  const { kind, members } = layout;
  if (layout.array) return layout.order === 'be' ? `${kind}be` : kind;
  if (layout._leaf) return layout._leaf.name;
  if (kind === 'padding') return `padding(${layout.byteLength})`;
  if (kind === 'sequence')
    return `[${layout.count}]${printLayout(/** @type {Layout} */ (layout.inner), levels)}`;
  if (!levels) return kind;
  const parts = members.map(
    (m) =>
      `${m.name === null ? '' : `${m.name}: `}${printLayout(m.layout, levels - 1)} @${m.offset}`,
  );
  return `${kind} { ${parts.join(', ')} }`;
}
