// Inputs that many tests share.

/** Each accessor's name, its array, and the least and greatest values that it holds. */
export const types = [
  { name: 'I8', Type: Int8Array, least: -128, most: 127 },
  { name: 'U8', Type: Uint8Array, least: 0, most: 255 },
  { name: 'I16', Type: Int16Array, least: -32768, most: 32767 },
  { name: 'U16', Type: Uint16Array, least: 0, most: 65535 },
  { name: 'I32', Type: Int32Array, least: -(2 ** 31), most: 2 ** 31 - 1 },
  { name: 'U32', Type: Uint32Array, least: 0, most: 2 ** 32 - 1 },
  { name: 'I64', Type: BigInt64Array, least: -(2n ** 63n), most: 2n ** 63n - 1n },
  { name: 'U64', Type: BigUint64Array, least: 0n, most: 2n ** 64n - 1n },
  { name: 'F32', Type: Float32Array, least: -Infinity, most: Math.fround(3.4e38) },
  { name: 'F64', Type: Float64Array, least: -Number.MAX_VALUE, most: Infinity },
];

/** What JavaScript would coerce to a whole number, and memseg must not. */
export const notWhole = [Number.NaN, 1.5, Infinity, '8', 8n, true, null, [8], {}, Symbol('8')];

/** `size` bytes that count up from `first`. */
export const ramp = (size, first = 0) => Uint8Array.from({ length: size }, (_, i) => first + i);

/** Grows a runtime's memory behind its back, which detaches every view of it. */
export const grow = (rt) => rt.exports.memory.grow(1);
