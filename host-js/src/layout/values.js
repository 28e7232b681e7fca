// Reading and writing the value that a layout describes.

import { checkAligned, checkBounds, withBytes } from '../access.js';
import { badArgument, fail, show } from '../errors.js';
import { CELL, F32, F64, I8, I16, I32, I64, U8, U16, U32, U64 } from '../scalars.js';
import { Segment } from '../segment.js';
import { checkLayout } from './layout.js';
import { segmentOf } from './record.js';

/** @import { Scalar } from '../scalars.js' */
/** @import { Layout } from './layout.js' */
/** @typedef {(this: Segment, offset: number) => any} Getter */
/** @typedef {(this: Segment, offset: number, value: any) => void} Setter */
/** @typedef {{ type: Scalar, get: Getter, set: Setter }} Plain */

/** @type {Record<string, Plain> | undefined} Made on first use, when Segment exists. */
let plain;

/**
 * Segment's own accessors for each scalar kind.
 * @param {string} kind
 */
function plainOf(kind) {
  if (!plain) {
    plain = {};
    const methods = /** @type {any} */ (Segment.prototype);
    for (const type of [I8, U8, I16, U16, I32, U32, I64, U64, F32, F64]) {
      const name = type.name.toUpperCase();
      plain[type.name] = { type, get: methods[`get${name}`], set: methods[`set${name}`] };
    }
    plain.bool = plain.u8;
    plain.pointer = plain.u32;
  }
  return plain[kind];
}

/**
 * The fastest way to a layout's value, for a caller that has checked its place.
 * @param {Layout} layout
 * @returns {{ get: Getter, set: Setter }}
 */
export function accessorsOf(layout) {
  const found = plainOf(layout.kind);
  if (found?.type.name === layout.kind && layout.order === 'le') return found;
  return {
    get(offset) {
      return read(this, layout, offset);
    },
    set(offset, value) {
      write(this, layout, offset, value);
    },
  };
}

/** @param {unknown} segment @returns {Segment} */
export function checkSegment(segment) {
  return segment instanceof Segment ? segment : badArgument('a segment', 'a Segment', segment);
}

/**
 * Checks that the whole layout fits at `offset`, and is aligned there.
 * @param {Segment} segment
 * @param {Layout} layout
 * @param {number} offset
 */
export function checkPlace(segment, layout, offset) {
  checkBounds(checkSegment(segment), offset, checkLayout(layout).byteLength);
  checkAligned(segment, offset, layout.alignment);
}

/**
 * The integer of a type's size. Swapped bytes that were read as a float could be a NaN, and change.
 * @param {Scalar} type
 */
const bitsOf = ({ size }) => plainOf(size > 4 ? 'u64' : size > 2 ? 'u32' : size > 1 ? 'u16' : 'u8');

/**
 * A value of one type, as another of the same size with its bytes reversed.
 * @param {number | bigint} value
 * @param {Scalar} from
 * @param {Scalar} [to]
 */
export function swapped(value, from, to = from) {
  from.cell[0] = value;
  for (let i = 0, j = from.size - 1; i < j; i++, j--) {
    const byte = CELL[i];
    CELL[i] = CELL[j];
    CELL[j] = byte;
  }
  return to.cell[0];
}

/** @param {Layout} layout */
export const typeOf = (layout) => plainOf(layout.kind)?.type;

/**
 * @param {Segment} segment
 * @param {Layout} layout
 * @param {number} offset
 * @returns {any}
 */
export function read(segment, layout, offset) {
  const { kind } = layout;
  if (layout.array) {
    const { type, get } = plainOf(kind);
    if (kind === 'bool') return get.call(segment, offset) !== 0;
    if (layout.order === 'le') return get.call(segment, offset);
    const bits = bitsOf(type);
    return swapped(bits.get.call(segment, offset), bits.type, type);
  }
  segment._life.check();
  const inner = /** @type {any} */ (layout.inner);
  if (kind === 'sequence') {
    const items = [];
    for (let i = 0; i < layout.count; i++) {
      items.push(read(segment, inner, offset + i * inner.byteLength));
    }
    return items;
  }
  // The copy has every name as its own key already, so even `__proto__` is simply assigned.
  const value = inner && { ...inner };
  for (const field of layout._fields)
    value[field.name] = read(segment, field.layout, offset + field.offset);
  return value;
}

