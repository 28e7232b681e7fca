// The layouts that cross on the Wasm stack: numbers, booleans, enums and c.pointer.

import { badArgument } from '../../base/checks.js';
import { isAddress } from '../../base/pointers.js';
import { checkPointer, takePointer } from '../../calls/pointers.js';
import {
  checkBool,
  checkEnum,
  checkF32,
  checkF64,
  checkI8,
  checkI16,
  checkI32,
  checkI64,
  checkU8,
  checkU16,
  checkU32,
  checkU64,
  toBool,
  toI8,
  toI16,
  toU8,
  toU16,
  toU32,
  toU64,
} from '../../calls/scalars.js';
import { flagsOf } from '../code.js';
import { ANYWHERE } from '../declaration.js';
import { Expression } from '../procedure.js';

/** @import { Layout } from '../../layout/layout.js' */
/** @import { Kind, Passing } from '../declaration.js' */

/**
 * For each scalar: its Wasm type, the check of an argument, and the conversion of a value from
 * Wasm.
 * @type {Record<string, [Passing, Function, Function?]>}
 */
const ON_STACK = {
  i8: ['i', checkI8, toI8],
  u8: ['i', checkU8, toU8],
  i16: ['i', checkI16, toI16],
  u16: ['i', checkU16, toU16],
  i32: ['i', checkI32],
  u32: ['i', checkU32, toU32],
  i64: ['j', checkI64],
  u64: ['j', checkU64, toU64],
  f32: ['f', checkF32],
  f64: ['d', checkF64],
  bool: ['i', checkBool, toBool],
  pointer: ['i', checkPointer, toU32],
};

/** @param {Layout} scalar */
export const passingOf = ({ kind }) => ON_STACK[kind][0];

/** @param {Layout} scalar */
export const checkOf = ({ kind }) => ON_STACK[kind][1];

/**
 * The value of a scalar that comes from the Wasm stack.
 * @type {(scalar: Layout, raw: unknown) => unknown}
 */
export function fromStack({ kind }, raw) {
  const [, , convert] = ON_STACK[kind];
  return convert ? new Expression(convert, raw) : raw;
}

/**
 * Whether a value fits a scalar without coercion.
 * @type {(scalar: Layout, value: unknown) => boolean}
 */
export function isValueOf({ kind, _type }, value) {
  if (kind === 'pointer') return isAddress(value);
  return kind === 'bool' ? typeof value === 'boolean' : _type?.accepts(value) === true;
}

/** @type {Kind['receive']} */
const receive = ({ type }, _, raw) => fromStack(type._leaf?.stored ?? type, raw);

/** @type {NonNullable<Kind['fallback']>} */
function fallback(type, onThrow) {
  if (onThrow === undefined || (onThrow === null && type.kind === 'pointer')) return undefined;
  return isValueOf(type, onThrow)
    ? onThrow
    : badArgument('onThrow', `of type ${type.kind}`, onThrow);
}

/** @type {Kind} */
export const scalarKind = {
  name: 'scalar',
  places: ANYWHERE,
  passing: passingOf,
  cell: (type) => type,
  isBrief: () => true,
  parameter: (slot, code) => code.emitAt(slot, 'check', checkOf(slot.type), [slot.value]),
  receive,
  answer(slot, code, value) {
    code.emitAt(slot, 'answer', checkOf(slot.type), [value]);
    return value;
  },
  fallback,
};

/** @type {Kind} */
export const pointerKind = {
  name: 'pointer',
  places: ANYWHERE,
  passing: passingOf,
  cell: (type) => type,
  hasLifetime: true,
  mayBeKept: true,
  parameter: (slot, code) => slot.raw.set(code.take(slot, takePointer, flagsOf(slot))),
  receive,
  answer: (slot, code, value) =>
    code.emitAt(slot, 'answer', checkPointer, [value], { name: 'raw' }),
  fallback,
};

/** @type {Kind} */
export const enumKind = {
  name: 'enum',
  places: ANYWHERE,
  passing: (type) => passingOf(type._leaf.stored),
  cell: (type) => type,
  isBrief: () => true,
  parameter(slot, code) {
    const given = slot.value.target;
    slot.value.set(code.emitAt(slot, 'check', checkEnum, [given, slot.type], { name: slot.name }));
  },
  receive,
  answer: (slot, code, value) =>
    code.emitAt(slot, 'answer', checkEnum, [value, slot.type], { name: 'raw' }),
  fallback: (type, onThrow) => (onThrow === undefined ? onThrow : type._leaf.check(null, onThrow)),
};
