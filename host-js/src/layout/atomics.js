// Sequentially consistent operations on 32- and 64-bit integers, in either byte order.

import { badArgument } from '../base/checks.js';
import { viewOf } from '../base/scalars.js';
import { checkAligned, withBytes } from '../memory/access.js';
import { checkPlace } from '../memory/segment.js';
import { toNumber } from './accessors.js';

/** @import { Layout } from './layout.js' */
/** @import { ValueOf } from './types.js' */
/** @import { Segment } from '../memory/segment.js' */
/** @typedef {Layout<'i32' | 'u32' | 'i64' | 'u64' | 'pointer'>} Integer */
/** @typedef {<L extends Integer>(segment: Segment, layout: L, offset: number, value: ValueOf<L>) => ValueOf<L>} Update */
/** @typedef {<L extends Integer>(segment: Segment, layout: L, offset: number, expected: ValueOf<L>, value: ValueOf<L>) => ValueOf<L>} Exchange */

/**
 * @param {'load' | 'exchange' | 'compareExchange' | 'add' | 'and' | 'or' | 'xor'} operation
 * @param {Segment} segment
 * @param {Layout} layout
 * @param {number} offset
 * @param {unknown[]} operands
 * @returns {any} the old value
 */
function run(operation, segment, layout, offset, ...operands) {
  checkPlace(segment, layout, offset);
  if (!/^([iu](32|64)|pointer)$/.test(layout.kind)) {
    badArgument('the layout', 'a 32- or 64-bit integer', layout.kind);
  }
  const { raw, encode, decode } = layout._access;
  checkAligned(segment, offset, raw.size);
  const [a, b] = operands.map((value) => encode(toNumber(segment._life.store, layout, value)));
  return withBytes(segment, offset, raw.size, operation !== 'load', (bytes) => {
    const cell = /** @type {Int32Array} */ (viewOf(raw.Type, bytes.buffer, bytes.byteOffset, 1));
    if (operation !== 'add' || layout.order === 'le')
      return decode(Atomics[operation](cell, 0, a, b));
    // A carry runs the wrong way through swapped bytes, so the sum is made outside.
    for (;;) {
      const old = Atomics.load(cell, 0);
      const sum = encode(decode(old) + decode(a));
      if (Atomics.compareExchange(cell, 0, old, sum) === old) return decode(old);
    }
  });
}

/** Each takes an aligned byte offset. An update returns the old value, and `add` wraps. */
export const atomics = {
  /** @type {<L extends Integer>(segment: Segment, layout: L, offset: number) => ValueOf<L>} */
  load: (segment, layout, offset) => run('load', segment, layout, offset),
  /** @type {<L extends Integer>(segment: Segment, layout: L, offset: number, value: ValueOf<L>) => void} */
  store: (segment, layout, offset, value) => void run('exchange', segment, layout, offset, value),
  /** @type {Update} */
  swap: (segment, layout, offset, value) => run('exchange', segment, layout, offset, value),
  /** @type {Update} */
  add: (segment, layout, offset, value) => run('add', segment, layout, offset, value),
  /** @type {Update} */
  and: (segment, layout, offset, value) => run('and', segment, layout, offset, value),
  /** @type {Update} */
  or: (segment, layout, offset, value) => run('or', segment, layout, offset, value),
  /** @type {Update} */
  xor: (segment, layout, offset, value) => run('xor', segment, layout, offset, value),
  /** @type {Exchange} */
  compareExchange: (segment, layout, offset, expected, value) =>
    run('compareExchange', segment, layout, offset, expected, value),
  /** @type {<L extends Integer>(segment: Segment, layout: L, offset: number, expected: ValueOf<L>, value: ValueOf<L>) => boolean} */
  compareAndSet: (segment, layout, offset, expected, value) =>
    run('compareExchange', segment, layout, offset, expected, value) ===
    toNumber(segment._life.store, layout, expected),
};
