// Fill, copy and mismatch, between any two kinds of segment.

import { reach } from './access.js';
import { fail } from './errors.js';
import { toSegment } from './heap.js';
import { checkValue, countOf, U8, viewOf } from './scalars.js';

/** @typedef {import('./segment.js').Segment} Segment */
/** @typedef {import('./heap.js').Bytes} Bytes */

/** Up to about here, a loop costs less than a call to a builtin or into Wasm. */
const LOOP_LIMIT = 16;

/**
 * Only a guarded life can end while a builtin runs, so only that needs a hold.
 * @template T
 * @param {Segment} segment
 * @param {() => T} work
 */
function holding({ _life }, work) {
  _life.hold();
  try {
    return work();
  } finally {
    _life.release();
  }
}

/**
 * @param {Segment} segment
 * @param {number} value
 */
export function fill(segment, value) {
  const { _address: start, _size: size } = segment;
  const bytes = reach(segment, 0, size, true);
  if (typeof value !== 'number' || (value & 0xff) !== value) checkValue(U8, value);
  if (segment._life.guard) fillHeld(segment, bytes, value);
  else if (size > LOOP_LIMIT) bytes.fill(value, start, start + size);
  else for (let i = 0; i < size; i++) bytes[start + i] = value;
}

/** @type {(segment: Segment, bytes: Uint8Array, value: number) => void} */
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
  if (size === from.length) to.set(from, at);
  else if (to === from) to.copyWithin(at, start, start + size);
  else to.set(from.subarray(start, start + size), at);
}

/**
 * Copies all of `from` to `offset` of `to`.
 * @param {Segment} to
 * @param {number} offset
 * @param {Segment} from
 */
export function copy(to, offset, from) {
  const source = reach(from, 0, from._size, false);
  const target = reach(to, offset, from._size, true);
  const at = to._address + offset;
  if (to._life.guard || from._life.guard) copyHeld(to, from, target, at, source);
  else move(target, at, source, from._address, from._size);
}

/** @type {(to: Segment, from: Segment, target: Uint8Array, at: number, source: Uint8Array) => void} */
function copyHeld(to, from, target, at, source) {
  holding(from, () => holding(to, () => move(target, at, source, from._address, from._size)));
}

// A Uint8Array needs no segment made around it, which would cost as much as copying 4 KiB. It is
// asked for an element, because its length can be a detached one's old length: see Store.

/** @type {(to: Segment, offset: number, source: Bytes) => void} */
export function copyFrom(to, offset, source) {
  if (source instanceof Uint8Array && to._life.direct && source[0] !== undefined) {
    reach(to, offset, source.length, true).set(source, to._address + offset);
  } else copy(to, offset, toSegment(source));
}

/** @type {(target: Bytes, offset: number, from: Segment) => void} */
export function copyTo(target, offset, from) {
  const size = from._size;
  const fits = target instanceof Uint8Array && size > 0 && target[size - 1] !== undefined;
  if (fits && offset === 0 && from._life.direct) {
    move(target, 0, reach(from, 0, size, false), from._address, size);
  } else copy(toSegment(target), offset, from);
}

/**
 * @template {import('./scalars.js').TypedArray} T
 * @param {Segment} segment
 * @param {import('./scalars.js').ArrayType<T>} Type
 */
export function copyOut(segment, Type) {
  const count = countOf(Type, segment._size);
  reach(segment, 0, segment._size, false);
  const bytes = newBytes(segment._size);
  copyTo(bytes, 0, segment);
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
 * @param {Segment} a
 * @param {Segment} b
 * @returns {number} the first offset that differs, or -1
 */
export function mismatch(a, b) {
  const left = reach(a, 0, a._size, false);
  const right = reach(b, 0, b._size, false);
  const common = Math.min(a._size, b._size);
  const core = a._life.store === b._life.store && a.isNative && a._life.owner?.machine.core;
  const same = holding(a, () =>
    holding(b, () => {
      const { _address: i } = a;
      const { _address: j } = b;
      if (core && common > LOOP_LIMIT) return core.mismatch(i, j, common);
      let n = 0;
      while (n < common && left[i + n] === right[j + n]) n++;
      return n;
    }),
  );
  return same === a._size && same === b._size ? -1 : same;
}
