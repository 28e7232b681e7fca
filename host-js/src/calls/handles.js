// c.handle: a pointer to a C object, which JavaScript holds as a Handle. c.consumed gives it to C.

import { fail } from '../base/errors.js';
import { borrow, borrowWithin } from '../handles/borrowed.js';
import { Handle } from '../handles/handle.js';
import { checkHandle, HandleState } from '../handles/state.js';
import { handleTypeOf } from '../handles/type.js';
import { liveWithin } from '../handles/within.js';
import { Argument, NOWHERE, RESULT } from './call.js';
import { CONSUMED, FREES, NULLABLE, UNCLAIMED } from './flags.js';

/** @import { Owner } from '../handles/owner.js' */
/** @import { HandleType } from '../handles/type.js' */
/** @import { Call, Site } from './call.js' */

/** @typedef {HandleState['layout']} HandleLayout */

const stateOf = /* @__PURE__ */ (() => Handle._stateOf)();

/** @type {(site: Site, name: string) => HandleType} */
export const handleType = ({ instance }, name) => handleTypeOf(instance, name);

/**
 * Checks a handle, and holds it until `releaseHandle`.
 * @type {(call: Call, index: number, value: unknown, flags: number, type: HandleType) => HandleState | null}
 */
export function takeHandle(call, index, value, flags, type) {
  const state = value === null ? null : stateOf(value);
  if (state === null || state.quickType !== type || call.isQuick !== true) {
    holdHandle(call, index, value, flags, type);
    call.at = NOWHERE;
    if (state === null) return null;
  }
  if (call === call.site.outermost) state.isInBriefCall = true;
  else state.holds++;
  return state;
}

/** @param {HandleState | null} state */
export const addressOf = (state) => (state === null ? 0 : state.address);

/** @type {(call: Call, state: HandleState | null) => void} */
export function releaseHandle(call, state) {
  if (state === null) return;
  if (call === call.site.outermost) state.isInBriefCall = false;
  else state.holds--;
  if (state.quickType !== null) return;
  // Whatever waits for the handle is told by an ordinary release.
  state.hold();
  call.recovery.release(state);
}

/**
 * Checks a handle, and holds it and what its members point to until the call ends.
 * @type {(call: Call, index: number, value: unknown, flags: number, type: HandleType) => Argument}
 */
export function holdHandle(call, index, value, flags, type) {
  // A brief call has not made sure that JavaScript's stack has room to release an Argument.
  if (call === call.site.outermost) call.recovery.enter();
  const argument = new Argument(call, index, value, flags);
  if (value === null && flags & NULLABLE) return argument;
  const state = checkHandle(type, value);
  state.hold();
  argument.held = state;
  argument.address = state.address;
  if (state.life?.links) argument.loan = state.life.links.holdAll((flags & CONSUMED) !== 0);
  return argument;
}

/**
 * A hold stops only JavaScript from freeing an object, and a getter or a size rule may have called C.
 * @type {(call: Call, index: number, state: HandleState | null) => void}
 */
export function checkNotFreed(call, index, state) {
  if (!state?.isFreed) return;
  call.at = index;
  state.check();
}

/**
 * The last check of a handle that C frees. Every other argument is held by now, and a getter or a size
 * rule has had its chance to close it.
 * @param {Argument} argument
 */
export function checkConsumable({ call, index, held }) {
  if (!(held instanceof HandleState)) return;
  call.at = index;
  held.check();
  held.checkIdle(1);
}

/**
 * Closes the handle, and returns its address. Whatever it keeps is released when the call ends.
 * @param {Argument} argument
 */
export function consume({ call, held, address, flags }) {
  if (held instanceof HandleState) {
    const isFree = (flags & FREES) !== 0;
    held.consume(call.site.name, isFree);
    call.lend({ release: () => held.consumed(isFree) });
  }
  return address;
}

/**
 * The handle for a pointer that C still owns.
 * @type {(call: Call, index: number, address: number, type: HandleType, flags: number, layout?: HandleLayout, parent?: Owner) => Handle | null}
 */
export function handleAt(call, index, address, type, flags, layout, parent) {
  if (address === 0) return null;
  call.at = index;
  return (
    parent
      ? borrowWithin(type, address, layout, parent)
      : borrow(type, address, layout, parent, (flags & UNCLAIMED) !== 0)
  ).handle;
}

/**
 * The handle for a pointer that C hands over. If the call then throws, the handle is freed.
 * @type {(call: Call, index: number, address: number, type: HandleType, free: Function | null, layout?: HandleLayout) => Handle | null}
 */
export function ownedHandleAt(call, index, address, type, free, layout) {
  if (address === 0) return null;
  call.at = index;
  const state = new HandleState(type, address, true, free, layout);
  call.gain = { state, previous: call.gain };
  type.places.add(state);
  return state.handle;
}

/**
 * The same, for one that ends with a parent, or that the garbage collector may free.
 * @type {(call: Call, index: number, address: number, type: HandleType, free: Function | null, layout: HandleLayout, parent?: Owner, collect?: (state: HandleState) => void) => Handle | null}
 */
export function ownedChildAt(call, index, address, type, free, layout, parent, collect) {
  const handle = ownedHandleAt(call, index, address, type, free, layout);
  const state = handle && stateOf(handle);
  if (state && parent) liveWithin(state, parent);
  if (state) collect?.(state);
  return handle;
}

/**
 * The address of the handle that a callback returns.
 * @type {(call: Call, value: unknown, flags: number, type: HandleType) => number}
 */
export function answerHandle(call, value, flags, type) {
  if (value === null && flags & NULLABLE) return 0;
  call.at = RESULT;
  const state = checkHandle(type, value);
  if (flags & CONSUMED) {
    state.checkIdle(0);
    if (state.kept) fail('busy', `${state.label} keeps memory, which nothing would then free`);
    state.consume(call.site.name);
    state.consumed(false);
  }
  return state.address;
}
