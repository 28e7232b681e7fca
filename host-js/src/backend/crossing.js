// The operations by which an mseg_segment and an mseg_arena cross. C is lent a segment that the core
// has no lifetime for.

import { Arena, openArena } from '../arena/arena.js';
import { badArgument } from '../base/checks.js';
import { Argument } from '../calls/call.js';
import { ALONE } from '../calls/flags.js';
import { addressIn } from '../calls/pointers.js';
import { segmentOf } from '../memory/recognise.js';
import { Segment } from '../memory/segment.js';
import { rebase } from '../module/segments.js';
import { coreOf } from './core.js';
import { readArena, readSegment, writeArena, writeSegment } from './structs.js';

/** @import { Call, Site } from '../calls/call.js' */
/** @import { Core } from './core.js' */

/** @type {(site: Site, index: number) => Core} */
export const coreFor = (site, index) => coreOf(site.instance, site.labelOf(index));

/** The arena under which one call lends segments to C. */
class Loans {
  /** @param {Arena} arena */
  constructor(arena) {
    this.arena = arena;
  }

  release() {
    this.arena._end(false);
  }
}

/** @param {Call} call */
function* argumentsOf(call) {
  for (let argument = call.last; argument !== null; argument = argument.previous) yield argument;
}

/** @param {Call} call */
const loansOf = (call) =>
  /** @type {Loans | undefined} */ (
    [...argumentsOf(call)].find(({ loan }) => loan instanceof Loans)?.loan
  );

/** @type {(core: Core, segment: Segment) => boolean} */
const isKnownToCore = (core, { _life }) =>
  _life.ref !== null && _life.owner?.instance === core.instance;

/** @type {(call: Call, index: number, value: any) => Argument} */
export function takeSegment(call, index, value) {
  const { store } = call;
  const argument = new Argument(call, index, value, ALONE);
  const segment = rebase(store, segmentOf(value) ?? Segment.of(value));
  if (segment._life.store.memory) addressIn(store, segment);
  segment._check(false, 1);
  argument.hold(segment);
  argument.count = segment._size;
  return argument;
}

/** @type {(argument: Argument, address: number, core: Core) => void} */
export function putSegment(argument, address, core) {
  const { call } = argument;
  const segment = /** @type {Segment} */ (argument.segment);
  call.at = argument.index;
  writeSegment(core, address, isKnownToCore(core, segment) ? segment : lend(call, core, segment));
}

/**
 * The same bytes under a lifetime that C knows, and that ends with the call.
 * @type {(call: Call, core: Core, segment: Segment) => Segment}
 */
function lend(call, core, segment) {
  const { arena } =
    loansOf(call) ?? call.lend(new Loans(openArena(core, call.site.name, Infinity, false)));
  const { _address, _size, _readOnly, _life } = segment;
  const lent = _life.store.memory ? arena.wrap(_address, _size) : arena.lend(segment);
  return _readOnly ? lent.asReadOnly() : lent;
}

/**
 * The segment that C has given. A part of a lent one outlives the loan, as a part of the original.
 * @type {(call: Call, index: number, address: number, core: Core) => Segment}
 */
export function segmentGivenAt(call, index, address, core) {
  call.at = index;
  const given = readSegment(core, address);
  const { _address: start, _size: size, _life: life, _readOnly } = given;
  if (life.owner !== loansOf(call)?.arena._state) return given;
  const original = [...argumentsOf(call)].findLast(
    ({ segment }) =>
      segment?._life.store.buffer === life.store.buffer &&
      segment._address <= start &&
      start + size <= segment._address + segment._size,
  )?.segment;
  return original ? new Segment(original._life, start, size, _readOnly) : given;
}

/** @type {(value: any, address: number, core: Core) => void} */
export function answerSegment(value, address, core) {
  if (!value || segmentOf(value) !== value || !isKnownToCore(core, value))
    badArgument('it', 'a segment of an arena of this runtime', value);
  writeSegment(core, address, value);
}

/** @type {(call: Call, index: number, value: unknown, core: Core) => void} */
export function checkArena(call, index, value, core) {
  call.at = index;
  if (!Arena._is(value) || value._state.backend !== core)
    badArgument('it', 'an arena of this runtime', value);
  value._state.current();
}

/** @type {(call: Call, index: number, arena: Arena, address: number, core: Core) => void} */
export function putArena(call, index, arena, address, core) {
  call.at = index;
  writeArena(core, address, arena);
}

/** @type {(call: Call, index: number, address: number, core: Core) => Arena} */
export function arenaGivenAt(call, index, address, core) {
  call.at = index;
  return readArena(core, address);
}
