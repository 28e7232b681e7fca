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
 * Frees the copies that C has not kept, if no C is running.
 * @param {Call} call
 * @param {boolean} [isNeeded] whether memory has run out. Otherwise enough copies must have been made.
 */
export function reclaim({ site: { instance } }, isNeeded) {
  const { retained } = instance;
  if (!retained || (retained.credit >= 0 && !isNeeded)) return;
  const queue = queueOf(instance);
  if (queue.callbacks === 0 && !queue.isRunning) retained.sweep(isNeeded);
}

/** @type {typeof takeString} */
export function takeLasting(call, index, value, flags) {
  reclaim(call);
  return takeString(call, index, value, value?.length > LONGEST_SHARING ? flags | KEPT : flags);
}

/** @type {typeof placeString} */
export function placeLasting(call, index, taken) {
  try {
    return place(call, index, taken);
  } catch {
    reclaim(call, true);
    return place(call, index, taken);
  }
}

/** @type {typeof placeString} */
function place(call, index, taken) {
  if (typeof taken !== 'string') return placeInBlock(call, index, taken);
  call.at = index;
  const room = 3 * taken.length + 8;
  const address = call.scratch.take(room) || call.reserve(room, 1);
  return retainedBy(call.site.instance).move(address, writeString(call, address, room, taken));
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
