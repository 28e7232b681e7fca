// c.in, c.out and c.inout: a pointer to elements.

import { checkOptions } from '../../base/checks.js';
import { fail } from '../../base/errors.js';
import { lentBufferAt } from '../../callbacks/lent.js';
import { copyBack, countOf, placeBuffer, takeBuffer, zeroBuffer } from '../../calls/buffers.js';
import { announceOutput, refreshInput, watchInput } from '../../calls/hazards.js';
import { checkEnough, checkShownSize, collectCounted, shownAfter } from '../../calls/sizes.js';
import { isInteger } from '../../members/checks.js';
import { flagsOf } from '../code.js';
import { checkCount, checkElements, declare } from '../declaration.js';
import { arrayScalarOf, describeElement } from '../elements.js';
import { Expression } from '../procedure.js';
import { listKind } from './list.js';

/** @import { Layout } from '../../layout/layout.js' */
/** @import { Kind } from '../declaration.js' */
/** @import { Code } from '../code.js' */
/** @import { Slot } from '../signature.js' */
/** @import { Declared } from '../../layout/types.js' */
/** @import * as T from '../types.js' */

/**
 * How the elements of a buffer are taken, read and brought back. Structs may be given as objects, and
 * have their own: see objects.js.
 * @typedef {object} Elements
 * @property {Function} take
 * @property {(slot: Slot, code: Code) => unknown[]} [read] gives the operands by which `refreshInput`
 *   reads them again
 * @property {(slot: Slot, code: Code) => void} [place]
 * @property {(element: Layout) => unknown[]} collector the operation that brings them back, and its operand
 */

/** @type {Elements} */
const BYTES = { take: takeBuffer, collector: () => [copyBack] };

/** @type {(slot: Slot, code: Code, elements: Elements) => void} */
function lowerOutput(slot, code, elements) {
  const { of: element, reads, counted } = slot.type;
  const { result, isAsync } = code.signature;
  const [collect, operand] = /** @type {[Function, unknown]} */ (elements.collector(element));
  if (counted && !isInteger(result.type)) fail('argument', `${slot.label} needs an integer result`);
  if (!reads) code.use(slot, 'commit', zeroBuffer);
  if (isAsync) code.use(slot, 'collect', announceOutput);
  if (counted) code.use(slot, 'collect', collectCounted, result.final, collect, operand);
  else code.use(slot, 'collect', collect, operand);
}

/** @type {Kind} */
export const bufferKind = {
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
    const { hasRules, isAsync } = code.signature;
    /** @type {Elements} */
    const elements = element.members.length > 0 ? element._family.lowering.elements : BYTES;
    const scalar = arrayScalarOf(element);
    const described = describeElement(code, element);
    const operands = [flagsOf(slot), scalar, described === scalar ? undefined : described];
    const argument = code.take(slot, elements.take, ...operands);
    slot.count.set(new Expression(countOf, argument));
    slot.shown.set(new Expression(shownAfter, argument));
    const rereading = elements.read?.(slot, code) ?? [];
    if (hasRules) code.use(slot, 'measure', checkShownSize);
    const needed = code.count(slot, 'rule', count, nullable ? [slot.value, null] : undefined);
    if (needed !== undefined) code.use(slot, 'rule', checkEnough, needed);
    code.place(slot, 'place', placeBuffer);
    elements.place?.(slot, code);
    if (reads && isAsync) {
      code.use(slot, 'commit', watchInput);
      code.use(slot, 'start', refreshInput, ...rereading);
    }
    if (writes) lowerOutput(slot, code, elements);
  },
  follow: (slot, _, count) => [lentBufferAt, flagsOf(slot), slot.type.of.byteLength, count],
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
    checkElements(element, count === undefined ? 0 : count);
    return declare({ kind: bufferKind, of: element, reads, writes, count, counted });
  };

/**
 * A buffer that C reads. Of strings, buffers, handles or records, it is an array of pointers.
 * @type {(<Item extends Declared<{ takes: unknown }> & { kind?: undefined }>(element: Item, options?: T.InOptions) => T.ListOrAny<Item>)
 *   & (<L extends Layout>(element: L, options?: T.InOptions) => T.BufferType<L>)}
 */
export const input = /* @__PURE__ */ direction(true, false);

/**
 * A buffer that C fills. Its copy starts zeroed.
 * @type {<L extends Layout>(element: L, options?: T.OutOptions) => T.BufferType<L>}
 */
export const out = /* @__PURE__ */ direction(false, true);

/**
 * A buffer that C reads and changes.
 * @type {<L extends Layout>(element: L, options?: T.OutOptions) => T.BufferType<L>}
 */
export const inout = /* @__PURE__ */ direction(true, true);
