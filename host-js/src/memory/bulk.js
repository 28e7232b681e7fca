// Fill, copy and mismatch, between any two kinds of segment.

import { fail } from '../base/errors.js';
import { arraySet } from '../base/intrinsics.js';
import { checkValue, countOf, U8, viewOf } from '../base/scalars.js';
import { checkAccess } from './access.js';

/** @import { Range } from './access.js' */

/** Up to about here, a loop costs less than a call to a builtin or into Wasm. */
const LOOP_LIMIT = 16;

/**
 * Runs `work` under a hold. While a builtin runs, only a life with a delegate needs one.
 * @template T
 * @param {Range} segment
 * @param {() => T} work
 */
export function holding({ _life }, work) {
  _life.hold();
  try {
    return work();
  } finally {
    _life.release();
  }
}

/**
 * @param {Range} segment
 * @param {number} value
 */
export function fill(segment, value) {
  const { _address: start, _size: size } = segment;
  const bytes = checkAccess(segment, 0, size, true);
  if (typeof value !== 'number' || (value & 0xff) !== value) checkValue(U8, value);
  if (segment._life.delegate) fillHeld(segment, bytes, value);
  else if (size > LOOP_LIMIT) bytes.fill(value, start, start + size);
  else for (let i = 0; i < size; i++) bytes[start + i] = value;
}

/** @type {(segment: Range, bytes: Uint8Array, value: number) => void} */
function fillHeld(segment, bytes, value) {
  holding(segment, () => bytes.fill(value, segment._address, segment._address + segment._size));
}

/**
 * As memmove, also where two arrays view one buffer.
 * @param {Uint8Array} to
 * @param {number} at
 * @param {Uint8Array} from
 * @param {number} start
 * @param {number} size
 */
export function move(to, at, from, start, size) {
  if (size === from.length) arraySet(to, from, at);
  else if (to === from) to.copyWithin(at, start, start + size);
  else arraySet(to, from.subarray(start, start + size), at);
}

/**
 * Copies all of `from` to `offset` of `to`.
 * @param {Range} to
 * @param {number} offset
 * @param {Range} from
 */
export function copy(to, offset, from) {
  const source = checkAccess(from, 0, from._size, false);
  const target = checkAccess(to, offset, from._size, true);
  const at = to._address + offset;
  if (to._life.delegate || from._life.delegate) copyHeld(to, from, target, at, source);
  else move(target, at, source, from._address, from._size);
}

/** @type {(to: Range, from: Range, target: Uint8Array, at: number, source: Uint8Array) => void} */
function copyHeld(to, from, target, at, source) {
  holding(from, () => holding(to, () => move(target, at, source, from._address, from._size)));
}

/**
 * @template {import('../base/scalars.js').TypedArray} T
 * @param {Range} segment
 * @param {import('../base/scalars.js').ArrayType<T>} Type
 */
export function copyOut(segment, Type) {
  const count = countOf(Type, segment._size);
  const source = checkAccess(segment, 0, segment._size, false);
  const bytes = newBytes(segment._size);
  holding(segment, () => move(bytes, 0, source, segment._address, segment._size));
  return viewOf(Type, bytes.buffer, 0, count);
}

/** @param {number} size */
export function newBytes(size) {
  try {
    return new Uint8Array(size);
  } catch (error) {
    return fail('memory', `JavaScript has no room for a copy of ${size} bytes`, error);
  }
}

/**
 * @param {Range} a
 * @param {Range} b
 * @returns {number} the first offset that differs, or -1
 */
export function mismatch(a, b) {
  const left = checkAccess(a, 0, a._size, false);
  const right = checkAccess(b, 0, b._size, false);
  const common = Math.min(a._size, b._size);
  const kernels = a._life.store === b._life.store && a._life.store.kernels;
  const same = holding(a, () =>
    holding(b, () => {
      const { _address: i } = a;
      const { _address: j } = b;
      if (kernels && common > LOOP_LIMIT) return kernels.mismatch(i, j, common);
      let n = 0;
      while (n < common && left[i + n] === right[j + n]) n++;
      return n;
    }),
  );
  return same === a._size && same === b._size ? -1 : same;
}
