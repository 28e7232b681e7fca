// c.in of strings, buffers, handles or records: an array of pointers, with a NULL after the last.

import { fail } from '../../base/errors.js';
import {
  checkCountOf,
  collectItems,
  eachItem,
  listAt,
  placeItems,
  placeList,
  takeList,
} from '../../calls/lists.js';
import { countOf } from '../../calls/usual.js';
import { flagsOf } from '../code.js';
import { Expression } from '../procedure.js';
import { newOperands } from '../signature.js';

/** @import { Kind } from '../declaration.js' */
/** @import { Code } from '../code.js' */
/** @import { Slot } from '../signature.js' */

/**
 * The slot that stands for each item of a list. Its value is still the whole list.
 * @type {(list: Slot) => Slot}
 */
export function itemOf(list) {
  const { of: type } = list.type;
  return { ...list, ...newOperands(), value: list.value, type, kind: type.kind, isItem: true };
}

/** @type {(list: Slot) => never} */
const failModified = ({ label }) =>
  fail('argument', `${label} cannot have items that are modified in this way`);

/**
 * A builder to which an item's kind adds its steps. Each step is applied to every item of the list.
 * @type {(list: Slot, code: Code) => Code}
 */
function forEachItem(list, code) {
  /** @type {Code['use']} */
  const use = (_, stage, operation, ...operands) =>
    code.use(list, stage, stage === 'collect' ? collectItems : eachItem, operation, ...operands);
  /** @type {Partial<Code>} */
  const own = {
    take: (_, operation, ...operands) =>
      code.take(list, takeList, flagsOf(list), operation, ...operands),
    use,
    place: use,
    placeAt: (_, operation) => code.use(list, 'place', placeItems, operation),
    count: (_, stage, count) => code.count(list, stage, count, [list.value, null]),
  };
  return Object.assign(Object.create(code), own);
}

/** @type {Kind} */
export const listKind = {
  name: 'array of pointers',
  places: ['parameter', 'callbackParameter'],
  passing: () => 'i',
  hasLength: true,
  isNullable: true,
  parameter(slot, code) {
    const { of, count } = slot.type;
    if (of.riders.length > 0 || of.counted || of.only?.includes('parameter') === false)
      failModified(slot);
    const needed = code.count(slot, 'rule', count, [slot.value, null]);
    if (needed !== undefined) code.use(slot, 'rule', checkCountOf, needed);
    of.kind.parameter(itemOf(slot), forEachItem(slot, code));
    slot.count.set(new Expression(countOf, slot.taken));
    code.place(slot, 'fill', placeList);
  },
  follow(slot, code, count, within) {
    const item = itemOf(slot);
    if (item.type.only?.includes('callbackParameter') === false) failModified(slot);
    const each = code.count(slot, 'follow', item.type.count);
    return [listAt, count, null, ...item.type.kind.follow(item, code, each, within)];
  },
};
