// c.outArray and c.outText: an output that the call allocates, and returns trimmed to what C wrote.

import { checkOptions, checkSize } from '../../base/checks.js';
import { fail } from '../../base/errors.js';
import { zero } from '../../memory/arrays.js';
import { checkCount, checkElements, declare } from '../declaration.js';
import { TextForm } from '../texts.js';
import { arrayCopier } from './array.js';
import { countWritten } from './buffer.js';
import { isInteger } from './scalar.js';

/** @import { Layout } from '../../layout/layout.js' */
/** @import { Template } from '../compile/writer.js' */
/** @import { Count, Kind } from '../declaration.js' */
/** @import { Signature, Slot } from '../signature.js' */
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

/** The bytes that a count of 1 stands for, and their alignment. @param {Slot} slot */
function measuresOf({ type: { of, details } }) {
  const { form } = details;
  return form
    ? { step: form.step, alignment: form.unit }
    : { step: of.byteLength, alignment: of.alignment };
}

/**
 * What makes the value of an output from its address, its room, and what its counter gave, if it has one.
 * @type {(slot: Slot, signature: Signature) => (address: number, room: number, counted?: number | bigint) => unknown}
 */
export function trimmerOf({ type }, { instance }) {
  const { form } = type.details;
  const { store } = instance;
  const copy = form ? null : arrayCopier(type.of, instance);
  return (address, room, counted) => {
    const count = counted === undefined ? room : countWritten(counted, room);
    if (copy) return copy(address, count);
    const size = form.sizeAt(store, address, count * form.step);
    if (counted !== undefined) return form.read(store, address, count * form.step);
    if (size < 0 && room > 0)
      fail('unterminated', 'C filled it, and left no room for a terminator');
    return form.read(store, address, Math.max(size, 0));
  };
}

/** @type {Kind} */
export const outArrayKind = {
  name: 'allocated output',
  passing: () => 'i',
  isFilledIn: () => true,
  isOutValue: true,
  hasLength: true,
  isSizedByRule: true,
  parameter(slot, signature) {
    const { store } = signature.instance;
    const { step, alignment } = measuresOf(slot);
    const counter = counterOf(slot, signature);
    const trim = trimmerOf(slot, signature);
    return {
      rule(argument, frame) {
        argument.count = frame.countBy(slot.type.count);
      },
      place(argument, frame) {
        argument.raw = frame.take(argument, argument.count * step, alignment);
        zero(store, argument.raw, argument.count * step);
      },
      follow(argument, frame) {
        const counted = counter && (frame.parameters[counter.index] ?? frame.result).value;
        argument.value = trim(argument.raw, argument.count, counted);
      },
    };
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
 * @returns {T.Declared<{ returns: T.Copied<L> }>}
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
 * @returns {T.Declared<{ returns: string }>}
 */
export function outText(count, options = {}) {
  checkOptions(options, { encoding: 'string', units: 'boolean', counted: typeof options?.counted });
  return declareOutput(count, options.counted, {
    form: new TextForm(options.encoding, options.units),
  });
}

/** @type {Template} */
export const outArrayTemplate = {
  parameter(slot, code) {
    const { value, raw, count, size } = code.namesOf(slot);
    const { step, alignment } = measuresOf(slot);
    const counter = counterOf(slot, code.signature);
    const trim = code.constant(`trimmerOf(${code.pathOf(slot)}, site)`);
    return {
      rule: `${count} = ${code.countBy(slot)};
        ${size} = ${count} * ${step};`,
      place: `${code.take(slot, size, alignment)}
        zero(store, ${raw}, ${size});`,
      follow: `${value} = ${trim}(${raw}, ${count}, ${counter ? code.namesOf(counter).value : 'undefined'});`,
    };
  },
};
