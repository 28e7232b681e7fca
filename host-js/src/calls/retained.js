// Strings that C may keep, though nothing says so.

import { retainedBy } from '../module/retained.js';
import { Block } from '../module/scratch.js';
import { writeString } from '../module/strings.js';
import { KEPT } from './flags.js';
import { queueOf } from './queue.js';
import { placeString, takeString } from './strings.js';

/** @import { Argument, Call } from './call.js' */

/** A longer string gets a block of its own. */
const LONGEST_SHARING = 256;

/**
 * Frees the copies that C has not kept, if enough have been made and no C is running. A call that has
 * placed such a copy has also taken some of the scratch.
 * @param {Call} call which has placed nothing yet
 */
export function reclaim(call) {
  const { instance } = call.site;
  if (!instance.retained || instance.retained.credit >= 0 || call.used > 0) return;
  const queue = queueOf(instance);
  if (queue.callbacks === 0 && !queue.isRunning) instance.retained.sweep();
}

/** @type {typeof takeString} */
export function takeLasting(call, index, value, flags) {
  reclaim(call);
  return takeString(call, index, value, value?.length > LONGEST_SHARING ? flags | KEPT : flags);
}

/** @type {typeof placeString} */
export function placeLasting(call, index, taken) {
  if (typeof taken !== 'string') return placeInBlock(call, index, taken);
  call.at = index;
  const room = 3 * taken.length + 8;
  const address = call.scratch.take(room) || call.reserve(room, 1);
  return retainedBy(call.site.instance).copy(address, writeString(call, address, room, taken));
}

/** @type {(call: Call, index: number, argument: Argument) => number} */
function placeInBlock(call, index, argument) {
  argument.flags |= KEPT;
  const address = placeString(call, index, argument);
  const { loan } = argument;
  if (loan instanceof Block) {
    argument.loan = null;
    call.lend({ release: () => retainedBy(call.site.instance).add(loan) });
  }
  return address;
}
