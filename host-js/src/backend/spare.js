// One of the core's arenas, used by one JavaScript arena after another.
//
// Opening and closing an arena in C costs several times what a short scope does with it. While C has
// no handle to an arena and holds nothing for it, a close has only to make its segments stale, which
// JavaScript does alone. So the C arena stays open, and is only marked as closed for C's statistics.

import { Life } from '../memory/life.js';
import { viewsOf } from '../memory/views.js';
import * as abi from './abi.js';

/** @import { ArenaState } from '../arena/state.js' */
/** @import { Store } from '../memory/store.js' */
/** @import { CoreRef } from '../memory/life.js' */

/** The memory that its users allocate from, which fits one of the core's 8 KiB chunks. */
export const SPARE_SIZE = 7 * 1024;

export class SpareArena {
  /** The arena that is using it now. @type {ArenaState | null} */
  user = null;

  /**
   * @param {Store} store
   * @param {ArenaState} first its first user, which C has just opened
   * @param {number} start of SPARE_SIZE bytes that were allocated in it
   * @param {number} openFlag the address of the bool by which C counts it as open
   */
  constructor(store, first, start, openFlag) {
    this.store = store;
    /** @type {CoreRef} */
    this.arena = first.data;
    this.segments = first.current().ref;
    this.start = start;
    this.openFlag = openFlag;
    this.views = viewsOf(store);
    this.usedAt = abi.wordAt(this.arena.cell) + abi.USED;
    this.putBack();
  }

  /** @param {ArenaState} state */
  lendTo(state) {
    const { store, start } = this;
    store.bytesTo(start + SPARE_SIZE)[this.openFlag] = 1;
    this.user = state;
    state.opened(this.arena, new Life(store, state, this.segments), false);
    state.setWindow(start, start + SPARE_SIZE, this.views.u32, this.usedAt);
  }

  putBack() {
    this.store.bytesTo(0)[this.openFlag] = 0;
    this.views.u32[this.usedAt] = 0;
    this.user = null;
  }
}
