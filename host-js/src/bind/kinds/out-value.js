// c.outValue and c.inoutValue: a pointer to one value, which the call returns.

import { placeWord } from '../../calls/cells.js';
import { u32 } from '../../layout/constructors.js';
import { refuseType } from '../../members/checks.js';
import { isLayout } from '../../memory/recognise.js';
import { declare, withoutRiders } from '../declaration.js';
import { load, Mover } from '../mover.js';
import { placeCell, receive } from '../outputs.js';
import { kindOf } from '../signature.js';
import { lengthKind, measure } from './length.js';
import { placeCopy, structKind } from './struct.js';

/** @import { Layout } from '../../layout/layout.js' */
/** @import { Kind } from '../declaration.js' */
/** @import { Slot } from '../signature.js' */
/** @import { Declared } from '../../layout/types.js' */
/** @import * as T from '../types.js' */

/** C never passes an array by value, but it can fill one. @type {typeof kindOf} */
const storedKindOf = (type) =>
  kindOf(type) ?? (isLayout(type) && type.kind === 'chars' ? structKind : undefined);

/**
 * Passes C the address of another parameter's length.
 * @type {NonNullable<Kind['parameter']>}
 */
export function placeLength(slot, code) {
  const { type, name, raw, value } = slot;
  measure(slot, code);
  if (type.of.byteLength === 4 && type.of.order === 'le')
    raw.set(code.emitAt(slot, 'fill', placeWord, [value], { name: `${name}At` }));
  else
    code.emit('fill', new Mover(type.of, 'write'), [
      code.call,
      placeCell(slot, code, type.of),
      value,
    ]);
}

/** @type {Kind} */
const outValueKind = {
  name: 'value',
  places: ['parameter'],
  passing: () => 'i',
  isFilledIn: ({ reads, measures }) => !reads || measures >= 0,
  isOutValue: true,
  parameter(slot, code) {
    const { of: type, reads, measures } = slot.type;
    /** @type {Slot} */
    const pointee = {
      ...slot,
      type,
      kind: /** @type {Kind} */ (storedKindOf(type)),
      passing: 'copy',
    };
    if (measures >= 0) placeLength(slot, code);
    else if (reads) placeCopy(slot, code, type);
    else placeCell(pointee, code);
    const { kind, name, raw, final } = pointee;
    if (kind.follow) receive(pointee, code, load(code, `${name}Pointer`, u32, raw));
    else if (kind === structKind || kind.passing(type) === 'copy' || !isLayout(type))
      receive(pointee, code, raw);
    else final.set(load(code, name, type._leaf?.stored ?? type, raw));
  },
};

/**
 * A pointer to one zeroed value, which the call returns. The caller passes nothing for it.
 * @type {<V extends T.Stored>(type: V) => Declared<{ returns: T.Gives<V> }>}
 */
export const outValue = (/** @type {any} */ type) => {
  const of = withoutRiders(type);
  if (!storedKindOf(of)?.cell || type.only?.includes('result') === false)
    refuseType(type, 'a result');
  return declare({ kind: outValueKind, writes: true, of, riders: type.riders ?? [] });
};

/**
 * Like outValue, but the value starts as the caller's argument, or as a length.
 * @type {<V extends Layout | Declared<{ fills: unknown }>>(type: V) => T.InoutValue<V>}
 */
export const inoutValue = (/** @type {any} */ type) => {
  const isLength = kindOf(type) === lengthKind && !type.only;
  if (!isLength && !(isLayout(type) && storedKindOf(type)))
    refuseType(type, 'a layout or a length');
  const start = isLength ? { measures: type.measures, of: type.of } : { of: type };
  return declare({ kind: outValueKind, reads: true, writes: true, ...start });
};
