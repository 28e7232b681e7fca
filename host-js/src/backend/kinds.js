// c.segment and c.arena: the layouts of the core's own structs, with the lowering of their calls.

import { flagsOf } from '../bind/code.js';
import { ANYWHERE, BOTH_WAYS, declare, modify } from '../bind/declaration.js';
import { Mover } from '../bind/mover.js';
import { placeCell, pointerCell } from '../bind/outputs.js';
import { Expression } from '../bind/procedure.js';
import { placeBuffer } from '../calls/buffers.js';
import { storePlanned } from '../calls/layouts.js';
import { placeObjects } from '../calls/objects.js';
import { valueAt } from '../calls/structs.js';
import { countOf } from '../calls/usual.js';
import { Layout } from '../layout/layout.js';
import {
  assignValues,
  lentValuesAt,
  planValues,
  replanValues,
  takeValue,
  takeValues,
} from './arrays.js';
import {
  answerSegment,
  arenaGivenAt,
  checkArena,
  checkSingle,
  coreFor,
  putArena,
  putSegment,
  segmentGivenAt,
  takeSegment,
} from './crossing.js';
import { arenaLayout, segmentLayout } from './members.js';

/** @import { Arena } from '../arena/arena.js' */
/** @import { Code } from '../bind/code.js' */
/** @import { Kind } from '../bind/declaration.js' */
/** @import { Slot } from '../bind/signature.js' */
/** @import { Declared, LeafLayout } from '../layout/types.js' */
/** @import { Bytes } from '../memory/heap.js' */
/** @import { Segment } from '../memory/segment.js' */

/** @type {(slot: Slot, code: Code) => unknown} */
const coreOf = (slot, code) => code.once('core', coreFor, code.site, slot.at);

/** @type {(operation: Function) => Kind['receive']} */
const receiving = (operation) => (slot, code, address) =>
  code.emitAt(slot, 'collect', operation, [address, coreOf(slot, code)], { name: slot.name });

/** @type {Kind} */
const segmentKind = {
  name: 'segment',
  places: ANYWHERE,
  passing: () => 'copy',
  placeResult: placeCell,
  cell: (type) => type,
  hasLength: true,
  parameter(slot, code) {
    slot.count.set(new Expression(countOf, code.take(slot, takeSegment)));
    code.use(slot, 'fill', putSegment, placeCell(slot, code), coreOf(slot, code));
  },
  receive: /* @__PURE__ */ receiving(segmentGivenAt),
  answer: (slot, code, value, address) =>
    code.emit('answer', answerSegment, [value, address, coreOf(slot, code)]),
};

/** @type {Kind} */
const arenaKind = {
  name: 'arena',
  places: ANYWHERE,
  passing: () => 'copy',
  placeResult: placeCell,
  cell: (type) => type,
  parameter(slot, code) {
    code.emitAt(slot, 'check', checkArena, [slot.value, coreOf(slot, code)]);
    code.emitAt(slot, 'fill', putArena, [slot.value, placeCell(slot, code), coreOf(slot, code)]);
  },
  receive: /* @__PURE__ */ receiving(arenaGivenAt),
  answer(slot, code, value, address) {
    code.emitAt(slot, 'answer', checkArena, [value, coreOf(slot, code)]);
    code.emitAt(slot, 'answer', putArena, [value, address, coreOf(slot, code)]);
  },
};

/** c.nullable of c.segment or c.arena, which declares a pointer to one. @type {Kind} */
const indirectKind = {
  name: 'indirect',
  places: BOTH_WAYS,
  passing: () => 'i',
  cell: pointerCell,
  isNullable: true,
  mayBeItem: true,
  parameter(slot, code) {
    code.take(slot, takeValue, slot.type.of);
    code.use(slot, 'read', planValues, slot.type.of);
    code.place(slot, 'place', placeBuffer);
    code.use(slot, 'place', storePlanned);
  },
  follow: (slot) => [valueAt, new Mover(slot.type.of, 'read')],
};

/**
 * A buffer of segments or arenas is passed as an array.
 * @type {import('../bind/kinds/buffer.js').Objects}
 */
const VALUES = {
  take: (slot, code) => code.take(slot, takeValues, flagsOf(slot), slot.type.of),
  placeWhole: placeObjects,
  read(slot, code) {
    if (slot.type.reads) code.use(slot, 'read', planValues, slot.type.of);
    return [replanValues, slot.type.of];
  },
  place(slot, code) {
    if (slot.type.reads) code.use(slot, 'place', storePlanned);
  },
  collect: (slot, code, count) => code.use(slot, 'collect', assignValues, slot.type.of, count),
  follow: (slot, _, count, life) => [lentValuesAt, flagsOf(slot), life, slot.type.of, count],
};

/** @param {Layout} of */
const pointerTo = (of) => declare({ kind: indirectKind, of, nullable: true });

/**
 * A generated module imports the bare layouts, and so ships none of this file.
 * @type {(layout: Layout, kind: Kind) => any}
 */
const withLowering = (layout, kind) =>
  new Layout({
    ...layout,
    _family: { ...layout._family, lowering: { kind, objects: VALUES, pointerTo } },
  });

/**
 * An mseg_segment. A heap one is lent until the call returns. As a member or an element, null stands for
 * the all-zero one.
 * @type {LeafLayout<'segment', Segment, Bytes | null>
 *   & Declared<{ takes: Bytes, lends: Segment, gives: Segment, answer: Segment }>}
 */
export const segment = /* @__PURE__ */ withLowering(segmentLayout, segmentKind);

/**
 * An mseg_arena. As a member or an element, null stands for the all-zero one.
 * @type {LeafLayout<'arena', Arena, Arena | null>
 *   & Declared<{ takes: Arena, lends: Arena, gives: Arena, answer: Arena }>}
 */
export const arena = /* @__PURE__ */ withLowering(arenaLayout, arenaKind);

/**
 * The command's guess that an integer is the length of a pointer that it has bound as a single
 * segment or arena.
 * @type {(type: any, position: number, note: string) => any}
 */
export const guessedSingle = (type, position, note) =>
  modify(type, {}, ['parameter'], {
    name: 'guessed length',
    lower: (slot, code) =>
      code.emitAt(slot, 'rule', checkSingle, [code.signature.parameters[position].value, note]),
  });
