// c.segment and c.arena: the core's own structs, by value.

import { ANYWHERE, declare } from '../bind/declaration.js';
import { placeCell } from '../bind/outputs.js';
import { Expression } from '../bind/procedure.js';
import { countOf } from '../calls/usual.js';
import { ARENA_SIZE, SEGMENT_SIZE } from './abi.js';
import {
  answerSegment,
  arenaGivenAt,
  checkArena,
  coreFor,
  putArena,
  putSegment,
  segmentGivenAt,
  takeSegment,
} from './crossing.js';

/** @import { Arena } from '../arena/arena.js' */
/** @import { Code } from '../bind/code.js' */
/** @import { Kind } from '../bind/declaration.js' */
/** @import { Slot } from '../bind/signature.js' */
/** @import { Declared } from '../layout/types.js' */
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
  cell: () => ({ byteLength: SEGMENT_SIZE, alignment: 8 }),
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
  cell: () => ({ byteLength: ARENA_SIZE, alignment: 8 }),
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

/**
 * An mseg_segment. A heap one is lent until the call returns.
 * @type {Declared<{ takes: Bytes, lends: Segment, gives: Segment, answer: Segment }>}
 */
export const segment = /* @__PURE__ */ declare({ kind: segmentKind });

/**
 * An mseg_arena.
 * @type {Declared<{ takes: Arena, lends: Arena, gives: Arena, answer: Arena }>}
 */
export const arena = /* @__PURE__ */ declare({ kind: arenaKind });
