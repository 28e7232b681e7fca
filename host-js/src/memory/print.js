// What console.log and toString show of a segment. Nothing here throws, but for a hex dump that is refused.

/** @import { Segment } from './segment.js' */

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
    contents = /** @type {import('../base/errors.js').SegmentError} */ (error).code;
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
