// Room that a call makes for C to write in: for an out-value, a struct result, an allocated output or
// variadic arguments.

import { zero } from '../memory/arrays.js';

/** @import { Call } from './call.js' */

/**
 * Takes one block of the scratch for all the call's cells and structs of a fixed size, if it can. That
 * allocates nothing, and is much quicker than taking room for each (bench: generated/struct).
 * @type {(call: Call, size: number, alignment: number) => void}
 */
export function takeFixed(call, size, alignment) {
  call.fixed = alignment <= call.shared ? call.scratch.take(size) : 0;
}

/**
 * The address of zeroed room for a value, which is at an offset in that block if there is one.
 * @type {(call: Call, index: number, size: number, alignment: number, offset: number) => number}
 */
export function takeCell(call, index, size, alignment, offset) {
  call.at = index;
  const address = call.fixed === 0 ? call.reserve(size, alignment) : call.fixed + offset;
  zero(call.store, address, size);
  return address;
}

/** @type {(call: Call, index: number, size: number, alignment: number, count: number) => number} */
export function takeCells(call, index, size, alignment, count) {
  call.at = index;
  const address = call.reserve(size * count, alignment);
  zero(call.store, address, size * count);
  return address;
}

/**
 * The address of a cell that holds a pointer or a count.
 * @type {(call: Call, index: number, value: number) => number}
 */
export function placeWord(call, index, value) {
  call.at = index;
  const cell = (call.shared >= 4 && call.scratch.take(4)) || call.reserve(4, 4);
  dataOf(call, cell + 4).setUint32(cell, value, true);
  return cell;
}

/**
 * The bytes that a struct's reader or writer works on: the module's memory up to `end`, or the
 * buffer in which the call is staging a struct. They are valid until the caller's own code next
 * runs.
 * @type {(call: Call, end: number) => DataView}
 */
export function dataOf(call, end) {
  const { staged, store } = call;
  if (staged !== null) return staged;
  return end <= store.bytes.length ? store.data : store.dataTo(end);
}

/**
 * Writes one of the arguments after C's `...`.
 * @type {(call: Call, block: number, offset: number, setter: 'setInt32', value: any) => void}
 */
export function putVariadic(call, block, offset, setter, value) {
  dataOf(call, block + offset + 1)[setter](block + offset, value, true);
}
