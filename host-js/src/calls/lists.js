// Arrays of pointers, with a NULL after the last. Each operation takes the operation to apply to
// one item.

import { badArgument } from '../base/checks.js';
import { fail, located } from '../base/errors.js';
import { POINTER } from '../base/pointers.js';
import { runFree } from '../module/postponed.js';
import { Argument } from './call.js';
import { ALONE, NULLABLE } from './flags.js';
import { copyOfList } from './objects.js';
import { checkEnough, checkShownSize } from './sizes.js';

/** @import { Call } from './call.js' */

/**
 * Checks and holds each item of a caller's array.
 * @param {Call} call
 * @param {number} index
 * @param {unknown} value
 * @param {number} flags of the list
 * @param {Function} take an item, and give its Argument or its address
 * @param {unknown} [a] and the others are that operation's own
 * @param {unknown} [b]
 * @param {unknown} [c]
 */
export function takeList(call, index, value, flags, take, a, b, c) {
  const list = new Argument(call, index, value, ALONE);
  if (value === null && flags & NULLABLE) return list;
  const items = Array.isArray(value) ? copyOfList(value) : badArgument('it', 'an array', value);
  let i = 0;
  try {
    for (; i < items.length; i++) items[i] = take(call, index, items[i], a, b, c);
  } catch (error) {
    throw located(error, `item ${i}`);
  }
  list.items = items;
  list.count = items.length;
  return list;
}

/** @type {(list: Argument, operation: Function, a?: unknown, b?: unknown) => void} */
export function eachItem({ items }, operation, a, b) {
  if (items === null) return;
  let i = 0;
  try {
    for (; i < items.length; i++) operation(items[i], a, b);
  } catch (error) {
    throw located(error, `item ${i}`);
  }
}

/**
 * Puts the address of each item in its place.
 * @type {(list: Argument, place: (call: Call, index: number, item: any) => number) => void}
 */
export function placeItems({ call, index, items }, place) {
  if (items === null) return;
  for (let i = 0; i < items.length; i++) items[i] = place(call, index, items[i]);
}

/** @type {(listOrItem: Argument, needed: number) => void} */
export const checkCountOf = ({ call, index, value, count }, needed) =>
  checkEnough(call, index, value, count, needed);

/** @param {Argument} item */
export const checkShownSizeOf = (item) => checkShownSize(item.call, item.index, item.value, item);

/**
 * Like `eachItem`, after C has run. Every output is copied back, even if an earlier one fails.
 * @type {typeof eachItem}
 */
export function collectItems({ call, items }, operation, a, b) {
  for (const [i, item] of items?.entries() ?? []) {
    try {
      operation(item, a, b);
    } catch (error) {
      call.note(located(error, `item ${i}`));
    }
  }
}

/**
 * Writes the pointers, once the items have been placed, and returns their address.
 * @param {Argument} list
 */
export function placeList({ call, index, items }) {
  if (items === null) return 0;
  call.at = index;
  const size = (items.length + 1) * POINTER.size;
  const address = call.reserve(size, POINTER.size);
  const data = call.store.dataTo(address + size);
  for (let i = 0; i < items.length; i++) {
    const item = items[i];
    data.setInt32(address + i * POINTER.size, typeof item === 'number' ? item : item.address, true);
  }
  data.setInt32(address + size - POINTER.size, 0);
  return address;
}

/**
 * Follows each pointer in an array from C: `count` of them, or those before a NULL.
 * @param {Call} call
 * @param {number} index
 * @param {number} address
 * @param {number | undefined} count
 * @param {Function | null} free for each pointer, whatever becomes of the others
 * @param {Function} follow one pointer
 * @param {unknown[]} operands that operation's own
 */
export function listAt(call, index, address, count, free, follow, ...operands) {
  const { instance } = call.site;
  const { store } = call;
  call.at = index;
  if (address === 0 && count !== 0)
    fail('argument', `${call.site.labelOf(index)} is NULL; declare it c.nullable`);
  const pointers = [];
  for (let at = address; pointers.length !== count; at += POINTER.size) {
    const pointer = store.dataTo(at + POINTER.size).getUint32(at, true);
    if (pointer === 0 && count === undefined) break;
    pointers.push(pointer);
  }
  const earlier = call.gain;
  call.gain = null;
  try {
    return pointers.map((pointer) => follow(call, index, pointer, ...operands));
  } finally {
    // If the call fails, the handles of an array are freed in the array's own order.
    let gain = /** @type {Call['gain']} */ (call.gain);
    for (call.gain = earlier; gain !== null; gain = gain.previous)
      call.gain = { state: gain.state, previous: call.gain };
    for (const pointer of pointers) if (free && pointer) runFree(instance, free, pointer);
  }
}
