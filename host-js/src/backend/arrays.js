// The operations that pass a pointer to segments or arenas, to C or to a callback.

import { badArgument } from '../base/checks.js';
import { lentBufferAt } from '../callbacks/lent.js';
import { elementOf } from '../calls/buffers.js';
import { Argument } from '../calls/call.js';
import { ALONE, NULLABLE, READS, WRITES } from '../calls/flags.js';
import { planObjects, readerOf, replanObjects } from '../calls/layouts.js';
import { sequenceOf } from '../members/groups.js';

/** @import { Upcall } from '../callbacks/upcall.js' */
/** @import { Call } from '../calls/call.js' */
/** @import { Layout } from '../layout/layout.js' */
/** @import { Life } from '../memory/life.js' */

/**
 * Checks an array. If C does not read it, only its length matters.
 * @type {(call: Call, index: number, value: any, flags: number, layout: Layout) => Argument}
 */
export function takeValues(call, index, value, flags, layout) {
  const { kind, byteLength, alignment } = layout;
  const argument = new Argument(call, index, value, flags | ALONE);
  argument.element = elementOf(kind, byteLength, alignment, false);
  if (value === null && flags & NULLABLE) return argument;
  if (!Array.isArray(value)) badArgument('it', `an array of ${kind}s`, value);
  if (flags & WRITES && !Object.isExtensible(value))
    badArgument('it', 'an array that can be changed', value);
  // Asynchronous calls track each other's outputs by the array itself, because its items are
  // replaced.
  argument.items = [value];
  argument.count = value.length;
  argument.size = value.length * byteLength;
  return argument;
}

/**
 * The same for one value, or null.
 * @type {(call: Call, index: number, value: unknown, layout: Layout) => Argument}
 */
export const takeValue = (call, index, value, layout) =>
  takeValues(call, index, value === null ? null : [value], READS | NULLABLE, layout);

/**
 * Checks each item, for `storePlanned` to write.
 * @type {(argument: Argument, layout: Layout) => void}
 */
export function planValues(argument, layout) {
  const { items } = argument;
  planObjects(argument, layout);
  argument.items = items;
}

/**
 * Writes the items again, once an earlier call has replaced them.
 * @type {(argument: Argument, layout: Layout) => void}
 */
export function replanValues(argument, layout) {
  argument.items = Array.from({ length: argument.count }, (_, i) => argument.value[i]);
  replanObjects(argument, layout);
}

/**
 * Replaces the items of the caller's array with what C has left. If one cannot be read, none is replaced.
 * @type {(argument: Argument, layout: Layout, count?: number) => void}
 */
export function assignValues(argument, layout, count = argument.count) {
  const { call, value, address } = argument;
  if (value === null) return;
  call.at = argument.index;
  const read = readerOf(layout);
  const values = Array.from({ length: count }, (_, i) =>
    read(call, address + i * layout.byteLength),
  );
  for (let i = 0; i < count; i++) value[i] = values[i];
}

/**
 * The live array that a callback is lent.
 * @type {(call: Upcall, index: number, address: number, flags: number, life: Life, layout: Layout, count?: number) => unknown}
 */
export function lentValuesAt(call, index, address, flags, life, layout, count = 1) {
  const bytes = lentBufferAt(call, index, address, flags, life, layout.byteLength, count);
  return bytes && sequenceOf(layout, count)._record(bytes, 0);
}
