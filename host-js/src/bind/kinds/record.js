// c.record and c.view: memory that is used where it lies, and never copied.

import { checkLayout, RECORD_LAYOUT } from '../../base/brands.js';
import { badArgument, checkOptions } from '../../base/checks.js';
import { fail } from '../../base/errors.js';
import { checkBounds } from '../../memory/access.js';
import { Life } from '../../memory/life.js';
import { checkPlace, Segment, segmentOf } from '../../memory/segment.js';
import { checkElements, declare } from '../declaration.js';
import { Handle } from '../handle.js';
import { pointedTo, pointerCell } from '../pointees.js';
import { checkArrayAt } from './array.js';
import { addressIn } from './pointer.js';

/** @import { Layout } from '../../layout/layout.js' */
/** @import { ModuleInstance } from '../../module/instance.js' */
/** @import { Template } from '../compile/writer.js' */
/** @import { Count, Kind, Output } from '../declaration.js' */
/** @import { Signature, Slot } from '../signature.js' */
/** @import * as T from '../types.js' */

/**
 * The life of C's own memory: that of what it is within, or else one that never ends. Each of those
 * is new, so that what is assigned to one struct is forgotten with it.
 * @type {(instance: ModuleInstance, within: any) => Life}
 */
function lifeWithin({ store, forever, backend }, within) {
  if (within instanceof Life) return within;
  const life = Handle._stateOf(within)?.lifeOfViews() ?? segmentOf(within)?._life;
  return life ?? new Life(store, backend.global(), null, forever.ref);
}

/** @type {(slot: Slot, signature: Signature) => Output} */
function recordOutput(slot, signature) {
  const { of: layout, writes } = slot.type;
  return pointedTo(slot, signature, (address, _, within) =>
    address === 0
      ? null
      : layout._recordAt(lifeWithin(signature.instance, within), address, !writes),
  );
}

/**
 * Checks that a record or a native segment holds the declared struct.
 * @type {(type: any, value: any, segment: Segment) => void}
 */
export function checkRecord({ of: layout }, value, segment) {
  const given = value[RECORD_LAYOUT];
  if (given && given !== layout && !given.equals(layout)) {
    fail('argument', `it must be a record of ${layout}, not of ${given}`);
  }
  checkPlace(segment, layout, 0);
  checkBounds(segment, 0, layout._sizeAt(segment, 0));
}

/** @type {Kind} */
export const recordKind = {
  name: 'record',
  passing: () => 'i',
  cell: pointerCell,
  isNullable: true,
  hasLifetime: true,
  mayBeItem: true,
  mayBeWithin: true,
  mayBeKept: true,
  parameter: ({ type }, { instance: { store } }) => ({
    check(argument, frame) {
      const { value } = argument;
      if (value === null && type.nullable) return;
      const segment = segmentOf(value);
      if (!segment?.isNative) badArgument('it', 'a record in native memory', value);
      argument.raw = addressIn(store, segment);
      checkRecord(type, value, frame.hold(argument, segment, type.writes));
    },
  }),
  result: recordOutput,
  callbackParameter: recordOutput,
};

/**
 * A pointer to one struct, which stays where it is.
 * @template {Layout} L
 * @param {L} layout
 * @param {{ readOnly?: boolean }} [options] true for a pointer to const
 * @returns {T.RecordType<L>}
 */
export function record(layout, options = {}) {
  checkOptions(options, { readOnly: 'boolean' });
  return declare({ kind: recordKind, of: checkLayout(layout), writes: !options.readOnly });
}

/** @type {Template} */
export const recordTemplate = {
  parameter(slot, code) {
    const { nullable, writes } = slot.type;
    const { value, raw, segment } = code.namesOf(slot);
    const ifGiven = nullable ? `if (${value} !== null) ` : '';
    return {
      guard: `${ifGiven}{
        ${segment} = directSegment(store, ${value});
        if (${segment} === null${writes ? ` || ${segment}._readOnly` : ''}) ${code.handOver}
        ${raw} = ${segment}._address;
      }`,
      check: `${code.hold(slot)}
        ${ifGiven}checkRecord(${code.constant(`${code.pathOf(slot)}.type`)}, ${value}, ${segment});`,
    };
  },
};

/** @type {Kind} */
export const viewKind = {
  name: 'view',
  passing: () => 'i',
  cell: pointerCell,
  mayBeWithin: true,
  result(slot, signature) {
    const { instance } = signature;
    const { of: element, writes } = slot.type;
    return pointedTo(slot, signature, (address, count, within) => {
      checkArrayAt(instance.store, element, address, count);
      return new Segment(
        lifeWithin(instance, within),
        address,
        count * element.byteLength,
        !writes,
      );
    });
  },
};

/**
 * A result that points to `count` elements, as a segment over them.
 * @param {Layout} element
 * @param {Count} count
 * @param {{ readOnly?: boolean }} [options] true for a pointer to const
 * @returns {T.Declared<{ gives: Segment | null }>}
 */
export function view(element, count, options = {}) {
  checkElements(element, count);
  checkOptions(options, { readOnly: 'boolean' });
  return declare({ kind: viewKind, of: element, count, writes: !options.readOnly });
}
