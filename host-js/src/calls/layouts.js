// Values that only their layouts can convert: unions, bit-fields, text, and members that are pointers.

import { RECORD_LAYOUT } from '../base/brands.js';
import { Life } from '../memory/life.js';
import { Segment } from '../memory/segment.js';
import { Block } from '../module/scratch.js';
import { segmentAt } from '../module/segments.js';
import { elementOf, placeBuffer } from './buffers.js';
import { Argument } from './call.js';
import { dataOf } from './cells.js';
import { ALONE, MEMBER, READS } from './flags.js';
import { afterReturn, lendBuffer } from './lent-members.js';
import { assignMembers, listObjects, takeObjects } from './objects.js';
import { copyRecord } from './structs.js';

/** @import { Layout } from '../layout/layout.js' */
/** @import { Call } from './call.js' */
/** @import { Reader, Writer } from './structs.js' */

/**
 * A segment over the module's memory, or over the bytes that a call is staging, whose pointers still
 * point into the module.
 * @type {(call: Call, at: number, size: number) => Segment}
 */
function segmentFor(call, at, size) {
  if (!call.staged) return segmentAt(call.store, at, size);
  const segment = Segment.of(dataOf(call, 0)).asSlice(at, size);
  segment._life.store.home = call.store;
  return segment;
}

/** The call whose result is being read, for members that point to its arguments. @type {Call | null} */
let reading = null;

export const callBeingRead = () => reading;

/**
 * While a result is being read, the parent that it lives within, or null. It is undefined while an
 * argument is being read back.
 * @type {unknown}
 */
let parentOfResult;

export const parentBeingRead = () => parentOfResult;

/**
 * A reader for a struct that C returns.
 * @type {(read: Reader, parent?: unknown) => Reader}
 */
export const resultReader =
  (read, parent = null) =>
  (call, at) => {
    parentOfResult = parent;
    try {
      return read(call, at);
    } finally {
      parentOfResult = undefined;
    }
  };

/** @type {(layout: Layout) => Reader} */
export const readerOf = (layout) => (call, at) => {
  const { byteLength, _access } = layout;
  const segment = segmentFor(call, at, byteLength);
  reading = call;
  try {
    return _access.get.call(segment, 0);
  } finally {
    reading = null;
  }
};

/**
 * All members of a union may be given, as in a value that came from C, if they agree.
 * @type {(layout: Layout) => Writer}
 */
export const writerOf = (layout) => (call, at, value) => {
  const { byteLength, _access, _hasPointers } = layout;
  const { store } = call;
  if (!_hasPointers && value?.[RECORD_LAYOUT] && copyRecord(call, at, value, byteLength, layout))
    return;
  const plan = _access.plan(store, value, true);
  plan.store(segmentFor(call, at, byteLength).fill(0), 0);
};

// An argument with pointers is checked when it is read, but is written only where it is placed,
// because its strings are placed with it.

/** @type {(argument: Argument, values: unknown[], layout: Layout) => void} */
function plan(argument, values, { _access }) {
  const { store } = argument.call;
  argument.planned = values.map((value) => _access.plan(store, value, true));
}

/**
 * Like `takeStruct`. `placeBuffer` and `storePlanned` then place the struct.
 * @type {(call: Call, index: number, value: unknown, layout: Layout) => Argument}
 */
export function planStruct(call, index, value, layout) {
  const argument = new Argument(call, index, value, READS | ALONE);
  argument.element = elementOf(layout.kind, layout.byteLength, layout.alignment, true);
  argument.size = layout.byteLength;
  plan(argument, [value], layout);
  return argument;
}

/**
 * As `readObjects`.
 * @type {(argument: Argument, layout: Layout) => void}
 */
export function planObjects(argument, layout) {
  const objects = listObjects(argument);
  if (objects !== null) plan(argument, objects, layout);
}

/**
 * The object through which the copy of a struct argument lends its members to C.
 * @typedef {object} Lender
 * @property {Call} call
 * @property {number} index
 * @property {(value: unknown, flags: number, element: Layout, source?: any) => Argument} lendMember
 */

/** @type {(struct: Argument, objects: unknown[], flags: number, element: Layout) => Argument} */
function lendObjects({ call, index }, objects, flags, element) {
  const { kind, byteLength, alignment } = element;
  const described = /** @type {any} */ (elementOf(kind, byteLength, alignment, true));
  const argument = takeObjects(call, index, objects, flags | ALONE | MEMBER, described);
  const items = /** @type {unknown[]} */ (listObjects(argument));
  plan(argument, flags & READS ? items : [], element);
  placeBuffer(argument);
  storePlanned(argument);
  afterReturn.set(argument, () => {
    for (const [i, item] of items.entries())
      assignMembers(item, readerOf(element)(call, argument.address + i * byteLength));
  });
  return argument;
}

/**
 * Writes the planned values, and holds what their members point to.
 * @param {Argument} argument
 */
export function storePlanned(argument) {
  const { planned } = argument;
  if (!planned) return;
  const { call, address, size, element } = argument;
  const { instance } = call.site;
  const { store } = call;
  call.at = argument.index;
  /** @type {import('../memory/life.js').Holder & Lender} */
  const holder = {
    call,
    index: argument.index,
    lendMember: (value, flags, of, source) =>
      Array.isArray(value)
        ? lendObjects(argument, value, flags, of)
        : lendBuffer(argument, value, flags, of, source),
    label: 'a copy',
    instance,
    finish() {},
    allocateFor: (_, room, alignment) =>
      segmentAt(store, call.lend(new Block(instance, room, alignment)).address, room),
  };
  const life = new Life(store, holder, null);
  const segment = new Segment(life, address, size, false).fill(0);
  for (const [i, it] of planned.entries()) it.store(segment, i * element.size);
  const holds = life.links?.hold(segment);
  if (holds) call.lend(holds);
}

/**
 * Reads the objects again, into the copy that they already have.
 * @type {(argument: Argument, layout: Layout) => void}
 */
export function replanObjects(argument, layout) {
  plan(argument, argument.items ?? [], layout);
  storePlanned(argument);
}
