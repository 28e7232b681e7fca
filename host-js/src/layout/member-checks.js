// The checks of a scalar that is written to memory, as a member of that name or else by itself. Each
// gives the number to store. Layouts use them, and so do the writers that are printed for structs.

import { RECORD_LAYOUT } from '../base/brands.js';
import { badMember } from '../base/checks.js';
import { fromWasm, isAddress } from '../base/pointers.js';
import { isI8, isI16, isI32, isI64, isU8, isU16, isU32, isU64 } from '../base/scalars.js';
import { callbackOf, segmentOf } from '../memory/recognise.js';

/** @typedef {(value: any, name?: string) => any} MemberCheck */

/** @type {(kind: string, value: unknown, name?: string) => never} */
export const refuseMember = (kind, value, name) =>
  badMember(name, `a ${/[iu]64/.test(kind) ? 'bigint' : 'number'} that fits ${kind}`, value);

// Each is written out, because closures of one source would share their type feedback.

/** @type {MemberCheck} */
export const i8Member = (value, name) => (isI8(value) ? value : refuseMember('i8', value, name));
/** @type {MemberCheck} */
export const u8Member = (value, name) => (isU8(value) ? value : refuseMember('u8', value, name));
/** @type {MemberCheck} */
export const i16Member = (value, name) => (isI16(value) ? value : refuseMember('i16', value, name));
/** @type {MemberCheck} */
export const u16Member = (value, name) => (isU16(value) ? value : refuseMember('u16', value, name));
/** @type {MemberCheck} */
export const i32Member = (value, name) => (isI32(value) ? value : refuseMember('i32', value, name));
/** @type {MemberCheck} */
export const u32Member = (value, name) => (isU32(value) ? value : refuseMember('u32', value, name));
/** @type {MemberCheck} */
export const i64Member = (value, name) => (isI64(value) ? value : refuseMember('i64', value, name));
/** @type {MemberCheck} */
export const u64Member = (value, name) => (isU64(value) ? value : refuseMember('u64', value, name));
/** @type {MemberCheck} */
export const f32Member = (value, name) =>
  typeof value === 'number' ? value : refuseMember('f32', value, name);
/** @type {MemberCheck} */
export const f64Member = (value, name) =>
  typeof value === 'number' ? value : refuseMember('f64', value, name);

/** @type {MemberCheck} */
export const boolMember = (value, name) =>
  typeof value === 'boolean' ? +value : badMember(name, 'a boolean', value);

/** @type {(home: import('../memory/store.js').Store, value: any, name?: string) => number} */
export function pointerMember(home, value, name) {
  if (value === null || isAddress(value)) return fromWasm(value);
  const target = callbackOf(value) ?? segmentOf(value);
  if (!target?._life.store.memory || (home.memory && home !== target._life.store)) {
    badMember(name, 'an address, null, or a native segment or callback of the same runtime', value);
  }
  target._life.check();
  return target._address;
}

/**
 * Checks the value of a struct, and gives it.
 * @type {MemberCheck}
 */
export const structMember = (value, name) =>
  typeof value === 'object' && value !== null ? value : badMember(name, 'an object', value);

/**
 * Checks the value of a sequence, which may be a record, and gives its items.
 * @type {(value: any, count: number, name?: string) => ArrayLike<unknown>}
 */
export function sequenceMember(value, count, name) {
  if (value?.length !== count) badMember(name, `an array of ${count}`, value);
  return value[RECORD_LAYOUT] ? [...value] : value;
}
