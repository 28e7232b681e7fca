// A string that a callback returns. C may use it after the callback, so its copy stays for as long as
// the module's memory points into it.

import { badArgument } from '../base/checks.js';
import { fail } from '../base/errors.js';
import { fromWasm } from '../base/pointers.js';
import { RESULT } from '../calls/call.js';
import { checkPointer } from '../calls/pointers.js';
import { retainedBy } from '../module/retained.js';
import { Block } from '../module/scratch.js';
import { writeString } from '../module/strings.js';
import { utf8Length } from '../text/utf8.js';

/** @import { Call } from '../calls/call.js' */
/** @import { Instance } from '../module/instance.js' */

/** @type {(instance: Instance, size: number) => number} */
function retainedRoom(instance, size) {
  const block = new Block(instance, size, 1);
  retainedBy(instance).add(block);
  return block.address;
}

/** @type {(instance: Instance, size: number) => number} */
const roomOfC = (instance, size) =>
  instance.malloc(size) || fail('memory', `the module has no room for ${size} bytes`);

/**
 * @param {Call} call
 * @param {unknown} value
 * @param {boolean} [isOwned] whether C frees the string, so that it must come from malloc
 */
export function answerString(call, value, isOwned) {
  call.at = RESULT;
  if (typeof value !== 'string') return fromWasm(checkPointer(call, RESULT, value));
  if (value.includes('\0')) badArgument('a C string', 'free of NUL', value);
  const size = utf8Length(value) + 1;
  const address = (isOwned ? roomOfC : retainedRoom)(call.site.instance, size);
  writeString(call, address, size, value);
  return address;
}
