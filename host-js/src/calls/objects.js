// A buffer of structs that is passed as plain objects: one, or an array of them. Each operation
// ignores any other buffer, whether it was taken as an Argument or as a size.

import { badArgument } from '../base/checks.js';
import { show } from '../base/errors.js';
import { newBytes } from '../memory/bulk.js';
import { segmentOf } from '../memory/recognise.js';
import { placeBuffer } from './buffers.js';
import { Argument } from './call.js';
import { ALONE, KEPT, READS } from './flags.js';
import { stage } from './structs.js';
import { placeArray, takeElements } from './usual.js';

/** @import { Call } from './call.js' */
/** @import { Writer } from './structs.js' */

/** @typedef {(call: Call, at: number, objects: any[], count: number) => void} Assigner */

/** @param {unknown} value */
function isObjects(value) {
  if (Array.isArray(value)) return true;
  if (typeof value !== 'object' || value === null || ArrayBuffer.isView(value)) return false;
  if (segmentOf(value)) return false;
  return Object.getPrototypeOf(value) === Object.prototype || show(value) === 'Object';
}

/**
 * A caller's array as it is now, read by its indices, so that nobody can change it during the call.
 * @param {unknown[]} array
 */
export const copyOfList = (array) => /** @type {unknown[]} */ ([]).concat(array);

/**
 * Like `takeElements`, to which it passes any value that is not plain objects.
 * @type {typeof takeElements}
 */
export function takeObjects(call, index, value, flags, scalar, element) {
  if (!isObjects(value)) return takeElements(call, index, value, flags, scalar, element);
  const argument = new Argument(call, index, value, flags);
  argument.element = element ?? scalar;
  argument.items = [];
  return argument;
}

/**
 * Lists the objects. If C will not read them, this is their only check.
 * @param {Argument} argument
 */
export function listObjects(argument) {
  if (!argument.items) return null;
  const { call, value } = argument;
  call.at = argument.index;
  const objects = Array.isArray(value) ? copyOfList(value) : [value];
  for (const item of argument.flags & READS ? [] : objects) {
    if (typeof item !== 'object' || !item || Array.isArray(item) || ArrayBuffer.isView(item))
      badArgument('a struct', 'an object', item);
  }
  argument.items = objects;
  argument.count = objects.length;
  argument.size = objects.length * argument.element.size;
  return objects;
}

/** Whether an argument needs no copy but the one that the scratch would give it. @param {Argument} argument */
function hasOwnCopy(argument) {
  const { call, value, flags } = argument;
  for (let other = flags & ALONE ? null : call.last; other; other = other.previous)
    if (other !== argument && other.value === value) return false;
  return !(flags & KEPT);
}

/**
 * Lists the objects, and reads and checks their members.
 * @type {(argument: Argument, writeAll: Writer) => void}
 */
export function readObjects(argument, writeAll) {
  const objects = listObjects(argument);
  if (objects === null) return;
  const { call, size, element } = argument;
  if (element.alignment <= call.shared && hasOwnCopy(argument))
    argument.address = call.scratch.take(size);
  if (argument.address === 0) stage(argument, newBytes(size), writeAll, objects);
  else writeAll(call, argument.address, objects);
}

/**
 * Like `placeArray`. Objects do not go through that function, because the engine would then stop
 * specialising it for typed arrays.
 * @type {typeof placeArray}
 */
export const placeObjects = (call, index, value, taken, read) =>
  taken.items ? placeBuffer(taken) : placeArray(call, index, value, taken, read);

/**
 * Sets the members of the caller's objects to what C wrote.
 * @type {(argument: Argument, assignAll: Assigner, count?: number) => void}
 */
export function assignObjects(argument, assignAll, count = argument.count) {
  const { call, items } = argument;
  if (!items) return;
  call.at = argument.index;
  assignAll(call, argument.address, items, count);
}

/**
 * Sets an object's members to those of a value. A plain assignment would not create one named
 * `__proto__`.
 * @type {(object: any, members: object) => void}
 */
export function assignMembers(object, members) {
  for (const [name, value] of Object.entries(members)) {
    if (name !== '__proto__' || segmentOf(object)) object[name] = value;
    else {
      const property = { value, writable: true, enumerable: true, configurable: true };
      Object.defineProperty(object, name, property);
    }
  }
}
