// Converts a constant's bytes to the value that JavaScript passes for its type.

/** @import { Datum } from './object.js' */
/** @import { Member, Type, Use } from './types.js' */

/** @typedef {number | bigint | boolean | string} Simple */
/** @typedef {Simple | null | ArrayBufferView | unknown[] | Record<string, unknown>} Value */

/** Thrown when some part of a constant has no JavaScript value. */
class NoValue extends Error {}

/** @type {() => never} */
function refuse() {
  throw new NoValue();
}

/** @type {Record<string, new (buffer: ArrayBuffer) => ArrayBufferView>} */
const ARRAYS = {
  i8: Int8Array,
  u8: Uint8Array,
  i16: Int16Array,
  u16: Uint16Array,
  i32: Int32Array,
  u32: Uint32Array,
  i64: BigInt64Array,
  u64: BigUint64Array,
  f32: Float32Array,
  f64: Float64Array,
};

/** @type {(bytes: Buffer, bit: number, width: number) => bigint} */
function bitsAt(bytes, bit, width) {
  const spanned = bytes.subarray(bit >> 3, (bit + width + 7) >> 3);
  const all = spanned.reduceRight((sum, byte) => (sum << 8n) | BigInt(byte), 0n);
  return BigInt.asUintN(width, all >> BigInt(bit & 7));
}

/** The nearest double to a `long double`, which has 15 bits of exponent and 112 of fraction. @param {bigint} bits */
function quadOf(bits) {
  const sign = bits >> 127n ? -1 : 1;
  const [exponent, fraction] = [Number((bits >> 112n) & 0x7fffn), BigInt.asUintN(112, bits)];
  if (exponent === 0x7fff) return fraction ? Number.NaN : sign * Number.POSITIVE_INFINITY;
  return sign * (Number(fraction | (1n << 112n)) / 2 ** 112) * 2 ** (exponent - 16383);
}

/** @type {(bytes: Buffer, bit: number, layout: string, width: number) => Simple} */
function scalarAt(bytes, bit, layout, width) {
  if (layout === 'f32') return bytes.readFloatLE(bit / 8);
  if (layout === 'f64') return bytes.readDoubleLE(bit / 8);
  const bits = bitsAt(bytes, bit, width);
  if (layout === 'bool') return bits !== 0n;
  const integer = layout[0] === 'i' ? BigInt.asIntN(width, bits) : bits;
  return layout.endsWith('64') ? integer : Number(integer);
}

/**
 * A string literal as a string or, if it is not UTF-8, as its bytes.
 * @param {Buffer} bytes without the terminator
 * @param {number} unit the size of a code unit
 */
export function textOf(bytes, unit) {
  if (unit === 1)
    return Buffer.from(`${bytes}`).equals(bytes) ? `${bytes}` : Uint8Array.from(bytes);
  if (unit === 2) return bytes.toString('utf16le');
  const points = [...new Uint32Array(Uint8Array.from(bytes).buffer)];
  return points.map((it) => (it > 0x10ffff ? refuse() : String.fromCodePoint(it))).join('');
}

/** @type {(datum: Datum, offset: number, of: Use) => Value} */
function pointerAt(datum, offset, { type }) {
  const target = datum.pointerAt(offset);
  const isText = /^(char|unsigned char)$/.test(type.name);
  if (target === undefined) {
    const address = datum.bytes.readUInt32LE(offset);
    // A handle, a record or a string accepts null for NULL, but not the number 0.
    return address === 0 && (isText || /struct|union/.test(type.kind)) ? null : address;
  }
  return isText && target?.bytes.at(-1) === 0 ? textOf(target.bytes.subarray(0, -1), 1) : refuse();
}

/**
 * The members that a value has. For a union, that is the first member that covers all of its bytes.
 * @type {(type: Type, start: number) => Member[]}
 */
function membersGiven({ kind, members }, start) {
  const all = members?.() ?? refuse();
  const widthOf = (/** @type {Member} */ it) => it.width ?? 8 * it.use.type.size;
  const most = Math.max(...all.map(widthOf));
  const given = kind === 'union' ? all.filter((it) => widthOf(it) === most).slice(0, 1) : all;
  return given.flatMap((it) =>
    it.name ? [{ ...it, bit: start + it.bit }] : membersGiven(it.use.type, start + it.bit),
  );
}

/** @type {(datum: Datum, bit: number, type: Type, width?: number) => Value} */
function valueAt(datum, bit, type, width = 8 * type.size) {
  const { kind, name, layout, of, count } = type;
  if (kind === 'pointer' && of) return pointerAt(datum, bit / 8, of);
  if (kind === 'array' && of && count) {
    const element = of.type.name === 'char' ? { ...of.type, layout: 'u8' } : of.type;
    return Array.from({ length: count }, (_, i) =>
      valueAt(datum, bit + 8 * i * element.size, element),
    );
  }
  if (kind === 'struct' || kind === 'union')
    return Object.fromEntries(
      membersGiven(type, bit).map((it) => [it.name, valueAt(datum, it.bit, it.use.type, it.width)]),
    );
  // An address that is cast to an integer is not known until the module is linked.
  if (datum.pointerAt(bit / 8) !== undefined) refuse();
  if (layout) return scalarAt(datum.bytes, bit, layout, width);
  if (name === 'long double') return quadOf(bitsAt(datum.bytes, bit, width));
  if (name.endsWith('__int128'))
    return scalarAt(datum.bytes, bit, `${name[0] === 'u' ? 'u' : 'i'}64`, width);
  return refuse();
}

/**
 * @param {Datum} datum
 * @param {Type} type
 * @param {boolean} isLiteral whether an array was written as a string literal
 * @returns {Value | undefined} nothing if JavaScript has no value for it
 */
export function constantOf(datum, type, isLiteral) {
  const element = type.kind === 'array' ? type.of?.type : undefined;
  try {
    if (element && isLiteral) {
      const isTerminated = datum.bytes.subarray(-element.size).every((byte) => byte === 0);
      return textOf(
        isTerminated ? datum.bytes.subarray(0, -element.size) : datum.bytes,
        element.size,
      );
    }
    const TypedArray = element && ARRAYS[element.name === 'char' ? 'u8' : (element.layout ?? '')];
    const value = valueAt(datum, 0, type);
    return TypedArray ? new TypedArray(Uint8Array.from(datum.bytes).buffer) : value;
  } catch (error) {
    if (error instanceof NoValue) return undefined;
    throw error;
  }
}
