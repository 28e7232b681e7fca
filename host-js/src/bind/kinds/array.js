// c.array: a result that points to elements, which are copied out.

import { arrayAt, freeFunction, valuesAt } from '../../calls/arrays.js';
import { listAt } from '../../calls/lists.js';
import { refuseType } from '../../members/checks.js';
import { checkCount, checkElements, Declaration, declare } from '../declaration.js';
import { describeElement } from '../elements.js';
import { Mover } from '../mover.js';
import { freedOnceCopied, pointerCell } from '../outputs.js';
import { itemOf } from './list.js';

/** @import { Layout } from '../../layout/layout.js' */
/** @import { Code } from '../code.js' */
/** @import { Count, Kind } from '../declaration.js' */
/** @import { Declared } from '../../layout/types.js' */
/** @import * as T from '../types.js' */

/**
 * The operation that copies elements out of the module's memory, and its operands after the address.
 * @type {(code: Code, element: Layout, count: unknown) => [Function, ...unknown[]]}
 */
export function copyingOut(code, element, count) {
  const { _type: scalar, order } = element;
  if (scalar && order === 'le') return [arrayAt, count, scalar];
  return [valuesAt, count, describeElement(code, element), new Mover(element, 'readAll'), scalar];
}

/** @type {Kind} */
const arrayKind = {
  name: 'array',
  places: ['result'],
  passing: () => 'i',
  cell: pointerCell,
  owned: freedOnceCopied,
  follow(slot, code, count, within) {
    const { of } = slot.type;
    if (!(of instanceof Declaration)) return copyingOut(code, of, count);
    const free = of.free === undefined ? null : code.once('free', freeFunction, code.site, of.free);
    return [listAt, count, free, ...(of.kind.follow?.(itemOf(slot), code, of.count, within) ?? [])];
  },
};

/**
 * A result that points to strings, handles or records: `count` of them, or those before a NULL.
 * @template {Declared<{ gives: unknown }>} Item
 * @overload
 * @param {Item} element
 * @param {Count} [count]
 * @returns {Declared<{ gives: T.Gives<Item>[] | null }>}
 */
/**
 * A result that points to `count` elements, which are copied out.
 * @template {Layout} L
 * @overload
 * @param {L} element
 * @param {Count} count
 * @returns {Declared<{ gives: T.Copied<L> | null }>}
 */
/** @param {any} element @param {Count} [count] @returns {any} */
export function array(element, count) {
  if (!element?.kind?.mayBeItem) {
    checkElements(element, count);
    return declare({ kind: arrayKind, of: element, count });
  }
  const { kind, only, riders, within } = /** @type {Declaration} */ (element);
  const isPlain = riders.length === +(within >= 0) && typeof element.count !== 'function';
  if (!kind.places.includes('result') || only?.includes('result') === false || !isPlain) {
    refuseType(element, 'a string, a handle or a record');
  }
  if (count !== undefined) checkCount(count);
  return declare({ kind: arrayKind, of: element, count, only, riders, within });
}
