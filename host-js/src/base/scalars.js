// The ten types of a single value, and the typed arrays that hold them.

import { badArgument } from './checks.js';

/**
 * @typedef {Int8Array | Uint8Array | Uint8ClampedArray | Int16Array | Uint16Array | Int32Array
 *   | Uint32Array | BigInt64Array | BigUint64Array | Float32Array | Float64Array} TypedArray
 */

/**
 * A constructor such as `Float32Array`.
 * @template {TypedArray} [T=TypedArray]
 * @typedef {{ prototype: T, BYTES_PER_ELEMENT: number, new (...args: any[]): unknown }} ArrayType
 */

/**
 * @typedef {object} Scalar
 * @property {number} index its place in SCALARS
 * @property {'i8'|'u8'|'i16'|'u16'|'i32'|'u32'|'i64'|'u64'|'f32'|'f64'} name
 * @property {number} size
 * @property {number} alignment the same
 * @property {number} shift log2 of the size
 * @property {ArrayType} Type
 * @property {string} arrayName
 * @property {(value: unknown) => boolean} accepts whether it holds the value with no coercion
 */

/** @typedef {(value: any) => boolean} Test */
/** @type {Test} */ export const isI8 = (v) => typeof v === 'number' && (v << 24) >> 24 === v;
/** @type {Test} */ export const isU8 = (v) => typeof v === 'number' && (v & 0xff) === v;
/** @type {Test} */ export const isI16 = (v) => typeof v === 'number' && (v << 16) >> 16 === v;
/** @type {Test} */ export const isU16 = (v) => typeof v === 'number' && (v & 0xffff) === v;
/** @type {Test} */ export const isI32 = (v) => typeof v === 'number' && (v | 0) === v;
/** @type {Test} */ export const isU32 = (v) => typeof v === 'number' && v >>> 0 === v;
/** @type {Test} */ export const isI64 = (v) => typeof v === 'bigint' && BigInt.asIntN(64, v) === v;
/** @type {Test} */ export const isU64 = (v) =>
  typeof v === 'bigint' && BigInt.asUintN(64, v) === v;
/** @type {Test} */ export const isFloat = (v) => typeof v === 'number';
/** @type {Test} */ export const isBool = (v) => typeof v === 'boolean';
/** @type {Test} */ export const isObject = (v) => typeof v === 'object' && v !== null;

/** @type {(index: number, name: Scalar['name'], shift: number, Type: ArrayType, accepts: Test) => Scalar} */
const scalar = (index, name, shift, Type, accepts) => ({
  index,
  name,
  size: 1 << shift,
  alignment: 1 << shift,
  shift,
  Type,
  arrayName: /** @type {Function} */ (Type).name,
  accepts,
});

export const I8 = /* @__PURE__ */ scalar(0, 'i8', 0, Int8Array, isI8);
export const U8 = /* @__PURE__ */ scalar(1, 'u8', 0, Uint8Array, isU8);
export const I16 = /* @__PURE__ */ scalar(2, 'i16', 1, Int16Array, isI16);
export const U16 = /* @__PURE__ */ scalar(3, 'u16', 1, Uint16Array, isU16);
export const I32 = /* @__PURE__ */ scalar(4, 'i32', 2, Int32Array, isI32);
export const U32 = /* @__PURE__ */ scalar(5, 'u32', 2, Uint32Array, isU32);
export const I64 = /* @__PURE__ */ scalar(6, 'i64', 3, BigInt64Array, isI64);
export const U64 = /* @__PURE__ */ scalar(7, 'u64', 3, BigUint64Array, isU64);
export const F32 = /* @__PURE__ */ scalar(8, 'f32', 2, Float32Array, isFloat);
export const F64 = /* @__PURE__ */ scalar(9, 'f64', 3, Float64Array, isFloat);
export const SCALARS = [I8, U8, I16, U16, I32, U32, I64, U64, F32, F64];

/**
 * @template {TypedArray} T
 * @param {ArrayType<T>} Type
 * @param {ArrayBufferLike} buffer
 * @param {number} byteOffset
 * @param {number} count
 */
export function viewOf(Type, buffer, byteOffset, count) {
  return /** @type {T} */ (new Type(buffer, byteOffset, count));
}

/**
 * @param {Scalar} type
 * @param {unknown} value
 */
export function checkValue(type, value) {
  if (type.accepts(value)) return;
  const kind = type === I64 || type === U64 ? 'bigint' : 'number';
  badArgument('the value', `a ${kind} that fits ${type.name}`, value);
}

/**
 * The number of elements that make up `size` bytes.
 * @param {ArrayType} Type
 * @param {number} size
 */
export function countOf(Type, size) {
  // Not the constructor's own, which WebKit and Bun give to DataView as well.
  const unit = typeof Type === 'function' && Type.prototype?.BYTES_PER_ELEMENT;
  if (!unit) badArgument('the type', 'a constructor such as Float32Array', Type);
  if (size % unit) badArgument('the size', `a multiple of ${unit}`, size);
  return size / unit;
}
