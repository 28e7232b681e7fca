// Numbers and booleans, which cross on the Wasm stack.

import { badArgument } from '../../base/checks.js';
import { fromWasm, isAddress } from '../../base/pointers.js';
import {
  isFloat,
  isI8,
  isI16,
  isI32,
  isI64,
  isU8,
  isU16,
  isU32,
  isU64,
} from '../../base/scalars.js';
import { Layout } from '../../layout/layout.js';

/** @import { Template } from '../compile/writer.js' */
/** @import { Kind, Output, Passing } from '../declaration.js' */
/** @import { Signature, Slot } from '../signature.js' */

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

/** @param {unknown} type */
export const isInteger = (type) => type instanceof Layout && /^[iu]\d/.test(type.kind);

/**
 * The least and the greatest whole number that a scalar takes as a number, if any.
 * @type {(type: Layout) => [number, number]}
 */
export function rangeOf({ kind, byteLength }) {
  if (/^(bool|[iu]64)/.test(kind)) return [0, -1];
  const count = 2 ** (8 * byteLength);
  return kind[0] === 'u' ? [0, count - 1] : [-count / 2, count / 2 - 1];
}

/** @type {(type: Layout, value: unknown) => never} */
export const refuseScalar = ({ kind }, value) =>
  badArgument('it', `${/[iu]64/.test(kind) ? 'a bigint ' : ''}of type ${kind}`, value);

/** @type {(slot: Slot, signature: Signature) => Output} */
export function scalarOutput({ type }, { instance }) {
  const { byteLength, _access } = type;
  return {
    fromWasm: ON_STACK[type.kind].narrow,
    load: (address) => _access.get.call(instance.segmentAt(address, byteLength), 0),
  };
}

/** @type {Kind} */
export const scalarKind = {
  name: 'scalar',
  passing: (type) => ON_STACK[type.kind].passing,
  cell: (type) => type,
  holdsNothing: true,
  parameter({ type }) {
    const { accepts } = ON_STACK[type.kind];
    const [least, most] = rangeOf(type);
    return {
      check(argument) {
        const { value } = argument;
        // Most numbers pass this first test, which saves a call that no engine could inline.
        const isUsual =
          typeof value === 'number' && value >= least && value <= most && (value | 0) === value;
        argument.raw = isUsual || accepts(value) ? value : refuseScalar(type, value);
      },
    };
  },
  result: scalarOutput,
  callbackParameter: scalarOutput,
  callbackResult({ type }) {
    const { accepts } = ON_STACK[type.kind];
    return { toWasm: (value) => (accepts(value) ? value : refuseScalar(type, value)) };
  },
};

/** @type {Template} */
export const scalarTemplate = {
  parameter(slot, code) {
    const { value } = code.namesOf(slot);
    return { guard: `if (!${code.accepts(slot.type, value)}) ${code.handOver}`, raw: value };
  },
  output: ({ type }, code) => ({ load: (address) => code.structs.load(type, address) }),
  answer: ({ type }, code) => code.accepts(type, 'answer'),
};
