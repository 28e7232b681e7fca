// The operations of a buffer that is a parameter. Usually it is a typed array of its own type, and all
// that they keep is its size; or it is a native segment, and they keep that. For anything else they keep
// an Argument, and buffers.js does the work.

import { arrayName } from '../base/intrinsics.js';
import { copyArrayIn, outsideArraySize, zero } from '../memory/arrays.js';
import { segmentOf } from '../memory/recognise.js';
import { LINE } from '../module/scratch.js';
import { copyArrayOut, copyBack, placeBuffer, takeBuffer, zeroBuffer } from './buffers.js';
import { ALONE, KEPT, WRITES } from './flags.js';

/** @import { Scalar } from '../base/scalars.js' */
/** @import { Call, Element } from './call.js' */

/** @typedef {any} Taken a size, a Segment or an Argument */

/**
 * One array that is passed twice has one copy, which takes an Argument for each.
 * @type {(call: Call, ...buffers: unknown[]) => void}
 */
export function noteRepeats(call, ...buffers) {
  for (let i = 1; i < buffers.length; i++)
    for (let j = 0; j < i; j++) if (buffers[i] === buffers[j]) call.isQuick = false;
}

/** @type {(call: Call, index: number, value: any, flags: number, scalar: Scalar, element?: Element) => Taken} */
export const takeArray = (call, index, value, flags, scalar, element) =>
  (element === undefined && usualSize(call, value, flags, scalar)) ||
  takeOther(call, index, value, flags, scalar, element ?? scalar);

/** @type {(call: Call, value: unknown, flags: number, scalar: Scalar) => number | false} */
const usualSize = (call, value, flags, scalar) =>
  call.isQuick &&
  !(flags & (KEPT | ALONE)) &&
  arrayName(value) === scalar.arrayName &&
  outsideArraySize(call.store, value);

/** @type {(call: Call, index: number, value: any, flags: number, scalar: Scalar, element: Element) => Taken} */
function takeOther(call, index, value, flags, scalar, element) {
  const size = usualSize(call, value, flags, scalar);
  if (size && size % element.size === 0 && element.alignment <= LINE) return size;
  const isQuick = call.isQuick && !(flags & (KEPT | ALONE));
  return (
    (isQuick && segmentOf(value)?._holdFor(call, flags & WRITES, element)) ||
    takeBuffer(call, index, value, flags, scalar, element)
  );
}

/**
 * Gives the address for C.
 * @type {(call: Call, index: number, value: unknown, taken: Taken, read?: Scalar) => number} `read`
 *   is given if C reads it
 */
export function placeArray(call, index, value, taken, read) {
  if (typeof taken !== 'number') return taken._address ?? placeBuffer(taken);
  call.at = index;
  const { scratch, store } = call;
  const address = scratch.take(taken) || call.reserve(taken, 1);
  if (read !== undefined) copyArrayIn(store, read, address, taken, value);
  return address;
}

/** @type {(call: Call, taken: Taken, address: number) => void} */
export const zeroArray = (call, taken, address) =>
  typeof taken === 'number' ? zero(call.store, address, taken) : zeroBuffer(taken);

/**
 * Copies back what C wrote: all of it, or `count` elements of `unit` bytes.
 * @type {(call: Call, index: number, value: unknown, taken: Taken, address: number, scalar: Scalar, count?: number, unit?: number) => void}
 */
export function returnArray(call, index, value, taken, address, scalar, count, unit = 1) {
  if (typeof taken !== 'number') return copyBack(taken, count);
  call.at = index;
  copyArrayOut(call, scalar, address, count === undefined ? taken : count * unit, value);
}

/**
 * An argument's length, as C is told it.
 * @type {(taken: Taken, unit?: number) => number}
 */
export const countOf = (taken, unit = 1) =>
  typeof taken === 'number' ? taken / unit : (taken.count ?? taken._size / unit);
