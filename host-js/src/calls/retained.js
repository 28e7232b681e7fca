// Strings that C may keep, though nothing says so.

import { postpone } from '../module/postponed.js';
import { Chore } from '../module/recovery.js';
import { retainedBy } from '../module/retained.js';
import { Block } from '../module/scratch.js';
import { utf8Length } from '../text/utf8.js';
import { placeWord } from './cells.js';
import { KEPT } from './flags.js';
import { queueOf } from './queue.js';
import { placeString, takeString } from './strings.js';

/** @import { Instance } from '../module/instance.js' */
/** @import { Call } from './call.js' */

/** A longer string gets a block of its own. */
const LONGEST_SHARING = 256;

/**
 * Frees the copies that C has not kept, and returns true, if no C is running.
 * @param {Instance} instance
 * @param {number} used the scratch of the calls further out, whose C may be in an import
 * @param {boolean} [isNeeded] whether memory has run out
 */
function sweep(instance, used, isNeeded) {
  const queue = queueOf(instance);
  if (used > 0 || queue.callbacks > 0 || queue.isRunning) return false;
  retainedBy(instance).sweep(isNeeded);
  return true;
}

/**
 * Scans when the outermost call ends, if enough copies have been made.
 * @param {Call} call
 */
export function reclaimLater({ site: { instance } }) {
  const { retained, scratch } = instance;
  if (!retained || retained.credit >= 0 || retained.isDue) return;
  retained.isDue = true;
  postpone(instance, new Chore(() => (retained.isDue = !sweep(instance, scratch.used))));
}

/**
 * The same, but at once if no C is running.
 * @param {Call} call
 */
export function reclaim(call) {
  const { instance } = call.site;
  const { retained } = instance;
  if (retained && retained.credit < 0 && !sweep(instance, call.used)) reclaimLater(call);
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
    sweep(call.site.instance, call.used, true);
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
