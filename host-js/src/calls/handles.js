// c.handle: a pointer to a C object, which JavaScript holds as a Handle. c.consumed gives it to C.

import { HANDLE_STATE } from '../base/brands.js';
import { fail } from '../base/errors.js';
import { borrowHandle } from '../handles/borrowed.js';
import { checkHandle, HandleState, liveWithin } from '../handles/state.js';
import { handleTableOf } from '../handles/table.js';
import { Argument, RESULT } from './call.js';
import { CONSUMED, NULLABLE } from './flags.js';

/** @import { Handle } from '../handles/handle.js' */
/** @import { Owner } from '../handles/owner.js' */
/** @import { HandleTable } from '../handles/table.js' */
/** @import { Call, Site } from './call.js' */

/** @typedef {HandleState['layout']} HandleLayout */

/** @type {(site: Site, name: string) => HandleTable} */
export const handleType = ({ instance }, name) => handleTableOf(instance, name);

/**
 * Checks a handle, holds it until the call ends, and gives its address.
 * @type {(call: Call, index: number, value: unknown, flags: number, type: HandleTable) => number}
 */
export function takeHandle(call, index, value, flags, type) {
  if (value === null && flags & NULLABLE) return 0;
  call.at = index;
  const state = checkHandle(type, value);
  if (call.held !== null || state.life !== null || call.isAsync)
    holdFully(call, value, flags, state);
  else {
    state.hold();
    call.held = state;
  }
  return state.address;
}

/** @type {(call: Call, value: unknown, flags: number, state: HandleState) => Argument} */
function holdFully(call, value, flags, state) {
  const argument = new Argument(call, call.at, value, flags);
  state.hold();
  argument.held = state;
  argument.address = state.address;
  if (state.life?.links) argument.loan = state.life.links.holdAll((flags & CONSUMED) !== 0);
  return argument;
}

/**
 * As `takeHandle`, of one that C frees.
 * @type {(call: Call, index: number, value: unknown, flags: number, type: HandleTable) => Argument}
 */
export function takeConsumed(call, index, value, flags, type) {
  if (value === null && flags & NULLABLE) return new Argument(call, index, value, flags);
  call.at = index;
  return holdFully(call, value, flags | CONSUMED, checkHandle(type, value));
}

/**
 * The last check of such a handle. Every other argument is held by now, and a getter or a size rule
 * has had its chance to close it.
 * @param {Argument} argument
 */
export function checkConsumable({ call, index, held }) {
  if (!(held instanceof HandleState)) return;
  call.at = index;
  held.check();
  held.checkIdle(1);
}

/**
 * Closes the handle, and gives its address. What it keeps is let go when the call ends.
 * @param {Argument} argument
 */
export function consume({ call, held, address }) {
  if (held instanceof HandleState) {
    held.consume(call.site.name);
    call.lend({ release: () => held.consumed() });
  }
  return address;
}

/**
 * The handle for a pointer that stays C's.
 * @type {(call: Call, index: number, address: number, type: HandleTable, layout?: HandleLayout, parent?: Owner) => Handle | null}
 */
export function handleAt(call, index, address, type, layout, parent) {
  if (address === 0) return null;
  call.at = index;
  return borrowHandle(type, address, layout, parent);
}

/**
 * The handle for a pointer that C hands over. If the call then throws, the handle is freed.
 * @type {(call: Call, index: number, address: number, type: HandleTable, free: Function | null, layout?: HandleLayout) => Handle | null}
 */
export function ownedHandleAt(call, index, address, type, free, layout) {
  if (address === 0) return null;
  call.at = index;
  const state = new HandleState(type, address, true, free, layout);
  call.gain = { state, previous: call.gain };
  return state.handle;
}

/**
 * The same, for one that ends with a parent.
 * @type {(call: Call, index: number, address: number, type: HandleTable, free: Function | null, layout: HandleLayout, parent?: Owner) => Handle | null}
 */
export function ownedChildAt(call, index, address, type, free, layout, parent) {
  const handle = ownedHandleAt(call, index, address, type, free, layout);
  if (handle && parent) liveWithin(handle[HANDLE_STATE], parent);
  return handle;
}

/**
 * The address of the handle that a callback returns.
 * @type {(call: Call, value: unknown, flags: number, type: HandleTable) => number}
 */
export function answerHandle(call, value, flags, type) {
  if (value === null && flags & NULLABLE) return 0;
  call.at = RESULT;
  const state = checkHandle(type, value);
  if (flags & CONSUMED) {
    state.checkIdle(0);
    if (state.kept) fail('busy', `${state.label} keeps memory, which nothing would then free`);
    state.consume(call.site.name);
    state.consumed();
  }
  return state.address;
}
