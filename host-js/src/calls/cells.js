// Room that a call makes for C to write in: for an out-value, a struct result, an allocated output or
// variadic arguments.

import { zero } from '../memory/arrays.js';

/** @import { Call } from './call.js' */

/**
 * The address of zeroed room for `count` values.
 * @type {(call: Call, index: number, size: number, alignment: number, count?: number) => number}
 */
export function takeCell(call, index, size, alignment, count = 1) {
  call.at = index;
  const address = call.reserve(size * count, alignment);
  zero(call.site.store, address, size * count);
  return address;
}

/**
 * What a struct's reader or writer works on: the module's memory up to `end`, or the bytes in which
 * the call is staging a struct. It is valid until the caller's own code next runs.
 * @type {(call: Call, end: number) => DataView}
 */
export const dataOf = (call, end) => call.staged ?? call.site.store.dataTo(end);

/**
 * Writes one of the arguments after C's `...`.
 * @type {(call: Call, block: number, offset: number, setter: 'setInt32', value: any) => void}
 */
export function putVariadic(call, block, offset, setter, value) {
  dataOf(call, block + offset + 1)[setter](block + offset, value, true);
}
