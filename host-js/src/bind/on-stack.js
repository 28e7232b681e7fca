// Scalars as the Wasm stack has them.

import { badArgument } from '../base/checks.js';
import { fromWasm, isAddress } from '../base/pointers.js';
import { isFloat, isI8, isI16, isI32, isI64, isU8, isU16, isU32, isU64 } from '../base/scalars.js';

/** @import { Passing } from './declaration.js' */

/**
 * For each scalar layout: the test of a value, what a value from the Wasm stack means, and its Wasm
 * type. The bits above a narrow type's own may be anything.
 * @type {Record<string, { accepts(value: unknown): boolean, narrow(raw: any): any, passing: Passing }>}
 */
export const ON_STACK = {
  i8: { accepts: isI8, narrow: (raw) => (raw << 24) >> 24, passing: 'i' },
  u8: { accepts: isU8, narrow: (raw) => raw & 0xff, passing: 'i' },
  i16: { accepts: isI16, narrow: (raw) => (raw << 16) >> 16, passing: 'i' },
  u16: { accepts: isU16, narrow: (raw) => raw & 0xffff, passing: 'i' },
  i32: { accepts: isI32, narrow: (raw) => raw | 0, passing: 'i' },
  u32: { accepts: isU32, narrow: (raw) => raw >>> 0, passing: 'i' },
  i64: { accepts: isI64, narrow: (raw) => raw, passing: 'j' },
  u64: { accepts: isU64, narrow: (raw) => BigInt.asUintN(64, raw), passing: 'j' },
  f32: { accepts: isFloat, narrow: (raw) => raw, passing: 'f' },
  f64: { accepts: isFloat, narrow: (raw) => raw, passing: 'd' },
  bool: {
    accepts: (value) => typeof value === 'boolean',
    narrow: (raw) => (raw & 0xff) !== 0,
    passing: 'i',
  },
  pointer: { accepts: isAddress, narrow: fromWasm, passing: 'i' },
};

/** @type {(type: { kind: string }, value: unknown) => never} */
export const refuseScalar = ({ kind }, value) =>
  badArgument('it', `${/[iu]64/.test(kind) ? 'a bigint ' : ''}of type ${kind}`, value);