/**
 * The number that stands for a scalar's value in `segment`, checked.
 * @param {Segment} segment
 * @param {Layout} layout
 * @param {any} value
 * @param {string} [name] of the member
 * @returns {number | bigint}
 */
export function toScalar(segment, { kind }, value, name) {
  let result = value;
  if (kind === 'bool') result = typeof value === 'boolean' ? +value : null;
  else if (kind === 'pointer') {
    // A callback has a life and an address, as a segment has.
    const target = segmentOf(value) ?? value;
    const { store } = segment._life;
    if (target?._life?.store.memory && (!store.memory || store === target._life.store)) {
      target._life.check();
      result = target._address;
    } else if (value === null || I32.accepts(value)) result = value >>> 0;
  }
  if (!plainOf(kind).type.accepts(result))
    refuse(name, EXPECTED[kind] ?? `a number that fits ${kind}`, value);
  return result;
}

/** @type {Record<string, string>} */
const EXPECTED = {
  i64: 'a bigint that fits i64',
  u64: 'a bigint that fits u64',
  bool: 'a boolean',
  pointer: 'an address, null, or a native segment or callback of the same runtime',
};

/** @type {(name: string | undefined, expected: string, value: unknown) => never} */
const refuse = (name, expected, value) =>
  badArgument(name === undefined ? 'the value' : `member ${show(name)}`, expected, value);

/**
 * Checks a value, and lists the stores that write it as setter, offset, number, setter, ...
 * @param {any[]} stores
 * @param {Segment} segment
 * @param {Layout} layout
 * @param {number} offset
 * @param {any} value
 * @param {string} [name]
 */
function plan(stores, segment, layout, offset, value, name) {
  const inner = /** @type {any} */ (layout.inner);
  if (layout.array) {
    const scalar = toScalar(segment, layout, value, name);
    const { type, set } = plainOf(layout.kind);
    if (layout.order === 'le') stores.push(set, offset, scalar);
    else stores.push(bitsOf(type).set, offset, swapped(scalar, type, bitsOf(type).type));
  } else if (layout.kind === 'sequence') {
    if (value?.length !== layout.count) refuse(name, `an array of ${layout.count}`, value);
    const items = segmentOf(value) ? [...value] : value;
    for (let i = 0; i < layout.count; i++) {
      plan(stores, segment, inner, offset + i * inner.byteLength, items[i], name);
    }
  } else if (inner) {
    if (typeof value !== 'object' || !value) refuse(name, 'an object', value);
    const fields = layout._fields;
    let written = 0;
    for (let i = 0; i < fields.length; i++) {
      const { name: key, offset: start, layout: part } = fields[i];
      const end = start + part.byteLength;
      // Of members that share bytes, as a union's do, exactly one is given.
      if (start < written || (i + 1 < fields.length && fields[i + 1].offset < end)) {
        if (!Object.hasOwn(value, key)) continue;
        if (start < written)
          fail('argument', `member ${show(key)} overlaps another; give only one`);
      }
      written = end;
      plan(stores, segment, part, offset + start, value[key], key);
    }
  }
}

/**
 * Writes all of a value or none of it. Padding and unnamed members keep their bytes.
 * @param {Segment} segment
 * @param {Layout} layout
 * @param {number} offset
 * @param {unknown} value
 */
export function write(segment, layout, offset, value) {
  /** @type {any[]} */
  const stores = [];
  plan(stores, segment, layout, offset, value);
  const run = () => {
    for (let i = 0; i < stores.length; i += 3)
      stores[i].call(segment, stores[i + 1], stores[i + 2]);
  };
  // Checked after the plan, which runs the value's getters, and held so that no store can fail.
  if (layout.array) run();
  else withBytes(segment, offset, layout.byteLength, true, run);
}
