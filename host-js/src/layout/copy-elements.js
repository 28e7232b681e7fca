// Copying scalars between segments, and between byte orders.

import { checkSize } from '../base/checks.js';
import { fail } from '../base/errors.js';
import { withBytes } from '../memory/access.js';
import { overlap } from '../memory/overlap.js';
import { checkSegment } from '../memory/segment.js';
import { checkElement } from './elements.js';

/** @import { Segment } from '../memory/segment.js' */
/** @import { Layout } from './layout.js' */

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
  const { store } = to._life;
  const kernels = swaps && store.kernels;
  withBytes(target, 0, size, true, (bytes) =>
    withBytes(source, 0, size, false, (original) => {
      const apart = kernels && from._life.store === store && !overlap(target, source);
      if (!apart) bytes.set(original);
      if (kernels) kernels.swap(target._address, (apart ? source : target)._address, size, unit);
      else if (swaps) swapAll(bytes, unit);
    }),
  );
}
