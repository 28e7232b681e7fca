// What a callback is lent: memory that is `closed` once its handler has returned.

import { toCount } from '../base/checks.js';
import { fail } from '../base/errors.js';
import { NULLABLE, WRITES } from '../calls/flags.js';
import { Life } from '../memory/life.js';
import { Segment } from '../memory/segment.js';

/** @import { Upcall } from './upcall.js' */

/** @param {Upcall} call */
export function lentLife(call) {
  call.lent ??= new Life(call.store);
  return call.lent;
}

/** A length that C has given with a buffer. @param {unknown} given */
export const givenCount = (given) => toCount(given);

/** @type {(call: Upcall, index: number, address: number, flags: number, size: number, count?: number) => Segment | null} */
export function lentBufferAt(call, index, address, flags, size, count = 1) {
  if (address === 0 && flags & NULLABLE) return null;
  if (address === 0 && count > 0)
    fail('argument', `${call.site.labelOf(index)} is NULL; declare it c.nullable`);
  call.store.bytesTo(address + count * size);
  return new Segment(lentLife(call), address, count * size, !(flags & WRITES));
}
