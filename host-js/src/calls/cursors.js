// c.cursor: a pointer into a buffer, which C advances as it consumes or produces elements.

import { fail } from '../base/errors.js';
import { dataOf } from './cells.js';

/** @import { Call } from './call.js' */

/**
 * How many elements C has moved the pointer in a cell by.
 * @type {(call: Call, index: number, cell: number, start: number, count: number, size?: number) => number}
 */
export function cursorMoved(call, index, cell, start, count, size = 1) {
  const bytes = dataOf(call, cell + 4).getUint32(cell, true) - start;
  if (bytes >= 0 && bytes <= count * size && bytes % size === 0) return bytes / size;
  call.at = index;
  return fail('bounds', `C moved the cursor by ${bytes} bytes, in ${count} elements of ${size}`);
}
