// The memory that is lent to a callback, which is `closed` once its handler has returned.
//
// If V8 can inline all of a callback's operations and its handler, it allocates neither the life nor
// the segments, which almost halves the time. A handler with one access only just fits, so check
// any addition to these operations with the benchmark (calls/callback).

import { toCount } from '../base/checks.js';
import { fail } from '../base/errors.js';
import { NULLABLE, WRITES } from '../calls/flags.js';
import { Life } from '../memory/life.js';
import { Segment } from '../memory/segment.js';

/** @import { Upcall } from './upcall.js' */

/** The explanation in the error for a later use of a segment that was lent to a callback. */
const RETURNED = 'the callback that was lent this segment has returned';

/** @param {Upcall} call */
export const lentLife = (call) => new Life(call.store, null, null);

/**
 * Closes the memory that was lent to the handler, and the handles that live within it.
 * @type {(call: Upcall, life: Life | null) => void}
 */
export function endLoan(call, life) {
  if (life === null) return;
  life.end(RETURNED);
  if (life.owned !== null || life.watched !== null) endDependants(call, life);
}

/** @type {(call: Upcall, life: Life) => void} */
function endDependants(call, { owned, watched }) {
  for (const memory of watched ?? []) {
    if (memory.isFreed) continue;
    endLoan(call, memory.life);
    memory.freed(RETURNED);
  }
  owned?.retire();
}

/** A length that C has passed with a buffer. @param {unknown} given */
export const givenCount = (given) => toCount(given);

/** @type {(call: Upcall, index: number, address: number, flags: number, life: Life, unit: number, count: number) => Segment | null} */
export function lentBufferAt(call, index, address, flags, life, unit, count) {
  if (flags & NULLABLE && address === 0) return null;
  const size = count * unit;
  if (address === 0 || address + size > call.store.bytes.length)
    checkLent(call, index, address, size);
  return new Segment(life, address, size, !(flags & WRITES));
}

/**
 * Checks a buffer that is NULL, or lies past the memory as it was last seen.
 * @type {(call: Upcall, index: number, address: number, size: number) => void}
 */
function checkLent(call, index, address, size) {
  if (address === 0 && size > 0)
    fail('argument', `${call.site.labelOf(index)} is NULL; declare it c.nullable`);
  call.store.bytesTo(address + size);
}
