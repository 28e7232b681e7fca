// How two segments lie to each other.

import { fail } from '../base/errors.js';
import { describe } from './access.js';

/** @import { Range } from './access.js' */
/** @import { Segment } from './segment.js' */

/** @type {(segment: Range) => ArrayBufferLike} */
const bufferOf = ({ _life: { store } }) => (store.memory ?? store).buffer;

/**
 * How many bytes two ranges have in common, if that is above 0.
 * @type {(a: Range, b: Range) => number}
 */
export function sharedBytes(a, b) {
  if (bufferOf(a) !== bufferOf(b)) return 0;
  return Math.min(a._address + a._size, b._address + b._size) - Math.max(a._address, b._address);
}

/** @type {(a: Range, b: Range) => boolean} */
export const isSameRange = (a, b) =>
  a._address === b._address && a._size === b._size && bufferOf(a) === bufferOf(b);

/** @type {(a: Segment, b: Segment) => Segment | null} */
export function overlap(a, b) {
  const size = sharedBytes(a, b);
  return size > 0 ? a.asSlice(Math.max(0, b._address - a._address), size) : null;
}

/** @type {(view: Segment, segment: Segment) => number} */
export function offsetIn(view, segment) {
  const offset = bufferOf(view) === bufferOf(segment) ? view._address - segment._address : -1;
  if (offset < 0 || offset + view._size > segment._size) {
    fail('bounds', `${describe(view)} does not lie inside ${describe(segment)}`);
  }
  return offset;
}
