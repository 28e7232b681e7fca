// c.bits: a bit-field, laid out as Clang does for Wasm: from the lowest bit of each byte upwards.

import { badMember, checkSize } from '../base/checks.js';
import { fail } from '../base/errors.js';
import { toNumber } from '../layout/accessors.js';
import { u8 } from '../layout/constructors.js';
import { checkLayout } from '../memory/recognise.js';
import { isInteger, refuseType } from './checks.js';
import { leafLayout } from './leaf.js';

/** @import { Layout } from '../layout/layout.js' */
/** @import { Segment } from '../memory/segment.js' */

/**
 * Up to 32 bits as an unsigned number. They span at most five bytes, which a double holds exactly.
 * @type {(segment: Segment, offset: number, shift: number, width: number) => number}
 */
function loadBits(segment, offset, shift, width) {
  let span = 0;
  for (let i = Math.ceil((shift + width) / 8) - 1; i >= 0; i--)
    span = span * 256 + segment.getU8(offset + i);
  return Math.floor(span / 2 ** shift) % 2 ** width;
}

/** @type {(segment: Segment, offset: number, shift: number, width: number, unsigned: number) => void} */
function storeBits(segment, offset, shift, width, unsigned) {
  let mask = (2 ** width - 1) * 2 ** shift;
  for (let span = unsigned * 2 ** shift, at = offset; mask >= 1; span /= 256, mask /= 256, at++) {
    segment.setU8(at, (segment.getU8(at) & ~mask & 255) | (span & 255));
  }
}

/**
 * The conversions of a bit-field of a type of up to 32 bits.
 * @type {(isSigned: boolean, shift: number, width: number) => Pick<import('../layout/layout.js').Leaf, 'get' | 'store'>}
 */
const narrowAccess = (isSigned, shift, width) => ({
  get(segment, offset) {
    const unsigned = loadBits(segment, offset, shift, width);
    return isSigned && unsigned >= 2 ** (width - 1) ? unsigned - 2 ** width : unsigned;
  },
  store: (segment, offset, number) =>
    storeBits(segment, offset, shift, width, number < 0 ? number + 2 ** width : number),
});

/** The same, for a 64-bit type. @type {typeof narrowAccess} */
function wideAccess(isSigned, shift, width) {
  const low = Math.min(width, 32);
  return {
    get(segment, offset) {
      const high = width > low ? loadBits(segment, offset + 4, shift, width - low) : 0;
      const unsigned = (BigInt(high) << 32n) | BigInt(loadBits(segment, offset, shift, low));
      return isSigned ? BigInt.asIntN(width, unsigned) : unsigned;
    },
    store(segment, offset, number) {
      const unsigned = BigInt.asUintN(width, number);
      storeBits(segment, offset, shift, low, Number(unsigned & 0xffffffffn));
      if (width > low) storeBits(segment, offset + 4, shift, width - low, Number(unsigned >> 32n));
    },
  };
}

/**
 * @param {Layout} type
 * @param {number} width
 * @param {number} shift
 * @param {{ byteLength: number, alignment: number }} cell
 */
function bitField(type, width, shift, cell) {
  const scalar = type._leaf?.stored ?? type;
  const isSigned = scalar.kind[0] === 'i';
  const limit = 2 ** (isSigned ? width - 1 : width);
  const { get, store } = (scalar.byteLength === 8 ? wideAccess : narrowAccess)(
    isSigned,
    shift,
    width,
  );
  const unit = 8 * scalar.byteLength;
  /** @type {import('../layout/layout.js').Leaf} */
  const leaf = {
    name: `${type}:${width}${shift ? ` from bit ${shift}` : ''}`,
    stored: scalar.kind === 'bool' ? u8 : scalar,
    bits: {
      width,
      shift,
      placeAt(free, isPacked) {
        // Unless it is packed, a bit-field lies within one aligned unit of its type. A zero-width
        // one ends the unit.
        const moves = width === 0 || (!isPacked && (free % unit) + width > unit);
        const start = moves ? Math.ceil(free / unit) * unit : free;
        const byteLength = Math.ceil(((start % 8) + width) / 8);
        return [start, bitField(type, width, start % 8, { byteLength, alignment: 1 })];
      },
    },
    get: scalar.kind === 'bool' ? (segment, offset) => get(segment, offset) !== 0 : get,
    check(home, value, name) {
      const number = type._leaf?.check(home, value, name) ?? toNumber(home, type, value, name);
      const fits = number < limit && number >= (isSigned ? -limit : 0);
      return fits
        ? number
        : badMember(name, `within ${width} ${isSigned ? 'signed ' : ''}bits`, value);
    },
    store,
  };
  return leafLayout('bits', leaf, { byteLength: cell.byteLength, alignment: cell.alignment });
}

/**
 * A bit-field, for a struct or a union. One with no name is padding, and may have a width of 0.
 * @template {Layout<import('../layout/types.js').IntegerKind | 'bool' | 'enum'>} L
 * @param {L} type an integer, c.bool or an enum
 * @param {number} width
 * @returns {import('../layout/types.js').LeafLayout<'bits', import('../layout/types.js').ValueOf<L>, import('../layout/types.js').InputOf<L>>}
 */
export function bits(type, width) {
  const { kind, order, byteLength } = checkLayout(type);
  if (!(isInteger(type) || kind === 'bool' || kind === 'enum') || order !== 'le') {
    refuseType(type, 'a little-endian integer, c.bool or an enum');
  }
  checkSize(width, 'a width');
  if (width > (kind === 'bool' ? 1 : 8 * byteLength))
    fail('layout', `${type} has no ${width} bits`);
  return bitField(type, width, 0, type);
}
