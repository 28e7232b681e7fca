// The fast paths for a buffer parameter. For a typed array of the declared type, the operations
// keep only its size, and for a native segment only the segment. For anything else they keep an
// Argument, and buffers.js does the work.

import { arrayName, arraySet } from '../base/intrinsics.js';
import { copyArrayIn, outsideArraySize, zero } from '../memory/arrays.js';
import { segmentOf } from '../memory/recognise.js';
import { LINE } from '../module/scratch.js';
import { copyArrayOut, copyBack, placeBuffer, takeBuffer, zeroBuffer } from './buffers.js';
import { ALONE, KEPT, WRITES } from './flags.js';

/** @import { Scalar } from '../base/scalars.js' */
/** @import { Call, Element } from './call.js' */

/** @typedef {any} Taken a size, a Segment or an Argument */

/**
 * An array that is passed twice has one copy, which requires an Argument for each.
 * @type {(call: Call, ...buffers: unknown[]) => void}
 */
export function noteRepeats(call, ...buffers) {
  for (let i = 1; i < buffers.length; i++)
    for (let j = 0; j < i; j++) if (buffers[i] === buffers[j]) call.isQuick = false;
}

/**
 * Takes a buffer of plain scalars that C does not keep.
 * @type {(call: Call, index: number, value: any, flags: number, scalar: Scalar) => Taken}
 */
export const takeArray = (call, index, value, flags, scalar) =>
  (call.isQuick === true &&
    arrayName(value) === scalar.arrayName &&
    outsideArraySize(call.store, value)) ||
  takeOther(call, index, value, flags, scalar, scalar);

/** @type {(call: Call, index: number, value: any, flags: number, scalar: Scalar, element: Element) => Taken} */
const takeOther = (call, index, value, flags, scalar, element) =>
  (call.isQuick && segmentOf(value)?._holdFor(call, flags & WRITES, element)) ||
  takeBuffer(call, index, value, flags, scalar, element);

/**
 * Takes any buffer.
 * @type {(call: Call, index: number, value: any, flags: number, scalar: Scalar, element?: Element) => Taken}
 */
export function takeElements(call, index, value, flags, scalar, element = scalar) {
  if (flags & (KEPT | ALONE)) return takeBuffer(call, index, value, flags, scalar, element);
  const size =
    call.isQuick && arrayName(value) === scalar.arrayName && outsideArraySize(call.store, value);
  if (size && size % element.size === 0 && element.alignment <= LINE) return size;
  return takeOther(call, index, value, flags, scalar, element);
}

/**
 * Returns the address for C.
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

/** V8 copies a short array faster than it fills one (bench: calls/sized-output). */
const ZEROS = /* @__PURE__ */ new Uint8Array(1024);

/** A view of the start of ZEROS for each size that has been needed. @type {Uint8Array[]} */
const zeros = /* @__PURE__ */ Array(1024);

/** @type {(call: Call, taken: Taken, address: number) => void} */
export function zeroArray({ store }, taken, address) {
  if (typeof taken !== 'number') return zeroBuffer(taken);
  if (taken >= zeros.length) return zero(store, address, taken);
  zeros[taken] ??= ZEROS.subarray(0, taken);
  arraySet(store.bytesTo(address + taken), zeros[taken], address);
}

/**
 * Copies back what C wrote: all of it, or `count` elements of `unit` bytes.
 * @type {(call: Call, index: number, value: unknown, taken: Taken, address: number, scalar: Scalar, count?: number, unit?: number) => void}
 */
export function returnArray(call, index, value, taken, address, scalar, count, unit) {
  if (typeof taken !== 'number') return copyBack(taken, count);
  call.at = index;
  copyArrayOut(
    call,
    scalar,
    address,
    count === undefined ? taken : count * /** @type {number} */ (unit),
    value,
  );
}

/**
 * An argument's length, as it is passed to C.
 * @type {(taken: Taken, unit?: number) => number}
 */
export const countOf = (taken, unit) =>
  typeof taken === 'number' ? taken / (unit ?? 1) : (taken.count ?? taken._size / (unit ?? 1));
