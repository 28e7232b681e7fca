// c.in, c.out and c.inout: a pointer to elements.

import { checkOptions } from '../../base/checks.js';
import { fail } from '../../base/errors.js';
import { lentBufferAt } from '../../callbacks/lent.js';
import { copyBack, placeBuffer, zeroBuffer } from '../../calls/buffers.js';
import { announceOutput, refreshInput, watchInput } from '../../calls/hazards.js';
import { checkCountOf, checkShownSizeOf } from '../../calls/lists.js';
import { checkEnough, checkShownSize, countWritten, shownAfter } from '../../calls/sizes.js';
import { takeUntyped } from '../../calls/untyped.js';
import {
  countOf,
  noteRepeats,
  placeArray,
  returnArray,
  takeArray,
  takeElements,
  zeroArray,
} from '../../calls/usual.js';
import { isInteger } from '../../members/checks.js';
import { untypedByte } from '../../members/untyped.js';
import { flagsOf } from '../code.js';
import { checkCount, checkElements, declare } from '../declaration.js';
import { arrayScalarOf, describeElement } from '../elements.js';
import { Expression } from '../procedure.js';
import { listKind } from './list.js';
import { none } from './void.js';

/** @import { Layout } from '../../layout/layout.js' */
/** @import { Kind } from '../declaration.js' */
/** @import { Code } from '../code.js' */
/** @import { Slot } from '../signature.js' */
/** @import { Declared } from '../../layout/types.js' */
/** @import * as T from '../types.js' */

/**
 * The extra steps for a buffer of structs or segments, which may be passed as objects: see
 * objects.js.
 * @typedef {object} Objects
 * @property {(slot: Slot, code: Code, operands: unknown[]) => unknown} take
 * @property {Function} placeWhole
 * @property {(slot: Slot, code: Code) => unknown[]} read gives the operands by which `refreshInput`
 *   reads them again
 * @property {(slot: Slot, code: Code) => void} place
 * @property {(slot: Slot, code: Code, count: unknown) => void} collect
 * @property {Kind['follow']} [follow] if a callback is lent something other than the bytes
 */

/** @type {(slot: Slot) => Objects | undefined} */
const objectsOf = ({ type: { of } }) =>
  of.kind === 'sequence' ? undefined : of._family.lowering?.objects;

/**
 * The steps that move an item of a list, which is always taken as an Argument.
 * @type {(slot: Slot, code: Code, needed: unknown) => void}
 */
function lowerItem(slot, code, needed) {
  const { reads, writes } = slot.type;
  if (code.signature.hasRules) code.use(slot, 'measure', checkShownSizeOf);
  if (needed !== undefined) code.use(slot, 'rule', checkCountOf, needed);
  code.place(slot, 'place', placeBuffer);
  if (!reads) code.use(slot, 'commit', zeroBuffer);
  if (writes) code.use(slot, 'collect', copyBack);
}

/**
 * The same for a whole parameter. Returns how many elements C wrote, if C's result counts them.
 * @type {(slot: Slot, code: Code, needed: unknown, scalar: unknown, objects?: Objects) => unknown}
 */
function lowerWhole(slot, code, needed, scalar, objects) {
  const { value, taken, raw, count, name } = slot;
  const { of: element, reads, writes, counted } = slot.type;
  const { hasRules, result } = code.signature;
  if (hasRules) code.emitAt(slot, 'measure', checkShownSize, [value, taken]);
  if (needed !== undefined) code.emitAt(slot, 'rule', checkEnough, [value, count, needed]);
  code.placeAt(slot, objects?.placeWhole ?? placeArray, value, taken, reads ? scalar : undefined);
  if (!reads) code.emit('commit', zeroArray, [code.call, taken, raw]);
  if (counted && !isInteger(result.type)) fail('argument', `${slot.label} needs an integer result`);
  const options = {
    name: `${name}Written`,
    unless: /** @type {[unknown, null]} */ ([value, null]),
  };
  const written = counted
    ? code.emitAt(slot, 'collect', countWritten, [result.final, count], options)
    : slot.written;
  const operands = [value, taken, raw, scalar, written, written && element.byteLength];
  if (writes) code.emitAt(slot, 'collect', returnArray, operands);
  return written;
}

