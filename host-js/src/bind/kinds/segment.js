// c.segment: an mseg_segment, by value. C is lent one that the core has no lifetime for.

import { openArena } from '../../arena/arena.js';
import { SEGMENT_SIZE } from '../../backend/abi.js';
import { coreOf } from '../../backend/core.js';
import { readSegment, writeSegment } from '../../backend/structs.js';
import { badArgument } from '../../base/checks.js';
import { fromWasm } from '../../base/pointers.js';
import { Segment, segmentOf } from '../../memory/segment.js';
import { declare } from '../declaration.js';
import { placingCell } from '../outputs.js';
import { addressIn } from './pointer.js';

/** @import { Bytes } from '../../memory/heap.js' */
/** @import { ModuleInstance } from '../../module/instance.js' */
/** @import { Template } from '../compile/writer.js' */
/** @import { Kind, Output } from '../declaration.js' */
/** @import { Frame } from '../frame.js' */
/** @import { Signature, Slot } from '../signature.js' */
/** @import * as T from '../types.js' */

const CELL_OF_SEGMENT = { byteLength: SEGMENT_SIZE, alignment: 8 };

/**
 * Whether a value is a segment whose lifetime the C core has a handle for.
 * @type {(instance: ModuleInstance, value: unknown) => boolean}
 */
export const isKnownToCore = (instance, value) =>
  Segment._is(value) && value._life.ref !== null && value._life.owner?.instance === instance;

/**
 * The same bytes under a lifetime that C knows, and that ends with the call.
 * @type {(frame: Frame, name: string, segment: Segment) => Segment}
 */
function lend(frame, name, segment) {
  const loans = frame.loans ?? openArena(frame.instance, name, Infinity, false);
  frame.setLoans(loans);
  const { _address, _size, _readOnly, _life } = segment;
  const lent = _life.store.memory ? loans.wrap(_address, _size) : loans.lend(segment);
  return _readOnly ? lent.asReadOnly() : lent;
}

/**
 * A part of a lent segment outlives the loan, as a part of the original.
 * @type {(frame: Frame | undefined, segment: Segment) => Segment}
 */
function beyondLoan(frame, segment) {
  const { _address: start, _size: size, _life: life, _readOnly } = segment;
  if (!frame?.loans || life.owner !== frame.loans._state) return segment;
  const original = frame.parameters.find(
    ({ source }) =>
      source?._life.store.buffer === life.store.buffer &&
      source._address <= start &&
      start + size <= source._address + source._size,
  )?.source;
  return original ? new Segment(original._life, start, size, _readOnly) : segment;
}

/** @type {(slot: Slot, signature: Signature) => Output} */
function segmentOutput({ label }, { instance }) {
  const core = coreOf(instance, label);
  /** @type {Output['fromWasm']} */
  const load = (address, frame) => beyondLoan(frame, readSegment(core, fromWasm(address)));
  return { fromWasm: load, load };
}

/** @type {Kind} */
export const segmentKind = {
  name: 'segment',
  passing: () => 'copy',
  cell: () => CELL_OF_SEGMENT,
  hasLength: true,
  parameter(slot, signature) {
    const { instance, name } = signature;
    const core = coreOf(instance, slot.label);
    return {
      check(argument, frame) {
        const { value } = argument;
        const source = frame.hold(argument, segmentOf(value) ?? Segment.of(value), false);
        if (source._life.store.memory) addressIn(instance.store, source);
        argument.count = source._size;
      },
      place: placingCell(slot, signature),
      fill({ raw, source }, frame) {
        const held = /** @type {Segment} */ (source);
        writeSegment(core, raw, isKnownToCore(instance, held) ? held : lend(frame, name, held));
      },
    };
  },
  result: segmentOutput,
  callbackParameter: segmentOutput,
  callbackResult({ label }, { instance }) {
    const core = coreOf(instance, label);
    return {
      toWasm(value, address) {
        if (!isKnownToCore(instance, value))
          badArgument('it', 'a segment of an arena of this runtime', value);
        writeSegment(core, address, value);
      },
    };
  },
};

/**
 * An mseg_segment. A heap one is lent until the call returns.
 * @type {T.Declared<{ takes: Bytes, lends: Segment, gives: Segment, answer: Segment }>}
 */
export const segment = /* @__PURE__ */ declare({ kind: segmentKind });

/** @type {Template} */
export const segmentTemplate = {
  parameter(slot, code) {
    const { value, raw, count, segment: source } = code.namesOf(slot);
    return {
      guard: `${source} = directSegment(store, ${value});
        if (!isKnownToCore(instance, ${source})) ${code.handOver}
        ${count} = ${source}._size;`,
      check: code.hold(slot),
      place: code.placeCell(slot),
      fill: `writeSegment(backend, ${raw}, ${source});`,
    };
  },
};
