// c.cursor: a buffer that C is given through a pointer to a pointer, and the count that goes with it.

import { placeWord } from '../../calls/cells.js';
import { cursorMoved } from '../../calls/cursors.js';
import { refuseType } from '../../members/checks.js';
import { Declaration, declare } from '../declaration.js';
import { Alias } from '../procedure.js';
import { lengthKind } from './length.js';
import { placeLength } from './out-value.js';

/** @import { Kind } from '../declaration.js' */
/** @import { Declared } from '../../layout/types.js' */
/** @import * as T from '../types.js' */

/** @type {Kind} */
const cursorKind = {
  name: 'cursor',
  places: ['parameter'],
  passing: () => 'i',
  isOutValue: true,
  hasLength: true,
  parameter(slot, code) {
    const { name, count } = slot;
    const { buffer } = slot.type.details;
    const size = buffer.of.byteLength;
    const start = new Alias(0);
    slot.raw.set(code.emitAt(slot, 'fill', placeWord, [start], { name: `${name}Cell` }));
    const operands = [slot.raw, start, count, size > 1 ? size : undefined];
    const written = code.emitAt(slot, 'collect', cursorMoved, operands, { name: `${name}Moved` });
    slot.final.set(written);
    const inner = { ...slot, type: buffer, kind: buffer.kind, raw: start, shown: new Alias(0) };
    buffer.kind.parameter({ ...inner, written }, code);
  },
};

/** @type {Kind} */
const remainderKind = {
  name: 'count of a cursor',
  places: ['parameter'],
  passing: () => 'i',
  isFilledIn: () => true,
  parameter: placeLength,
};

/**
 * With a buffer, this is a `T **` that C advances, and the call returns how many elements it
 * advanced by. With a c.lengthOf, it is the pointer to the count that C decreases, which the call
 * fills in and does not return.
 * @template {Declared<{ takes: unknown } | { fills: unknown }>} P
 * @param {P} type
 * @returns {P extends Declared<{ takes: unknown }> ? Declared<{ takes: T.Takes<P>, returns: number }> : P}
 */
export function cursor(type) {
  const isPlain = type instanceof Declaration && !type.only && !type.counted;
  if (isPlain && type.kind === lengthKind) return declare({ ...type, kind: remainderKind });
  if (!isPlain || type.kind.name !== 'buffer') refuseType(type, 'a plain buffer or a c.lengthOf');
  return declare({ kind: cursorKind, details: { buffer: type } });
}
