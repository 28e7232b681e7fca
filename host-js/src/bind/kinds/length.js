// c.lengthOf: an integer that is filled in with the length of another parameter.

import { checkSize } from '../../base/checks.js';
import { toBigInt } from '../../calls/scalars.js';
import { u32 } from '../../layout/constructors.js';
import { isInteger, refuseType } from '../../members/checks.js';
import { declare } from '../declaration.js';
import { Expression } from '../procedure.js';
import { checkOf, fromStack, passingOf } from './scalar.js';

/** @import { Layout } from '../../layout/layout.js' */
/** @import { IntegerKind } from '../../layout/types.js' */
/** @import { Kind } from '../declaration.js' */
/** @import { Code } from '../code.js' */
/** @import { Slot } from '../signature.js' */
/** @import { Declared } from '../../layout/types.js' */
/** @import * as T from '../types.js' */

/**
 * Fills a slot with a length. A string's length is known once it is placed, unless a size rule
 * needs it sooner.
 * @type {(slot: Slot, code: Code) => void}
 */
export function measure(slot, code) {
  const { of, measures } = slot.type;
  const { parameters, hasRules } = code.signature;
  const { count, kind } = parameters[measures];
  slot.value.set(passingOf(of) === 'j' ? new Expression(toBigInt, count) : count);
  // Nothing that fits in the module's memory is too long for these.
  if (/^(u32|.64)$/.test(of.kind)) return;
  code.emitAt(slot, hasRules && !kind.isSizedByRule ? 'measure' : 'fill', checkOf(of), [
    slot.value,
  ]);
}

/** @type {Kind} */
export const lengthKind = {
  name: 'length',
  places: ['parameter', 'callbackParameter'],
  passing: ({ of }) => passingOf(of),
  isFilledIn: () => true,
  parameter: measure,
  receive: ({ type }, _, raw) => fromStack(type.of, raw),
};

/**
 * Filled in with the length of another parameter: a buffer's elements, or a string's or segment's
 * bytes. In a struct, it is the length of another member.
 * @template {Layout<IntegerKind>} [L=Layout<'u32'>]
 * @param {number | string} index in the declared list, or a member's name
 * @param {L} [type] c.u32 by default, which is size_t
 * @returns {Declared<{ fills: T.Gives<L>, member: T.Gives<L>, assigns: T.Gives<L> | undefined }>}
 */
export function lengthOf(index, type = /** @type {any} */ (u32)) {
  const isMember = typeof index === 'string';
  if (!isMember) checkSize(index, 'an index');
  if (!isInteger(type)) refuseType(type, 'an integer');
  return declare({ kind: lengthKind, measures: index, of: type, only: isMember ? [] : null });
}
