// c.outValue and c.inoutValue: a pointer to one value, which the call returns.

import { isLayout } from '../../base/brands.js';
import { codecFor } from '../codec.js';
import { declare, refuseType, withoutRiders } from '../declaration.js';
import { outputOf, placingCell, receivingSteps } from '../outputs.js';
import { kindOf } from '../signature.js';
import { lengthKind, measuring, writeMeasuring } from './length.js';
import { copyingSteps } from './struct.js';

/** @import { Layout } from '../../layout/layout.js' */
/** @import { Template } from '../compile/writer.js' */
/** @import { Kind, Output, Steps } from '../declaration.js' */
/** @import { Signature, Slot } from '../signature.js' */
/** @import * as T from '../types.js' */

/**
 * The slot of the value that an out-value points to.
 * @type {(slot: Slot) => Slot}
 */
export const pointeeOf = (slot) => ({
  ...slot,
  type: slot.type.of,
  kind: /** @type {Kind} */ (kindOf(slot.type.of)),
  passing: 'copy',
});

/** @type {(slot: Slot, signature: Signature) => Steps} */
function stepsBefore(slot, signature) {
  const { of, reads, measures } = slot.type;
  if (reads && measures < 0) return copyingSteps(of, signature);
  const place = placingCell(pointeeOf(slot), signature);
  if (!reads) return { place };
  const codec = codecFor(of, signature.instance.store);
  return {
    place,
    measure: measuring(slot, false),
    fill: ({ raw, value }) => codec.store(raw, value),
  };
}

/** @type {Kind} */
export const outValueKind = {
  name: 'value',
  passing: () => 'i',
  isFilledIn: ({ reads, measures }) => !reads || measures >= 0,
  isOutValue: true,
  parameter(slot, signature) {
    const pointee = pointeeOf(slot);
    const output = outputOf(pointee, signature);
    const load = /** @type {NonNullable<Output['load']>} */ (output.load);
    return {
      ...stepsBefore(slot, signature),
      ...receivingSteps(pointee, signature, output, load),
    };
  },
};

/**
 * A pointer to one zeroed value, which the call returns. The caller passes nothing for it.
 * @type {<V extends T.Stored>(type: V) => T.Declared<{ returns: T.Gives<V> }>}
 */
export const outValue = (/** @type {any} */ type) => {
  const of = withoutRiders(type);
  if (!kindOf(of)?.cell || type.only?.includes('result') === false) refuseType(type, 'a result');
  return declare({ kind: outValueKind, writes: true, of, riders: type.riders ?? [] });
};

/**
 * As outValue, but it starts as the caller's argument, or as a length.
 * @type {<V extends Layout | T.Declared<{ fills: unknown }>>(type: V) => T.InoutValue<V>}
 */
export const inoutValue = (/** @type {any} */ type) => {
  const isLength = kindOf(type) === lengthKind && !type.only;
  if (!isLength && !(isLayout(type) && kindOf(type))) refuseType(type, 'a layout or a length');
  const start = isLength ? { measures: type.measures, of: type.of } : { of: type };
  return declare({ kind: outValueKind, reads: true, writes: true, ...start });
};

/** @type {Template} */
export const outValueTemplate = {
  parameter(slot, code) {
    const { of, reads, measures } = slot.type;
    const { raw, value } = code.namesOf(slot);
    const pointee = pointeeOf(slot);
    const after = code.receive(pointee, (output) => output.load(raw));
    if (!reads) return { place: code.placeCell(pointee), ...after };
    if (measures < 0) return { ...code.structs.copy(slot, of), ...after };
    return {
      place: code.take(slot, of.byteLength, of.alignment),
      measure: writeMeasuring(slot, code),
      fill: code.structs.storeScalar(of, raw, value),
      ...after,
    };
  },
};
