// Strings that C may keep, though nothing says so.

import { retainedBy } from '../module/retained.js';
import { Block } from '../module/scratch.js';
import { utf8Length } from '../text/utf8.js';
import { placeWord } from './cells.js';
import { KEPT } from './flags.js';
import { queueOf } from './queue.js';
import { placeString, takeString } from './strings.js';

/** @import { Call } from './call.js' */

/** A longer string gets a block of its own. */
const LONGEST_SHARING = 256;

/**
 * Frees the copies that C has not kept, if no C is running. The C of an outer call may be in an import.
 * @param {Call} call
 * @param {boolean} [isNeeded] whether memory has run out. Otherwise enough copies must have been made.
 */
export function reclaim({ site: { instance }, used }, isNeeded) {
  const { retained } = instance;
  if (!retained || (retained.credit >= 0 && !isNeeded) || used > 0) return;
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
  call.at = index;
  if (typeof taken === 'string') return placeInChunk(call, index, taken);
  const { value, flags } = taken;
  taken.flags |= KEPT;
  if (typeof value === 'string' && call.shared !== 0 && !(flags & KEPT)) {
    taken.address = placeInChunk(call, index, value);
    taken.size = utf8Length(value) + 1;
  } else placeString(call, index, taken);
  const { loan } = taken;
  if (loan instanceof Block) {
    taken.loan = null;
    call.lend({ release: () => retainedBy(call.site.instance).add(loan) });
  }
  return taken.address;
}

/** @type {(call: Call, index: number, text: string) => number} */
function placeInChunk(call, index, text) {
  const address = retainedBy(call.site.instance).copy(text);
  // A scan finds this word until the call has ended.
  placeWord(call, index, address);
  return address;
}
