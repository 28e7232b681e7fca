// Checks that come from the command's guesses. Each error names the note that settles the question.

import { HANDLE_STATE } from '../base/brands.js';
import { fail } from '../base/errors.js';
import { segmentOf } from '../memory/recognise.js';
import { utf8Length } from '../text/utf8.js';

/** @import { Call } from './call.js' */

/**
 * Refuses an integer that looks like the length of a string or a segment, if it does not fit.
 * @param {Call} call
 * @param {number} index
 * @param {any} value
 * @param {number | bigint} length
 * @param {number} unit the bytes of an element
 * @param {string} note
 */
export function checkLength(call, index, value, length, unit, note) {
  // Libraries take a negative length to mean "up to the terminator", also when its type is unsigned.
  if (length < 0 || length >= (typeof length === 'bigint' ? 2 ** 63 : 2 ** 31)) return;
  const isText = typeof value === 'string';
  if (isText && length < value.length) return;
  const size = isText ? utf8Length(value) + 1 : (segmentOf(value)?._size ?? Infinity);
  const count = Number(length);
  const advice = `write the note ${note}`;
  call.at = index;
  if (count * unit > size)
    fail(
      'bounds',
      `it has ${isText ? size - 1 : size} bytes, but seems to be given a length of ${count}; ${advice}`,
    );
  if (isText && count === value.length && count !== size - 1)
    fail(
      'argument',
      `it has ${size - 1} bytes, but seems to be given its ${count} characters as its length; ${advice}`,
    );
}

/**
 * Closes the argument of a function that looks like a destructor. A record in an arena stays open.
 * @type {(call: Call, value: any, note: string) => void}
 */
export function closeDestroyed(call, value, note) {
  const how = `was passed to ${call.site.name}, which seems to free it; if it does not, write the note ${note}`;
  const segment = segmentOf(value);
  const object = segment ? segment._life.owner : value?.[HANDLE_STATE];
  if (object?.isFreed !== false || (segment && segment._address !== object.address)) return;
  object.retireAliases?.();
  object.freed(how);
  object.kept?.letGo(object, false);
}
