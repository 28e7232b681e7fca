// What a call gives back: its result and its out-values, whatever their kinds.

import { fromWasm, POINTER } from '../base/pointers.js';
import { zero } from '../memory/arrays.js';
import { findFunction } from './target.js';

/** @import { Cell, Output, Step, Steps } from './declaration.js' */
/** @import { Argument, Frame } from './frame.js' */
/** @import { Signature, Slot } from './signature.js' */

/**
 * The slots whose values a call returns, in order.
 * @param {Signature} signature
 */
export const returnedBy = ({ result, parameters }) => [
  ...(result.kind.hasNoValue ? [] : [result]),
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
 * @param {(argument: Argument, frame: Frame) => any} receive gives the value, or its address
 * @returns {Steps}
 */
export function receivingSteps({ type }, { instance }, { follow }, receive) {
  if (!follow) {
    return {
      collect(argument, frame) {
        argument.value = receive(argument, frame);
      },
    };
  }
  const free = type.free !== undefined && findFunction(instance, type.free);
  return {
    collect(argument, frame) {
      argument.value = null;
      argument.pointee = receive(argument, frame);
    },
    follow(argument, frame) {
      if (argument.pointee) argument.value = follow(argument.pointee, frame.countBy(type.count));
    },
    free: free && (({ pointee }) => pointee && instance.recovery.protect(free, pointee)),
  };
}

/** @type {(slot: Slot, signature: Signature) => Steps} */
export function resultSteps(slot, signature) {
  if (slot.passing === 'v') return {};
  const output = outputOf(slot, signature);
  const { fromWasm } = output;
  const isCopy = slot.passing === 'copy';
  return {
    place: isCopy && placingCell(slot, signature),
    ...receivingSteps(slot, signature, output, (argument, frame) =>
      frame.hasReturned ? fromWasm(isCopy ? argument.raw : frame.returned, frame) : 0,
    ),
  };
}

/** The room that a pointer takes. */
export const pointerCell = () => ({ byteLength: POINTER.size, alignment: POINTER.size });

/**
 * How a value comes from C as a pointer to it.
 * @type {(store: import('../memory/store.js').Store, follow: Output['follow']) => Output}
 */
export const pointedTo = (store, follow) => ({
  fromWasm,
  load: (address) => store.dataTo(address + POINTER.size).getUint32(address, true),
  follow,
});
