// c.lengthOf: an integer that is filled in with the length of another parameter.

import { checkSize } from '../../base/checks.js';
import { u32 } from '../../layout/constructors.js';
import { declare, refuseType } from '../declaration.js';
import { ON_STACK, refuseScalar } from '../on-stack.js';
import { isInteger, rangeOf } from './scalar.js';

/** @import { Layout } from '../../layout/layout.js' */
/** @import { Template, Writer } from '../compile/writer.js' */
/** @import { Kind, Step } from '../declaration.js' */
/** @import { Slot } from '../signature.js' */
/** @import * as T from '../types.js' */

/**
 * The step that makes a length the argument's value and, if it is passed itself, what Wasm is given.
 * @type {(slot: Slot, isPassed: boolean) => Step}
 */
export function measuring({ type: { of, measures } }, isPassed) {
  const { accepts, passing } = ON_STACK[of.kind];
  const [, most] = rangeOf(of);
  return (argument, frame) => {
    const { count } = frame.parameters[measures];
    const value = passing === 'j' ? BigInt(count) : count;
    argument.value = count <= most || accepts(value) ? value : refuseScalar(of, value);
    if (isPassed) argument.raw = value;
  };
}

/** @type {Kind} */
export const lengthKind = {
  name: 'length',
  passing: ({ of }) => ON_STACK[of.kind].passing,
  isFilledIn: () => true,
  holdsNothing: true,
  member: 'length',
  parameter: (slot) => ({ measure: measuring(slot, true) }),
  callbackParameter: ({ type }) => ({ fromWasm: ON_STACK[type.of.kind].narrow }),
};

/**
 * Filled in with the length of another parameter: a buffer's elements, or a string's or segment's
 * bytes. In a struct, it is the length of another member.
 * @template {Layout<T.IntegerKind>} [L=Layout<'u32'>]
 * @param {number | string} index in the declared list, or a member's name
 * @param {L} [type] c.u32 by default, which is size_t
 * @returns {T.Declared<{ fills: T.Gives<L>, member: T.Gives<L>, assigns: T.Gives<L> | undefined }>}
 */
export function lengthOf(index, type = /** @type {any} */ (u32)) {
  const isMember = typeof index === 'string';
  if (!isMember) checkSize(index, 'an index');
  if (!isInteger(type)) refuseType(type, 'an integer');
  return declare({ kind: lengthKind, measures: index, of: type, only: isMember ? [] : null });
}

/**
 * As `measuring`, written out.
 * @type {(slot: Slot, code: Writer) => string}
 */
export function writeMeasuring(slot, code) {
  const { of, measures } = slot.type;
  const { value } = code.namesOf(slot);
  const { count } = code.namesOf(code.signature.parameters[measures]);
  return `${value} = ${ON_STACK[of.kind].passing === 'j' ? `BigInt(${count})` : count};
    if (!${code.accepts(of, value)}) refuseScalar(${code.pathOf(slot)}.type.of, ${value});`;
}

/** @type {Template} */
export const lengthTemplate = {
  parameter: (slot, code) => ({
    measure: writeMeasuring(slot, code),
    raw: code.namesOf(slot).value,
  }),
};
