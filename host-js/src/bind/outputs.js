// What a call gives back: its result and its out-values, whatever their kinds.

import { zero } from '../memory/arrays.js';

/** @import { Cell, Output, Step, Steps } from './declaration.js' */
/** @import { Signature, Slot } from './signature.js' */

/**
 * The slots whose values a call returns, in order.
 * @param {Signature} signature
 */
export const returnedBy = ({ result, parameters }) => [
  ...(result.kind.hasNoValue || result.riders.some((it) => it.hidesValue) ? [] : [result]),
  ...parameters.filter(({ kind }) => kind.isOutValue),
];

/** @type {(slot: Slot, signature: Signature) => Output} */
export const outputOf = (slot, signature) =>
  /** @type {Output} */ (slot.kind.result?.(slot, signature));

/** @type {(slot: Slot) => Cell} */
export const cellOf = ({ kind, type }) => /** @type {Cell} */ (kind.cell?.(type));

/**
 * The step that passes C the address of a zeroed cell for a value of this slot.
 * @type {(slot: Slot, signature: Signature) => Step}
 */
export function placingCell(slot, { instance }) {
  const { byteLength, alignment } = cellOf(slot);
  return (argument, frame) => {
    argument.raw = frame.take(argument, byteLength, alignment);
    zero(instance.store, argument.raw, byteLength);
  };
}

/**
 * The steps that make a value of what C gave.
 * @param {Slot} slot
 * @param {Signature} signature
 * @param {Output} output
 * @param {Output['fromWasm']} receive makes the value, or its address, of the argument's `raw`
 * @returns {Steps}
 */
export function receivingSteps(slot, signature, output, receive) {
  // If C was cut short there is no result, but the out-values hold what it had written.
  const isOutValue = slot.index !== signature.result.index;
  return {
    collect(argument, frame) {
      if (isOutValue || frame.hasReturned) argument.value = receive(argument.raw, frame);
    },
    ...output.laterSteps,
    discard: output.discard,
  };
}

/** @type {(slot: Slot, signature: Signature) => Steps} */
export function resultSteps(slot, signature) {
  if (slot.passing === 'v') return {};
  const output = outputOf(slot, signature);
  return {
    place: slot.passing === 'copy' && placingCell(slot, signature),
    ...receivingSteps(slot, signature, output, output.fromWasm),
  };
}
