// The checks of an access, in full, and a single access where no typed array can make it.

import { checkSize } from '../base/checks.js';
import { fail } from '../base/errors.js';
import { checkValue, viewOf } from '../base/scalars.js';

/**
 * The fields of a Segment, which are all that the functions below it need.
 * @typedef {object} Range
 * @property {import('./life.js').Life} _life
 * @property {number} _address
 * @property {number} _size
 * @property {boolean} _readOnly
 */

/**
 * As in `a 64-byte segment of arena "frame"`.
 * @param {Range} segment
 */
export function describe(segment) {
  const { owner, store } = segment._life;
  const article = /^(8|1[18](\d{3})*$)/.test(`${segment._size}`) ? 'an' : 'a';
  return `${article} ${segment._size}-byte ${store.memory ? '' : 'heap '}segment${owner ? ` of ${owner.label}` : ''}`;
}

/**
 * @param {Range} segment
 * @param {number} offset
 * @param {number} size
 */
export function checkBounds(segment, offset, size) {
  if (!Number.isInteger(offset)) checkSize(offset, 'an offset or index');
  if (offset < 0 || offset + size > segment._size) {
    fail('bounds', `${size} bytes at offset ${offset} do not fit ${describe(segment)}`);
  }
}

/**
 * @param {Range} segment
 * @param {number} offset
 * @param {number} alignment a power of two
 */
export function checkAligned(segment, offset, alignment) {
  if (alignment > segment._life.store.alignment || (segment._address + offset) % alignment) {
    fail('alignment', `offset ${offset} of ${describe(segment)} is not aligned to ${alignment}`);
  }
}

/**
 * Makes every check, and returns the whole store's bytes, among which the range starts at
 * `segment._address + offset`. Hold the segment's life while using them: `withBytes` does.
 * @param {Range} segment
 * @param {number} offset
 * @param {number} size
 * @param {boolean} writing
 */
export function checkAccess(segment, offset, size, writing) {
  segment._life.check();
  if (writing && segment._readOnly) fail('readonly', `cannot write to ${describe(segment)}`);
  checkBounds(segment, offset, size);
  return segment._life.store.bytesTo(segment._address + offset + size);
}

/**
 * Calls `use` with exactly the bytes of a range, checked and held. It must not grow memory.
 * @template T
 * @param {Range} segment
 * @param {number} offset
 * @param {number} size
 * @param {boolean} writing
 * @param {(bytes: Uint8Array) => T} use
 */
export function withBytes(segment, offset, size, writing, use) {
  const bytes = checkAccess(segment, offset, size, writing);
  const start = segment._address + offset;
  segment._life.hold();
  try {
    return use(bytes.subarray(start, start + size));
  } finally {
    segment._life.release();
  }
}

/** Where a value is taken apart or put together when no typed array can reach it in place. */
const CELL = /* @__PURE__ */ new Uint8Array(8);
/** One value of each scalar over those bytes. @type {Record<string, any>} */
const cells = {};

/**
 * The slow path of every getter and setter. It leaves the fast path ready for the next call.
 * @param {Range} segment
 * @param {number} offset
 * @param {import('../base/scalars.js').Scalar} type
 * @param {boolean} [writing]
 * @param {any} [value]
 * @returns {any}
 */
export function access(segment, offset, type, writing = false, value = undefined) {
  const { size } = type;
  cells[type.name] ??= viewOf(type.Type, CELL.buffer, 0, 1);
  const cell = cells[type.name];
  const life = segment._life;
  const { delegate } = life;
  const bytes = checkAccess(segment, offset, size, writing);
  const address = segment._address + offset;
  const at = delegate?.staging ?? address;
  if (writing) {
    checkValue(type, value);
    cell[0] = value;
    for (let i = 0; i < size; i++) bytes[at + i] = CELL[i];
  }
  delegate?.access?.(address, size, writing);
  if (!writing) for (let i = 0; i < size; i++) CELL[i] = bytes[at + i];
  if (life.direct && address % size === 0) life.takeViews(type);
  return cell[0];
}

/**
 * A negative index is left for the bounds check to name.
 * @type {(index: number, size: number) => number}
 */
export function elementOffset(index, size) {
  if (!Number.isInteger(index)) checkSize(index, 'an index');
  return index * size;
}

/**
 * V8 never inlines a proxy. After a run of errors it would inline the making of their messages
 * into a loop, and have no budget left for the accessors themselves.
 * @type {<F extends Function>(cold: F) => F}
 */
const outOfLine = (cold) => new Proxy(cold, {});

/** Throws why a range cannot be reached: its lifetime has ended, or it is not inside. */
export const refuseRange = /* @__PURE__ */ outOfLine(checkAccess);

/**
 * Throws why a value cannot be stored: the segment is read-only, or the value does not fit.
 * @type {(segment: Range, type: import('../base/scalars.js').Scalar, value: unknown) => void}
 */
export const refuseValue = /* @__PURE__ */ outOfLine((segment, type, value) => {
  checkAccess(segment, 0, 0, true);
  checkValue(type, value);
});
