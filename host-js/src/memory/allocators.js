// Allocators that hand out slices of one segment, native or heap.

import { checkAlignment, checkSize } from '../base/checks.js';
import { fail } from '../base/errors.js';
import { alignUp } from '../base/pointers.js';
import { checkAccess, describe } from './access.js';
import { checkSegment } from './segment.js';

/** @import { Segment } from './segment.js' */

/**
 * `take` gives the next slice, not zeroed, or fails with `exhausted`. The alignment defaults to 1.
 * @typedef {{ take(size: number, alignment?: number): Segment }} Allocator
 */

/** @type {(segment: Segment, advances: boolean) => Allocator} */
function allocator(segment, advances) {
  checkAccess(checkSegment(segment), 0, 0, true);
  const { _address: address } = segment;
  let used = 0;
  return {
    take(size, alignment = 1) {
      checkSize(size, 'a size');
      checkAlignment(alignment);
      segment._life.check();
      const start = advances ? alignUp(address + used, alignment) - address : 0;
      if (start + size > segment._size) {
        fail('exhausted', `${size} bytes at offset ${start} do not fit ${describe(segment)}`);
      }
      const slice = segment.asSlice(start, size, alignment);
      used = start + size;
      return slice;
    },
  };
}

/**
 * Each slice starts at the first aligned address after the one before.
 * @param {Segment} segment
 */
export const slicingAllocator = (segment) => allocator(segment, true);

/**
 * Each slice starts at offset 0, and so reuses the bytes of the one before.
 * @param {Segment} segment
 */
export const prefixAllocator = (segment) => allocator(segment, false);
