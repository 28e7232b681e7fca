// c.text and c.outText: a string in any encoding. Where a length goes with it, it may hold NULs.

import { badArgument } from '../base/checks.js';
import { fail } from '../base/errors.js';
import { arrayName } from '../base/intrinsics.js';
import { segmentOf } from '../memory/recognise.js';
import { TextForm } from '../module/text-form.js';
import { copyIn, findBytes } from './buffers.js';
import { Argument } from './call.js';
import { ALONE, KEPT, NULLABLE, SIZED } from './flags.js';
import { addressIn } from './pointers.js';

/** @import { Call } from './call.js' */

/** @type {(encoding: import('../text/encodings.js').Encoding, inUnits: boolean) => TextForm} */
export const textForm = (encoding, inUnits) => new TextForm(encoding, inUnits);

/** @type {(call: Call, index: number, value: any, flags: number, form: TextForm) => Argument} */
export function takeText(call, index, value, flags, form) {
  const { store } = call;
  const argument = new Argument(call, index, value, flags | ALONE);
  const isSized = (flags & SIZED) !== 0;
  if (typeof value === 'string') argument.size = form.sizeOf(value, isSized);
  else if (isSized && arrayName(value) === 'Uint8Array') findBytes(argument, 1);
  else if (value !== null || !(flags & NULLABLE)) {
    addressIn(store, segmentOf(value) ?? badArgument('it', 'a string', value));
    findBytes(argument, form.unit);
    if (!isSized) argument.size = form.sizeAt(store, argument.origin, argument.size);
    if (argument.size < 0) fail('unterminated', 'the segment holds no NUL');
  }
  const { size } = argument;
  if (size % form.unit !== 0) badArgument('its size', `a multiple of ${form.unit}`, size);
  argument.count = size / form.step;
  return argument;
}

/** @type {(argument: Argument, form: TextForm) => number} */
export function placeText(argument, form) {
  const { call, value, size } = argument;
  if (value === null || argument.segment !== null) return argument.address;
  call.at = argument.index;
  const kept = argument.flags & KEPT ? argument : undefined;
  argument.address = call.reserve(size + form.unit, form.unit, kept);
  copyIn(argument);
  form.write(call.store, argument.address, size, typeof value === 'string' ? value : '');
  return argument.address;
}

/**
 * The text that C points to: of that length, or up to its terminator.
 * @type {(call: Call, index: number, address: number, form: TextForm, count?: number) => string | null}
 */
export function textAt(call, index, address, form, count) {
  call.at = index;
  return address === 0 ? null : form.read(call.store, address, count && count * form.step);
}

/**
 * The text that C has written into room of that length, up to its terminator.
 * @type {(call: Call, index: number, address: number, form: TextForm, room: number) => string}
 */
export function terminatedTextAt(call, index, address, form, room) {
  const { store } = call;
  call.at = index;
  const size = form.sizeAt(store, address, room * form.step);
  if (size < 0 && room > 0) fail('unterminated', 'C filled it, and left no room for a terminator');
  return form.read(store, address, Math.max(size, 0));
}
