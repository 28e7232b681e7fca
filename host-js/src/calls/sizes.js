// Size rules, and counts that come from C.

import { RECORD_LAYOUT } from '../base/brands.js';
import { toCount } from '../base/checks.js';
import { fail } from '../base/errors.js';
import { arrayLength, arrayName, arraySize } from '../base/intrinsics.js';
import { viewOf } from '../base/scalars.js';
import { failDetached, scalarOfArray } from '../memory/arrays.js';

/** @import { Call } from './call.js' */
/** @import { Taken } from './usual.js' */

/**
 * Applies a size rule to the declared parameters.
 * @type {(call: Call, index: number, rule: Function, ...values: unknown[]) => number}
 */
export function countBy(call, index, rule, ...values) {
  call.at = index;
  return toCount(rule(...values));
}

/** @type {(call: Call, index: number, value: unknown, count: number, needed: number) => void} */
export function checkEnough(call, index, value, count, needed) {
  if (count >= needed || value === null) return;
  call.at = index;
  fail('bounds', `it has ${count} elements, but ${needed} are needed`);
}

/**
 * Size rules read a buffer's own properties, so those must agree with the size that C receives.
 * @type {(call: Call, index: number, value: any, taken: Taken) => void}
 */
export function checkShownSize(call, index, value, taken) {
  const size = typeof taken === 'number' ? taken : taken.items ? -1 : (taken.size ?? taken._size);
  if (value === null || size < 0) return;
  call.at = index;
  const isArray = arrayName(value) !== undefined;
  if (isArray && arraySize(value) !== size) failDetached();
  const isTrue = isArray
    ? value.byteLength === size && value.length === arrayLength(value)
    : value.byteLength === size || value[RECORD_LAYOUT];
  if (!isTrue) fail('argument', `it has ${size} bytes, but shows a size rule another size`);
}

/**
 * A buffer as a rule sees it after C has run. If it is a view of the module's memory that a growth
 * has detached, this is a new view, since the rule may read its length.
 * @type {(value: any, taken: Taken) => unknown}
 */
export function shownAfter(value, taken) {
  if (typeof taken === 'number') return value;
  const { call, origin, size } = taken;
  const scalar = origin >= 0 && scalarOfArray(value);
  if (!scalar || value[0] !== undefined) return value;
  return viewOf(scalar.Type, call.store.currentBuffer(), origin, size / scalar.size);
}

/**
 * How many elements C wrote, by its result. A negative one is an error code, and so is one that
 * would be negative if its type were signed, such as (size_t)-1.
 * @type {(call: Call, index: number, result: number | bigint, room: number) => number}
 */
export function countWritten(call, index, result, room) {
  if (result <= room) return Math.max(Number(result), 0);
  if (result >= (typeof result === 'bigint' ? 2 ** 63 : 2 ** 31)) return 0;
  call.at = index;
  return fail('bounds', `C counted ${result} elements, in room for ${room}`);
}
