// The operations by which one mseg_segment or mseg_arena crosses, by value.

import { Arena } from '../arena/arena.js';
import { badArgument } from '../base/checks.js';
import { fail } from '../base/errors.js';
import { Argument } from '../calls/call.js';
import { ALONE } from '../calls/flags.js';
import { addressIn } from '../calls/pointers.js';
import { checkLendable } from '../memory/heap.js';
import { segmentOf } from '../memory/recognise.js';
import { Segment } from '../memory/segment.js';
import { rebase } from '../module/segments.js';
import { ARENA_SIZE, SEGMENT_SIZE } from './abi.js';
import { coreOf } from './core.js';
import { lend, pastLoans } from './loans.js';
import {
  arenaOfWords,
  putWords,
  segmentOfWords,
  wordsAt,
  wordsOfArena,
  wordsOfSegment,
} from './structs.js';

/** @import { Call, Site } from '../calls/call.js' */
/** @import { Store } from '../memory/store.js' */
/** @import { Core } from './core.js' */

/** @type {(site: Site, index: number) => Core} */
export const coreFor = (site, index) => coreOf(site.instance, site.labelOf(index));

/** @type {(core: Core, segment: Segment) => boolean} */
export const isKnownToCore = (core, { _life }) =>
  _life.ref !== null && _life.owner?.instance === core.instance;

/**
 * The open segment that a value stands for, if C can be given that.
 * @type {(store: Store, value: any) => Segment}
 */
export function checkSegment(store, value) {
  const segment = rebase(store, segmentOf(value) ?? Segment.of(value));
  if (segment._life.store.memory) addressIn(store, segment);
  checkLendable(segment);
  return segment;
}

/** @type {(call: Call, index: number, value: any) => Argument} */
export function takeSegment(call, index, value) {
  const argument = new Argument(call, index, value, ALONE);
  argument.hold(checkSegment(call.store, value));
  argument.count = argument.size;
  return argument;
}

/**
 * The mseg_segment for what `takeSegment` gave.
 * @type {(argument: Argument, core: Core) => number[]}
 */
export function wordsOfArgument(argument, core) {
  const { call } = argument;
  const segment = /** @type {Segment} */ (argument.segment);
  call.at = argument.index;
  return wordsOfSegment(core, isKnownToCore(core, segment) ? segment : lend(call, core, segment));
}

/** @type {(argument: Argument, address: number, core: Core) => void} */
export const putSegment = (argument, address, core) =>
  putWords(core, address, wordsOfArgument(argument, core));

/** @type {(call: Call, index: number, address: number, core: Core) => Segment} */
export function segmentGivenAt(call, index, address, core) {
  call.at = index;
  return pastLoans(call, segmentOfWords(core, wordsAt(core, address, SEGMENT_SIZE)));
}

/** @type {(value: any, address: number, core: Core) => void} */
export function answerSegment(value, address, core) {
  if (!value || segmentOf(value) !== value || !isKnownToCore(core, value))
    badArgument('it', 'a segment of an arena of this runtime', value);
  putWords(core, address, wordsOfSegment(core, value));
}

/** @type {(core: Core, value: unknown) => Arena} */
export function checkOpenArena(core, value) {
  if (!Arena._is(value) || value._state.backend !== core)
    badArgument('it', 'an arena of this runtime', value);
  value._state.current();
  return value;
}

/** @type {(call: Call, index: number, value: unknown, core: Core) => void} */
export function checkArena(call, index, value, core) {
  call.at = index;
  checkOpenArena(core, value);
}

/** @type {(call: Call, index: number, arena: Arena, address: number, core: Core) => void} */
export function putArena(call, index, arena, address, core) {
  call.at = index;
  putWords(core, address, wordsOfArena(core, arena));
}

/** @type {(call: Call, index: number, address: number, core: Core) => Arena} */
export function arenaGivenAt(call, index, address, core) {
  call.at = index;
  return arenaOfWords(core, wordsAt(core, address, ARENA_SIZE));
}

/**
 * Refuses an integer that looks like the length of a pointer which is bound as one segment or arena.
 * @type {(call: Call, index: number, length: number | bigint, note: string) => void}
 */
export function checkSingle(call, index, length, note) {
  call.at = index;
  if (length > 1)
    fail(
      'bounds',
      `it is one element, but seems to be given a length of ${length}; write the note ${note}`,
    );
}
