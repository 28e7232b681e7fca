// A segment as an array of elements, and how two segments lie to each other.

import { checkAligned, describe, withBytes } from './access.js';
import { badArgument, checkSize, fail } from './errors.js';
import { checkElement } from './layout/compose.js';
import { indexed } from './layout/record.js';
import { checkSegment } from './layout/values.js';

/** @import { Layout } from './layout/layout.js' */
/** @import { Segment } from './segment.js' */

/** @type {(segment: Segment, layout: Layout) => number} */
function countElements(segment, layout) {
  const { byteLength, alignment } = checkElement(layout);
  if (!byteLength || segment._size % byteLength) {
    fail('argument', `${describe(segment)} is not made of ${byteLength}-byte elements`);
  }
  checkAligned(segment, 0, alignment);
  return segment._size / byteLength;
}

/** @param {Segment} segment @param {Layout} layout */
export const elements = (segment, layout) =>
  indexed(countElements(segment, layout), (i) =>
    segment.asSlice(i * layout.byteLength, layout.byteLength),
  );

/** @type {(segment: Segment, layout: Layout, parts: number) => Segment[]} */
export function split(segment, layout, parts) {
  const count = countElements(segment, layout);
  if (typeof parts !== 'number' || parts >>> 0 !== parts || !parts)
    badArgument('parts', 'a whole number from 1', parts);
  /** @param {number} i */
  const start = (i) =>
    (i * Math.floor(count / parts) + Math.min(i, count % parts)) * layout.byteLength;
  return Array.from({ length: parts }, (_, i) =>
    segment.asSlice(start(i), start(i + 1) - start(i)),
  );
}

/** @param {Segment} segment */
function bufferOf(segment) {
  const { store } = checkSegment(segment)._life;
  return (store.memory ?? store).buffer;
}

/** @type {(a: Segment, b: Segment) => Segment | null} */
export function overlap(a, b) {
  if (bufferOf(a) !== bufferOf(b)) return null;
  const start = Math.max(0, b._address - a._address);
  const end = Math.min(a._size, b._address + b._size - a._address);
  return start < end ? a.asSlice(start, end - start) : null;
}

/** @type {(view: Segment, segment: Segment) => number} */
export function offsetIn(view, segment) {
  const offset = bufferOf(view) === bufferOf(segment) ? view._address - segment._address : -1;
  if (offset < 0 || offset + view._size > segment._size) {
    fail('bounds', `${describe(view)} does not lie inside ${describe(segment)}`);
  }
  return offset;
}

/**
 * Reverses each element in place.
 * @type {(bytes: Uint8Array, unit: number) => void}
 */
function swapAll({ buffer, byteOffset, length }, unit) {
  const view = new DataView(buffer, byteOffset, length);
  for (let at = 0; at < length; at += unit) {
    if (unit === 2) view.setUint16(at, view.getUint16(at, true));
    else {
      const first = view.getUint32(at, true);
      if (unit === 8) view.setUint32(at, view.getUint32(at + 4, true));
      view.setUint32(at + unit - 4, first);
    }
  }
}

/**
 * Copies `count` scalars, and reverses each if the two layouts differ in byte order. The
 * destination comes first, offsets count bytes, and the ranges may overlap.
 * @param {Segment} to
 * @param {number} toOffset
 * @param {Layout} toLayout
 * @param {Segment} from
 * @param {number} fromOffset
 * @param {Layout} fromLayout
 * @param {number} count
 */
export function copyElements(to, toOffset, toLayout, from, fromOffset, fromLayout, count) {
  const unit = checkElement(toLayout).byteLength;
  if (checkElement(fromLayout).byteLength !== unit || !toLayout.array || !fromLayout.array) {
    fail('argument', `${fromLayout} and ${toLayout} are not scalars of one size`);
  }
  checkSize(count, 'a count');
  const size = Math.min(count * unit, Number.MAX_SAFE_INTEGER);
  const source = checkSegment(from).asSlice(fromOffset, size, fromLayout.alignment);
  const target = checkSegment(to).asSlice(toOffset, size, toLayout.alignment);
  const swaps = unit > 1 && toLayout.order !== fromLayout.order;
  const { store, owner } = to._life;
  const core = swaps && store.memory && owner?.machine.core;
  withBytes(target, 0, size, true, (bytes) =>
    withBytes(source, 0, size, false, (original) => {
      // The core swaps in place, or between ranges that lie apart.
      const apart = core && from._life.store === store && !overlap(target, source);
      if (!apart) bytes.set(original);
      if (core) core.c.swap(target._address, (apart ? source : target)._address, size, unit);
      else if (swaps) swapAll(bytes, unit);
    }),
  );
}
