// What console.log and toString show. Nothing here throws, but for a hex dump that is refused.

/** @import { Layout } from './layout/layout.js' */
/** @import { Segment } from './segment.js' */

/** Node, Deno and Bun print what a method of this name returns. */
export const INSPECT = Symbol.for('nodejs.util.inspect.custom');

const ROW = 16;

/** @type {(value: number, digits: number) => string} */
const hex = (value, digits) => value.toString(16).padStart(digits, '0');

/** @param {Uint8Array} bytes */
const hexOf = (bytes) => Array.from(bytes, (byte) => hex(byte, 2)).join(' ');

/** @param {Segment} segment */
export function hexDump(segment) {
  const bytes = segment.copyOut();
  const rows = [];
  for (let at = 0; at < bytes.length; at += ROW) {
    const row = bytes.subarray(at, at + ROW);
    const text = String.fromCharCode(...row).replace(/[^ -~]/g, '.');
    rows.push(`${hex(at, 8)}  ${hexOf(row).padEnd(ROW * 3)} |${text}|`);
  }
  return rows.join('\n');
}

/** @param {Segment} segment */
export function printSegment(segment) {
  const { _size: size, _life: life } = segment;
  let contents;
  try {
    contents = `<${hexOf(segment.asSlice(0, Math.min(size, ROW)).copyOut())}${size > ROW ? ' ...' : ''}>`;
  } catch (error) {
    contents = /** @type {import('./errors.js').SegmentError} */ (error).code;
  }
  const place = segment.isNative ? `at 0x${hex(segment._address, 1)}` : 'on the heap';
  const notes = [
    `${size} bytes ${place}`,
    life.owner?.label,
    segment._readOnly && 'read-only',
    contents,
  ];
  return `Segment(${notes.filter(Boolean).join(', ')})`;
}

/** @param {import('./arena.js').Arena} arena */
export function printArena(arena) {
  const { name, budget } = arena;
  const notes = [
    name && JSON.stringify(name),
    arena.isShared && 'shared',
    arena.isAlive ? `${arena.liveBytes} live bytes` : 'closed',
    budget < Infinity && `budget ${budget}`,
  ];
  return `Arena(${notes.filter(Boolean).join(', ')})`;
}

/**
 * @param {Layout} layout
 * @param {number} levels of members to show, since a small layout can unfold into a vast one
 * @returns {string}
 */
export function printLayout(layout, levels) {
  const { kind, members } = layout;
  if (layout.array) return layout.order === 'be' ? `${kind}be` : kind;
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