/** @type {(slot: Slot, code: Code) => void} */
function noteRepeatsBefore(slot, code) {
  const buffers = code.signature.parameters.filter(({ kind }) => kind === bufferKind);
  if (slot === buffers[0] && buffers.length > 1 && !code.signature.isAsync)
    code.emit('check', noteRepeats, [code.call, ...buffers.map(({ value }) => value)], {
      isSafe: true,
    });
}

/** @type {Kind} */
const bufferKind = {
  name: 'buffer',
  places: ['parameter', 'callbackParameter'],
  passing: () => 'i',
  hasLength: true,
  hasLifetime: true,
  isNullable: true,
  mayBeItem: true,
  mayBeKept: true,
  parameter(slot, code) {
    const { of: element, reads, writes, count, nullable } = slot.type;
    const { isAsync } = code.signature;
    const objects = objectsOf(slot);
    const scalar = arrayScalarOf(element);
    const described = describeElement(code, element);
    noteRepeatsBefore(slot, code);
    const operands = [flagsOf(slot), scalar, described === scalar ? undefined : described];
    const isPlain = described === scalar && !slot.isKept && !slot.isItem;
    const take = element === untypedByte ? takeUntyped : isPlain ? takeArray : takeElements;
    const taken = objects ? objects.take(slot, code, operands) : code.take(slot, take, ...operands);
    slot.count.set(
      new Expression(countOf, taken, element.byteLength > 1 ? element.byteLength : undefined),
    );
    slot.shown.set(new Expression(shownAfter, slot.value, taken));
    const rereading = objects?.read(slot, code) ?? [];
    const needed = code.count(slot, 'rule', count, nullable ? [slot.value, null] : undefined);
    if (writes && isAsync) code.use(slot, 'collect', announceOutput);
    const written = (slot.isItem ? lowerItem : lowerWhole)(slot, code, needed, scalar, objects);
    objects?.place(slot, code);
    if (writes) objects?.collect(slot, code, written);
    if (!reads || !isAsync) return;
    code.use(slot, 'commit', watchInput);
    code.use(slot, 'start', refreshInput, ...rereading);
  },
  follow: (slot, code, count, life) =>
    objectsOf(slot)?.follow?.(slot, code, count, life) ?? [
      lentBufferAt,
      flagsOf(slot),
      life,
      slot.type.of.byteLength,
      count ?? 1,
    ],
};

/** @type {(reads: boolean, writes: boolean) => any} */
const direction =
  (reads, writes) =>
  (/** @type {any} */ element, /** @type {T.OutOptions} */ options = {}) => {
    // `count` has either of two types, and checkElements checks it.
    const anyCount = { count: typeof options?.count };
    checkOptions(options, writes ? { ...anyCount, counted: 'boolean' } : anyCount);
    const { count, counted = false } = options;
    if (element?.kind?.mayBeItem) {
      if (writes)
        fail('argument', 'an array of pointers is a c.in; its buffers may be c.out or c.inout');
      checkCount(count ?? 0);
      return declare({ kind: listKind, of: element, count });
    }
    const of = element === none ? untypedByte : element;
    checkElements(of, count === undefined ? 0 : count);
    return declare({ kind: bufferKind, of, reads, writes, count, counted });
  };

/**
 * A buffer that C reads. If the elements are strings, buffers, handles or records, it is an array
 * of pointers.
 * @type {(<Item extends Declared<{ takes: unknown }> & { kind?: undefined }>(element: Item, options?: T.InOptions) => T.ListOrAny<Item>)
 *   & (<L extends Layout | typeof none>(element: L, options?: T.InOptions) => T.BufferType<L>)}
 */
export const input = /* @__PURE__ */ direction(true, false);

/**
 * A buffer that C fills. Its copy starts zeroed.
 * @type {<L extends Layout | typeof none>(element: L, options?: T.OutOptions) => T.BufferType<L>}
 */
export const out = /* @__PURE__ */ direction(false, true);

/**
 * A buffer that C reads and changes.
 * @type {<L extends Layout | typeof none>(element: L, options?: T.OutOptions) => T.BufferType<L>}
 */
export const inout = /* @__PURE__ */ direction(true, true);
