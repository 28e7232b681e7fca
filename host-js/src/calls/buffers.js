// c.in, c.out and c.inout: a pointer to elements. A native segment is passed by address, and
// anything else as a copy. For a parameter, usual.js runs first and handles the common cases.

import { badArgument } from '../base/checks.js';
import { arrayName, arraySet } from '../base/intrinsics.js';
import { U8 } from '../base/scalars.js';
import { copyArrayIn, failDetached, locate, zero } from '../memory/arrays.js';
import { segmentOf } from '../memory/recognise.js';
import { Argument } from './call.js';
import { ALONE, COUNTED, KEPT, NULLABLE, READS, WRITES } from './flags.js';
import { addressIn } from './pointers.js';

/** @import { Scalar } from '../base/scalars.js' */
/** @import { Call, Element } from './call.js' */

/** @type {(name: string, size: number, alignment: number, takesBytes: boolean) => Element} */
export const elementOf = (name, size, alignment, takesBytes) => ({
  name,
  size,
  alignment,
  takesBytes,
});

/**
 * Finds the bytes of a segment, a buffer or a view. A view of the module's own memory is recorded
 * by its address, since growth would detach it.
 * @type {(argument: Argument, alignment: number) => void}
 */
export function findBytes(argument, alignment) {
  const { value, flags, call } = argument;
  const { store } = call;
  const segment = segmentOf(value);
  const home = segment?._life.store;
  if (segment) {
    if (home?.memory) addressIn(store, segment);
    segment._check((flags & WRITES) !== 0, home === store ? alignment : 1);
    argument.hold(segment);
    if (home === store) return;
  }
  const [buffer, offset, size] =
    segment && home ? [home.buffer, segment._address, segment._size] : locate(value);
  argument.size = size;
  if (buffer === store.memory?.buffer) argument.origin = offset;
  else argument.array = new Uint8Array(buffer, offset, size);
}

/**
 * Checks a buffer, takes its size, and holds its memory.
 * @param {Call} call
 * @param {number} index
 * @param {any} value
 * @param {number} flags
 * @param {Scalar} scalar what a typed array of the elements holds
 * @param {Element} element the scalar, or more than that
 */
export function takeBuffer(call, index, value, flags, scalar, element) {
  const argument = new Argument(call, index, value, flags);
  argument.element = element;
  if (value === null && flags & NULLABLE) return argument;
  findBytes(argument, element.alignment);
  const given = (!argument.segment && arrayName(value)?.replace('Clamped', '')) || scalar.arrayName;
  if (given !== scalar.arrayName && !(given === U8.arrayName && element.takesBytes))
    badArgument('it', `a buffer of ${element.name}`, value);
  const { size } = argument;
  if (size % element.size !== 0) badArgument('its size', `a multiple of ${element.size}`, size);
  argument.count = size / element.size;
  return argument;
}

/**
 * Whether the caller passed a native segment, and not a view or bytes elsewhere.
 * @param {Argument} argument
 */
export const isNative = ({ segment, call }) => segment?._life.store === call.store;

/**
 * Whether a view of the module's memory can be passed by address. The view must behave as a copy
 * would, so it is copied wherever the difference could show.
 * @param {Argument} argument
 */
function isViewInPlace({ call, value, flags, origin, size, element }) {
  if (flags & (KEPT | COUNTED | ALONE) || call.isAsync || origin % element.alignment) return false;
  // A segment that is held without an Argument may overlap it.
  if (call.held !== null) return false;
  for (let other = call.last; other !== null; other = other.previous) {
    const isApart =
      other.origin < 0 || other.origin >= origin + size || other.origin + other.size <= origin;
    if (!isApart && other.value !== value && (flags | other.flags) & WRITES) return false;
  }
  return true;
}

/**
 * An array that is passed twice has one copy. Returns the address of the earlier copy, or 0.
 * @param {Argument} argument
 */
function twinCopy({ previous, value, flags, size, element }) {
  if (flags & (KEPT | ALONE)) return 0;
  for (let other = previous; other !== null; other = other.previous) {
    const { address } = other;
    const isSame = other.value === value && other.size === size && !(other.flags & ALONE);
    if (isSame && address !== other.origin && address % element.alignment === 0) return address;
  }
  return 0;
}

/**
 * Returns the address for C, after copying in a buffer that lies outside the module.
 * @param {Argument} argument
 */
export function placeBuffer(argument) {
  const { call, flags, origin } = argument;
  if (argument.value === null || argument.address !== 0) return argument.address;
  call.at = argument.index;
  if (origin >= 0 && (isNative(argument) || isViewInPlace(argument))) argument.address = origin;
  else {
    argument.address =
      (argument.previous !== null && twinCopy(argument)) ||
      call.reserve(argument.size, argument.element.alignment, flags & KEPT ? argument : undefined);
    if (flags & READS) copyIn(argument);
  }
  return argument.address;
}

/** @param {Argument} argument one that has room for its copy */
export function copyIn({ call, address, size, array, origin }) {
  const { store } = call;
  if (array !== null) copyArrayIn(store, U8, address, size, array);
  else if (origin >= 0) store.bytesTo(address + size).copyWithin(address, origin, origin + size);
}

/**
 * Zeroes an output, unless it is a native segment or is also passed as an input. This comes after
 * every input is placed, so that the output is still in the cache when C writes it.
 * @param {Argument} argument
 */
export function zeroBuffer(argument) {
  if (!argument.value || isNative(argument)) return;
  const { call, value, address } = argument;
  for (let other = argument.flags & ALONE ? null : call.last; other; other = other.previous)
    if (other.value === value && other.address === address && other.flags & READS) return;
  zero(call.store, address, argument.size);
}

/**
 * Copies what C wrote back to the caller's bytes.
 * @param {Argument} argument
 * @param {number} [count] of elements, if not all
 */
export function copyBack(argument, count = argument.count) {
  if (!argument.value || argument.items || argument.address === argument.origin) return;
  const { call, address, array, origin } = argument;
  const size = count * argument.element.size;
  call.at = argument.index;
  if (array !== null) copyArrayOut(call, U8, address, size, array);
  else call.store.bytesTo(address + size).copyWithin(origin, address, address + size);
}

/** @type {(call: Call, scalar: Scalar, address: number, size: number, array: unknown) => void} */
export function copyArrayOut(call, scalar, address, size, array) {
  const view = call.scratch.output.over(call.store, scalar, address, size >>> scalar.shift);
  try {
    arraySet(array, view);
  } catch {
    failDetached();
  }
}
