// Objects that exist only if their call succeeds: a struct that we allocate and C initialises, and
// an id.

import { HANDLE_STATE } from '../base/brands.js';
import { HandleState } from '../handles/state.js';
import { liveWithin } from '../handles/within.js';
import { zero } from '../memory/arrays.js';
import { retainedBy } from '../module/retained.js';
import { Block } from '../module/scratch.js';
import { Argument } from './call.js';

/** @import { Owner } from '../handles/owner.js' */
/** @import { HandleType } from '../handles/type.js' */
/** @import { Call } from './call.js' */

class MadeState extends HandleState {
  #block;

  /**
   * @param {HandleType} type
   * @param {Block} block
   * @param {Function | null} destructor
   * @param {HandleState['layout']} layout
   */
  constructor(type, block, destructor, layout) {
    const free = (/** @type {number} */ address) => {
      try {
        destructor?.(address);
      } finally {
        block.release();
      }
    };
    super(type, block.address, true, free, layout);
    this.#block = block;
  }

  abandon() {
    this.free = () => this.#block.release();
  }

  /** @param {boolean} isFreed */
  consumed(isFreed) {
    super.consumed(isFreed);
    // A function that takes the object over may have kept its address.
    if (isFreed) this.#block.release();
    else retainedBy(this.instance).add(this.#block);
  }
}

/**
 * Allocates zeroed room for a struct. It is freed when the call ends, unless a handle owns it by
 * then.
 * @type {(call: Call, index: number, size: number, alignment: number) => Argument}
 */
export function placeMade(call, index, size, alignment) {
  const argument = new Argument(call, index, null, 0);
  argument.address = call.lend(new Block(call.site.instance, size, alignment), argument).address;
  zero(call.store, argument.address, size);
  return argument;
}

/** @param {Argument} argument */
export const madeAddress = ({ address }) => address;

/**
 * The handle for that struct, which then owns its room.
 * @type {(argument: Argument, type: HandleType, destructor: Function | null, layout: HandleState['layout'], parent?: Owner, collect?: (state: HandleState) => void) => unknown}
 */
export function madeHandle(argument, type, destructor, layout, parent, collect) {
  const { call, loan } = argument;
  const state = new MadeState(type, /** @type {Block} */ (loan), destructor, layout);
  argument.loan = null;
  call.at = argument.index;
  call.gain = { state, previous: call.gain };
  type.places.add(state);
  if (parent) liveWithin(state, parent);
  collect?.(state);
  return state.handle;
}

/**
 * How many errors the call has just after C returns, before its result is checked.
 * @param {Call} call
 */
export const errorCount = ({ pending }) => pending.length;

/**
 * If C trapped or threw, or its result has since been rejected, no object was made and no
 * destructor may run.
 * @type {(call: Call, handle: any, errors: number) => void}
 */
export function abandonIfFailed({ cut, pending }, handle, errors) {
  if (handle && (cut !== null || pending.length > errors)) handle[HANDLE_STATE].abandon();
}
