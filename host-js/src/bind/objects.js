// Arguments that are given as arrays: structs as plain objects, and the items of lists.

import { badArgument } from '../base/checks.js';
import { show } from '../base/errors.js';
import { segmentOf } from '../memory/segment.js';

/**
 * Whether a value is structs as plain objects, one or an array, and not their bytes.
 * @param {unknown} value
 */
export function isObjects(value) {
  if (Array.isArray(value)) return true;
  if (typeof value !== 'object' || value === null || ArrayBuffer.isView(value)) return false;
  if (segmentOf(value)) return false;
  return Object.getPrototypeOf(value) === Object.prototype || show(value) === 'Object';
}

/**
 * Those objects, in a list that nobody else can change during the call.
 * @param {any} value
 * @param {boolean} isRead whether their members will be read, which checks them
 * @returns {any[]}
 */
export function listObjects(value, isRead) {
  const objects = Array.isArray(value) ? copyOfList(value) : [value];
  for (let i = 0; !isRead && i < objects.length; i++) {
    const item = objects[i];
    if (
      typeof item !== 'object' ||
      item === null ||
      Array.isArray(item) ||
      ArrayBuffer.isView(item)
    ) {
      badArgument('a struct', 'an object', item);
    }
  }
  return objects;
}

/**
 * A caller's array as it is now, read by its indices.
 * @param {unknown[]} array
 */
export function copyOfList(array) {
  const copy = new Array(array.length);
  for (let i = 0; i < copy.length; i++) copy[i] = array[i];
  return copy;
}
