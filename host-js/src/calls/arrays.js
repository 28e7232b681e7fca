// Elements that C points to, copied out: the results of c.array and c.outArray.

import { fail } from '../base/errors.js';
import { ADDRESS_LIMIT, indexAt } from '../base/pointers.js';
import { newBytes } from '../memory/bulk.js';
import { findFunction } from '../module/functions.js';
import { protect } from '../module/protect.js';

/** @import { Scalar } from '../base/scalars.js' */
/** @import { Call } from './call.js' */

/** From this size up, allocating a copy may fail, so it uses the path that reports that. */
const LARGE = 0x1000000;

/**
 * Checks that elements lie in the module's memory, and returns all of the memory's bytes.
 * @type {(call: Call, index: number, address: number, size: number, alignment: number) => Uint8Array}
 */
export function checkArrayAt(call, index, address, size, alignment) {
  call.at = index;
  if (size >= ADDRESS_LIMIT) fail('overflow', `an array of ${size} bytes is too large`);
  if (address % alignment !== 0)
    fail('alignment', `address ${address} is not aligned to ${alignment}`);
  return call.store.bytesTo(address + size);
}

/**
 * A typed array of little-endian scalars, which may lie at any address.
 * @type {(call: Call, index: number, address: number, count: number, scalar: Scalar) => unknown}
 */
export function arrayAt(call, index, address, count, scalar) {
  const size = count * scalar.size;
  const bytes = checkArrayAt(call, index, address, size, 1);
  if (address % scalar.size === 0 && count < LARGE) {
    const start = indexAt(address, scalar.shift);
    return call.store.arrayOf(scalar).slice(start, start + count);
  }
  const copy = newBytes(size);
  copy.set(bytes.subarray(address, address + size));
  return new scalar.Type(copy.buffer);
}

/**
 * An array of other values, or a typed array of them if they are big-endian scalars.
 * @param {Call} call
 * @param {number} index
 * @param {number} address
 * @param {number} count
 * @param {import('./call.js').Element} element
 * @param {(call: Call, at: number, count: number) => unknown[]} readAll
 * @param {Scalar} [scalar]
 */
export function valuesAt(call, index, address, count, element, readAll, scalar) {
  checkArrayAt(call, index, address, count * element.size, element.alignment);
  const values = readAll(call, address, count);
  return scalar ? new scalar.Type(values) : values;
}

/**
 * The function that frees what C hands over.
 * @type {(site: import('./call.js').Site, free: unknown) => Function}
 */
export const freeFunction = ({ instance }, free) => findFunction(instance, free);

/**
 * Passes what C handed over to the function that frees it.
 * @type {(call: Call, index: number, free: Function, address: number) => void}
 */
export function freeOwned(call, index, free, address) {
  call.at = index;
  protect(call.recovery, free, address);
}
