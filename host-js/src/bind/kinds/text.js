// c.text: a string in any encoding. Where a length goes with it, it may hold NULs.

import { badArgument, checkOptions } from '../../base/checks.js';
import { fail } from '../../base/errors.js';
import { arrayName } from '../../base/intrinsics.js';
import { checkAligned } from '../../memory/access.js';
import { copy } from '../../memory/bulk.js';
import { Segment, segmentOf } from '../../memory/segment.js';
import { checkCount, declare } from '../declaration.js';
import { freedOnceCopied, pointedTo, pointerCell } from '../pointees.js';
import { lengthSlotOf } from '../signature.js';
import { TextForm } from '../texts.js';
import { addressIn } from './pointer.js';

/** @import { Template } from '../compile/writer.js' */
/** @import { Kind, Output } from '../declaration.js' */
/** @import { Signature, Slot } from '../signature.js' */
/** @import * as T from '../types.js' */

/** @type {(slot: Slot, signature: Signature) => Output} */
function textOutput(slot, signature) {
  const form = /** @type {TextForm} */ (slot.type.details);
  const { store } = signature.instance;
  return pointedTo(slot, signature, (address, count) =>
    address === 0 ? null : form.read(store, address, count && count * form.step),
  );
}

/** @type {(slot: Slot, signature: Signature) => boolean} */
const isMeasured = (slot, signature) => lengthSlotOf(slot, signature) !== undefined;

/** @type {Kind} */
export const textKind = {
  name: 'text',
  passing: () => 'i',
  cell: pointerCell,
  hasLength: true,
  isNullable: true,
  mayBeItem: true,
  mayBeKept: true,
  owned: freedOnceCopied,
  member: 'text',
  parameter(slot, signature) {
    const { instance } = signature;
    const { store } = instance;
    const { details: form, nullable, count } = slot.type;
    const mayHoldNul = isMeasured(slot, signature);
    if (count !== undefined)
      fail('argument', `${slot.label} has its own length, and takes no count`);
    return {
      check(argument, frame) {
        const { value } = argument;
        if (typeof value === 'string') argument.count = form.sizeOf(value, mayHoldNul) / form.step;
        else if (value !== null || !nullable) {
          const isBytes = mayHoldNul && arrayName(value) === 'Uint8Array';
          const segment = isBytes ? Segment.of(value) : segmentOf(value);
          const source = frame.hold(
            argument,
            segment ?? badArgument('it', 'a string', value),
            false,
          );
          if (!isBytes) {
            argument.raw = addressIn(store, source);
            checkAligned(source, 0, form.unit);
          }
          const size = mayHoldNul
            ? source._size
            : form.sizeAt(store, source._address, source._size);
          if (size < 0) fail('unterminated', 'the segment holds no NUL');
          if (size % form.unit !== 0) badArgument('its size', `a multiple of ${form.unit}`, size);
          argument.count = size / form.step;
        }
      },
      place(argument, frame) {
        const { value, source, raw } = argument;
        if (value === null || raw !== 0) return;
        const size = argument.count * form.step;
        argument.raw = frame.take(argument, size + form.unit, form.unit);
        if (source !== null) copy(instance.segmentAt(argument.raw, size), 0, source);
        form.write(store, argument.raw, size, source === null ? value : '');
      },
    };
  },
  result: textOutput,
  callbackParameter: textOutput,
};

/**
 * A string, as c.string, but in any encoding and with or without a length.
 * @param {T.TextOptions & { count?: import('../declaration.js').Count }} [options] `count` is the
 *   length of a result, which then needs no terminator
 * @returns {T.Declared<{ takes: string | Segment | Uint8Array, lends: string | null, gives: string | null,
 *   member: string | null, assigns: string | Segment | null }>}
 */
export function text(options = {}) {
  checkOptions(options, { encoding: 'string', units: 'boolean', count: typeof options?.count });
  const { encoding, units, count } = options;
  if (count !== undefined) checkCount(count);
  return declare({ kind: textKind, count, details: new TextForm(encoding, units) });
}

/** @type {Template} */
export const textTemplate = {
  parameter(slot, code) {
    const { value, raw, count, size } = code.namesOf(slot);
    const { details, nullable } = slot.type;
    const form = code.constant(`${code.pathOf(slot)}.type.details`);
    const ifGiven = nullable ? `if (${value} !== null) ` : '';
    return {
      guard: `${ifGiven}if (typeof ${value} !== 'string') ${code.handOver}`,
      check: `${ifGiven}{
        ${size} = ${form}.sizeOf(${value}, ${isMeasured(slot, code.signature)});
        ${count} = ${size} / ${details.step};
      }`,
      place: `${ifGiven}{
        ${code.take(slot, `${size} + ${details.unit}`, details.unit)}
        ${form}.write(store, ${raw}, ${size}, ${value});
      }`,
    };
  },
};
