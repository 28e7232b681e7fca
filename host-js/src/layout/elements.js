// A segment as an array of elements.

import { badArgument } from '../base/checks.js';
import { fail } from '../base/errors.js';
import { checkAligned, describe } from '../memory/access.js';
import { checkLayout } from '../memory/recognise.js';
import { indexed } from './record.js';

/** @import { Layout } from './layout.js' */
/** @import { Segment } from '../memory/segment.js' */

/**
 * Checks that elements of this layout, laid end to end, all stay aligned.
 * @param {Layout} element
 */
export function checkElement(element) {
  const { byteLength, alignment } = checkLayout(element);
  if (element._flexible) {
    fail('layout', 'a struct with a flexible array has no one size; pass it as a c.record');
  }
  if (byteLength % alignment) {
    fail('layout', `${byteLength}-byte elements cannot all be aligned to ${alignment}`);
  }
  return element;
}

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
