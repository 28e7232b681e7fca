// Numbers and booleans, which cross on the Wasm stack.

import { badArgument } from '../base/checks.js';
import { isI8, isI16, isI64, isU8, isU16, isU32, isU64 } from '../base/scalars.js';
import { NOWHERE } from './call.js';

/** @import { Call } from './call.js' */

/** @typedef {(call: Call, index: number, value: any) => void} Check */

/** @type {(call: Call, index: number, value: unknown, kind: string) => never} */
export function refuseScalar(call, index, value, kind) {
  call.at = index;
  badArgument('it', `${/[iu]64/.test(kind) ? 'a bigint ' : ''}of type ${kind}`, value);
}

// Each is written out, because closures of one source would share their type feedback.

/** @type {Check} */
export function checkI8(call, index, value) {
  if (!isI8(value)) refuseScalar(call, index, value, 'i8');
}

/** @type {Check} */
export function checkU8(call, index, value) {
  if (!isU8(value)) refuseScalar(call, index, value, 'u8');
}

/** @type {Check} */
export function checkI16(call, index, value) {
  if (!isI16(value)) refuseScalar(call, index, value, 'i16');
}

/** @type {Check} */
export function checkU16(call, index, value) {
  if (!isU16(value)) refuseScalar(call, index, value, 'u16');
}

/** The commonest check has its test written out, which leaves V8 more room to inline. @type {Check} */
export function checkI32(call, index, value) {
  if (typeof value !== 'number' || (value | 0) !== value) refuseScalar(call, index, value, 'i32');
}

/** @type {Check} */
export function checkU32(call, index, value) {
  if (!isU32(value)) refuseScalar(call, index, value, 'u32');
}

/** @type {Check} */
export function checkI64(call, index, value) {
  if (!isI64(value)) refuseScalar(call, index, value, 'i64');
}

/** @type {Check} */
export function checkU64(call, index, value) {
  if (!isU64(value)) refuseScalar(call, index, value, 'u64');
}

/** @type {Check} */
export function checkF32(call, index, value) {
  if (typeof value !== 'number') refuseScalar(call, index, value, 'f32');
}

/** @type {Check} */
export function checkF64(call, index, value) {
  if (typeof value !== 'number') refuseScalar(call, index, value, 'f64');
}

/** @type {Check} */
export function checkBool(call, index, value) {
  if (typeof value !== 'boolean') refuseScalar(call, index, value, 'bool');
}

/**
 * Returns the number for an enum's value, which may be given by name.
 * @type {(call: Call, index: number, value: unknown, layout: import('../layout/layout.js').Layout) => unknown}
 */
export function checkEnum(call, index, value, layout) {
  call.at = index;
  const number = layout._leaf?.check(call.store, value);
  call.at = NOWHERE;
  return number;
}

// Conversions of values from the Wasm stack. The bits above a narrow type's own may be anything.

/** @typedef {(raw: any) => any} Conversion */
/** @type {Conversion} */ export const toI8 = (raw) => (raw << 24) >> 24;
/** @type {Conversion} */ export const toU8 = (raw) => raw & 0xff;
/** @type {Conversion} */ export const toI16 = (raw) => (raw << 16) >> 16;
/** @type {Conversion} */ export const toU16 = (raw) => raw & 0xffff;
/** @type {Conversion} */ export const toU32 = (raw) => raw >>> 0;
/** @type {Conversion} */ export const toU64 = (raw) => BigInt.asUintN(64, raw);
/** @type {Conversion} */ export const toF32 = (raw) => Math.fround(raw);
/** @type {Conversion} */ export const toBool = (raw) => (raw & 0xff) !== 0;
/** A length, for a 64-bit parameter. @type {Conversion} */
export const toBigInt = (count) => BigInt(count);
