// c.outArray and c.outText: an output that the call allocates, and returns trimmed to what C wrote.

import { checkOptions, checkSize } from '../../base/checks.js';
import { fail } from '../../base/errors.js';
import { takeCells } from '../../calls/cells.js';
import { countWritten } from '../../calls/sizes.js';
import { terminatedTextAt, textAt } from '../../calls/texts.js';
import { isInteger } from '../../members/checks.js';
import { TextForm } from '../../module/text-form.js';
import { checkCount, checkElements, declare } from '../declaration.js';
import { copyingOut } from './array.js';
import { describeText } from './text.js';

/** @import { Layout } from '../../layout/layout.js' */
/** @import { Count, Kind } from '../declaration.js' */
/** @import { Signature, Slot } from '../signature.js' */
/** @import { Declared } from '../../layout/types.js' */
/** @import * as T from '../types.js' */

/**
 * The slot whose value counts what C wrote: the result, an out-value, or none.
 * @type {(slot: Slot, signature: Signature) => Slot | undefined}
 */
function counterOf(slot, { parameters, result }) {
  const { counted } = slot.type.details;
  const measuring = parameters.find(
    ({ kind, type }) => kind.isOutValue && type.measures === slot.index,
  );
  if (counted === undefined) return measuring;
  if (counted === false) return;
  const counter = counted === true ? result : parameters[counted];
  if (!isInteger(counter === result ? result.type : counter?.kind.isOutValue && counter.type.of)) {
    fail('argument', `${slot.label} must be counted by an integer result or out-value`);
  }
  return counter;
}

/** @type {Kind} */
const outArrayKind = {
  name: 'allocated output',
  places: ['parameter'],
  passing: () => 'i',
  isFilledIn: () => true,
  isOutValue: true,
  hasLength: true,
  isSizedByRule: true,
  parameter(slot, code) {
    const { name, type, raw } = slot;
    const { form } = type.details;
    const cell = form ? [form.step, form.unit] : [type.of.byteLength, type.of.alignment];
    const room = code.count(slot, 'rule', type.count);
    slot.count.set(room);
    raw.set(code.emitAt(slot, 'place', takeCells, [...cell, room], { name: `${name}At` }));
    const counter = counterOf(slot, code.signature);
    const count = counter
      ? code.emitAt(slot, 'follow', countWritten, [counter.final, room], { name: `${name}Written` })
      : room;
    const [copy, ...operands] = form
      ? [counter ? textAt : terminatedTextAt, describeText(code, form), count]
      : copyingOut(code, type.of, count);
    slot.final.set(code.emitAt(slot, 'follow', copy, [raw, ...operands], { name }));
  },
};

/** @type {(count: Count, counted: unknown, parts: { of?: Layout, form?: TextForm }) => any} */
function declareOutput(count, counted, { of, form }) {
  checkCount(count);
  if (counted !== undefined && typeof counted !== 'boolean')
    checkSize(counted, 'a `counted` that is no boolean');
  return declare({ kind: outArrayKind, of, count, writes: true, details: { counted, form } });
}

/**
 * Room for `count` elements, which the call returns as an array. The caller passes nothing for it.
 * @template {Layout} L
 * @param {L} element
 * @param {Count} count
 * @param {T.Trimming} [options]
 * @returns {Declared<{ returns: T.Copied<L> }>}
 */
export function outArray(element, count, options = {}) {
  checkElements(element, count);
  checkOptions(options, { counted: typeof options?.counted });
  return declareOutput(count, options.counted, { of: element });
}

/**
 * Room for text of length `count`, its terminator included, which the call returns as a string.
 * @param {Count} count
 * @param {T.TextOptions & T.Trimming} [options]
 * @returns {Declared<{ returns: string }>}
 */
export function outText(count, options = {}) {
  checkOptions(options, { encoding: 'string', units: 'boolean', counted: typeof options?.counted });
  return declareOutput(count, options.counted, {
    form: new TextForm(options.encoding, options.units),
  });
}
