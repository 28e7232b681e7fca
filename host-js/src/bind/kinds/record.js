// c.record and c.view: memory that is used where it lies, and never copied.

import { checkOptions } from '../../base/checks.js';
import { partOfArgument } from '../../calls/aliases.js';
import { lent, recordAt, takeRecord, viewAt } from '../../calls/records.js';
import { inside } from '../../calls/results.js';
import { checkLayout } from '../../memory/recognise.js';
import { flagsOf } from '../code.js';
import { BOTH_WAYS, checkElements, declare } from '../declaration.js';
import { describeElement } from '../elements.js';
import { pointerCell } from '../outputs.js';
import { tracksArguments } from '../tracking.js';

/** @import { Layout } from '../../layout/layout.js' */
/** @import { Segment } from '../../memory/segment.js' */
/** @import { Count, Kind } from '../declaration.js' */
/** @import { Declared } from '../../layout/types.js' */
/** @import * as T from '../types.js' */

/**
 * The operands that give a result its lifetime.
 * @type {(code: import('../code.js').Code, within: unknown) => unknown[]}
 */
const lifetimeOf = (code, within) => [
  within && (code.signature.isCallback ? lent : inside),
  within,
  tracksArguments(code, (kind) => kind.mayBeKept || kind.hasLength) ? partOfArgument : undefined,
];

/** @type {Kind} */
const recordKind = {
  name: 'record',
  places: BOTH_WAYS,
  passing: () => 'i',
  cell: pointerCell,
  isNullable: true,
  hasLifetime: true,
  mayBeItem: true,
  mayBeWithin: true,
  mayBeKept: true,
  parameter: (slot, code) => slot.raw.set(code.take(slot, takeRecord, flagsOf(slot), slot.type.of)),
  follow: (slot, code, _, within) => [
    recordAt,
    flagsOf(slot),
    slot.type.of,
    ...lifetimeOf(code, within),
  ],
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

/** @type {Kind} */
const viewKind = {
  name: 'view',
  places: ['result'],
  passing: () => 'i',
  cell: pointerCell,
  mayBeWithin: true,
  follow(slot, code, count, within) {
    const { of: element } = slot.type;
    // A segment reads little-endian scalars at any address.
    const isLoose = element.array && element.order === 'le';
    const described = describeElement(code, isLoose ? element.withAlignment(1) : element);
    return [viewAt, flagsOf(slot), described, count, ...lifetimeOf(code, within)];
  },
};

/**
 * A result that points to `count` elements, as a segment over them.
 * @param {Layout} element
 * @param {Count} count
 * @param {{ readOnly?: boolean }} [options] true for a pointer to const
 * @returns {Declared<{ gives: Segment | null }>}
 */
export function view(element, count, options = {}) {
  checkElements(element, count);
  checkOptions(options, { readOnly: 'boolean' });
  return declare({ kind: viewKind, of: element, count, writes: !options.readOnly });
}
