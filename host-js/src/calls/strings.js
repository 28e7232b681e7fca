// c.string: NUL-terminated UTF-8.

import { badArgument } from '../base/checks.js';
import { segmentOf } from '../memory/recognise.js';
import { readString, roomForText, stringSizeIn, writeString } from '../module/strings.js';
import { utf8Length } from '../text/utf8.js';
import { Argument } from './call.js';
import { COUNTED, KEPT, MEASURED, NULLABLE } from './flags.js';
import { addressIn } from './pointers.js';

/** @import { Call } from './call.js' */

/**
 * Checks a string or a native segment. Returns the string itself if it needs no Argument.
 * @type {(call: Call, index: number, value: any, flags: number) => string | Argument}
 */
export function takeString(call, index, value, flags) {
  const isUsual = call.isQuick && !(flags & (KEPT | COUNTED)) && typeof value === 'string';
  return isUsual && !value.includes('\0') ? value : takeAnyString(call, index, value, flags);
}

/**
 * Unless it is MEASURED, a string gets its length as it is placed, which saves a pass over it.
 * @type {(call: Call, index: number, value: any, flags: number) => Argument}
 */
function takeAnyString(call, index, value, flags) {
  const argument = new Argument(call, index, value, flags);
  if (typeof value === 'string') {
    if (value.includes('\0')) badArgument('a C string', 'free of NUL', value);
    // Debug mode's guard starts right after the terminator.
    const isMeasured = flags & MEASURED || call.site.instance.debug !== null;
    if (isMeasured) argument.count = utf8Length(value);
    argument.size = isMeasured ? argument.count + 1 : roomForText(value);
  } else if (value !== null || !(flags & NULLABLE)) {
    const segment = segmentOf(value) ?? badArgument('it', 'a string', value);
    addressIn(call.store, segment);
    argument.hold(segment);
    argument.count = stringSizeIn(segment);
  }
  return argument;
}

/** @type {(call: Call, index: number, taken: string | Argument) => number} */
export function placeString(call, index, taken) {
  call.at = index;
  if (typeof taken !== 'string') return placeAnyString(taken);
  const room = roomForText(taken);
  const address = call.scratch.take(room) || call.reserve(room, 1);
  writeString(call, address, room, taken);
  return address;
}

/** @param {Argument} argument */
function placeAnyString(argument) {
  const { call, value, size } = argument;
  if (typeof value !== 'string') return argument.address;
  argument.address = call.reserve(size, 1, argument.flags & KEPT ? argument : undefined);
  argument.count = writeString(call, argument.address, size, value);
  return argument.address;
}

/**
 * The string that C points to. With a size in bytes, it needs no terminator.
 * @type {(call: Call, index: number, address: number, size?: number) => string | null}
 */
export function stringAt(call, index, address, size) {
  call.at = index;
  return readString(call.store, address, size);
}
