// mseg_segment and mseg_arena as layouts, so that they can be members and elements. C checks a stored
// one at each use, so unlike a pointer it needs no link.

import { Arena } from '../arena/arena.js';
import { badArgument } from '../base/checks.js';
import { located } from '../base/errors.js';
import { callBeingRead } from '../calls/layouts.js';
import { leafLayout } from '../members/leaf.js';
import { lenderOf, memberLabel } from '../members/pointers.js';
import { segmentOf } from '../memory/recognise.js';
import { pointedInto } from '../module/instance.js';
import { ARENA_SIZE, SEGMENT_SIZE } from './abi.js';
import { coreOf } from './core.js';
import {
  checkOpenArena,
  checkSegment,
  isKnownToCore,
  takeSegment,
  wordsOfArgument,
} from './crossing.js';
import { listMember } from './list-member.js';
import { pastLoans } from './loans.js';
import { arenaOfWords, segmentOfWords, wordsOfArena, wordsOfSegment } from './structs.js';

/** @import { Layout } from '../layout/layout.js' */
/** @import { Segment } from '../memory/segment.js' */
/** @import { Store } from '../memory/store.js' */
/** @import { Core } from './core.js' */

/**
 * How one of the core's structs is converted.
 * @typedef {object} Conversions
 * @property {(core: Core, words: Uint32Array) => unknown} read
 * @property {(value: unknown) => boolean} isZero whether it was read from the all-zero struct
 * @property {(core: Core, value: unknown) => any} check
 * @property {(core: Core, checked: any, struct: Segment) => number[]} wordsOf
 */

/** @type {<T>(name: string | undefined, convert: () => T) => T} */
function naming(name, convert) {
  try {
    return convert();
  } catch (error) {
    throw name === undefined ? error : located(error, memberLabel(name));
  }
}

/** @type {(kind: 'segment' | 'arena', byteLength: number, conversions: Conversions) => Layout} */
function coreLayout(kind, byteLength, { read, isZero, check, wordsOf }) {
  /** @param {Store} store */
  const coreIn = (store) => coreOf(pointedInto(store), `an mseg_${kind}`);
  /** @type {import('../members/leaf.js').MemberLeaf} */
  const leaf = {
    name: kind,
    isPointer: true,
    listMember,
    get(struct, offset) {
      const words = new Uint32Array(byteLength / 4);
      for (let i = 0; i < words.length; i++) words[i] = struct.getU32(offset + 4 * i);
      return read(coreIn(struct._life.store), words);
    },
    check: (home, value, name) => ({
      name,
      value:
        value === null || isZero(value) ? null : naming(name, () => check(coreIn(home), value)),
    }),
    prepare: (struct, { name, value }) =>
      value === null ? [] : naming(name, () => wordsOf(coreIn(struct._life.store), value, struct)),
    store(struct, offset, words) {
      for (let i = 0; i < byteLength / 4; i++) struct.setU32(offset + 4 * i, words[i] >>> 0);
    },
  };
  return leafLayout(kind, leaf, { byteLength, alignment: 8 });
}

export const segmentLayout = /* @__PURE__ */ coreLayout('segment', SEGMENT_SIZE, {
  read: (core, words) => pastLoans(callBeingRead(), segmentOfWords(core, words)),
  isZero: (value) => segmentOf(value)?._life.ref?.cell === 0,
  check: (core, value) => checkSegment(core.instance.store, value),
  wordsOf(core, segment, struct) {
    const lender = lenderOf(struct);
    if (lender) return wordsOfArgument(takeSegment(lender.call, lender.index, segment), core);
    // A record outlasts any call, so there is no call to lend its members for.
    if (!isKnownToCore(core, segment))
      badArgument('it', 'a segment of an arena of this runtime, as arena.lend gives', segment);
    return wordsOfSegment(core, segment);
  },
});

export const arenaLayout = /* @__PURE__ */ coreLayout('arena', ARENA_SIZE, {
  read: arenaOfWords,
  isZero: (value) => Arena._is(value) && value._state.data?.cell === 0,
  check: checkOpenArena,
  wordsOf: wordsOfArena,
});
