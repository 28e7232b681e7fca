// A call of bindAsync. It has the operations of any call, plus two waits: one for its turn, and one
// for C.

import { HANDLE_STATE } from '../base/brands.js';
import { fail } from '../base/errors.js';
import { claimants, passOn } from '../module/postponed.js';
import { isWasmFunction, promising } from '../module/wasm.js';
import { NOWHERE } from './call.js';
import { CONSUMED } from './flags.js';
import { queueOf, takeTurn } from './queue.js';

/** @import { Argument, Call } from './call.js' */

/** @typedef {{ errors: unknown[], end: () => void }} Turn */

/**
 * Wraps a Wasm function so that it may suspend. A JavaScript wrapper is returned unchanged.
 * @param {Function} target
 */
export const suspendable = (target) => (isWasmFunction(target) ? promising(target) : target);

/** @param {Call} call */
export function joinQueue(call) {
  const { instance, name } = call.site;
  const { waitingAt, callbacks } = queueOf(instance);
  if (waitingAt === callbacks)
    fail('busy', `${name} would wait for ever for the call that is waiting for it`);
  call.isAsync = true;
  // Other calls begin and end while this one waits, so it has no part of the scratch.
  call.shared = 0;
  call.scratch.used = call.used;
}

/** @type {(call: Call) => Promise<Turn>} */
export async function waitTurn({ site, earlier }) {
  const errors = site.recovery.take(earlier);
  return { errors, end: await takeTurn(queueOf(site.instance)) };
}

/**
 * Restarts the call with no C frames below, and checks whatever may have changed while it waited.
 * @type {(call: Call, turn: Turn) => void}
 */
export function startTurn(call, { errors, end }) {
  const { recovery, scratch } = call;
  const { instance } = call.site;
  const first = call.last;
  call.at = NOWHERE;
  call.earlier = 0;
  call.used = scratch.used;
  passOn(instance);
  claimants.set(instance, errors);
  recovery.doubts++;
  call.lend({
    release() {
      endWait(call);
      recovery.doubts--;
      end();
    },
  });
  call.stack = recovery.enter();
  call.mark = recovery.mark();
  /** @type {Argument[]} */
  const all = [];
  for (let argument = first; argument !== null; argument = argument.previous) all.push(argument);
  for (const argument of all.reverse()) holdAgain(argument);
}

/**
 * By now, memory that was lent to a callback may have closed, C may have freed an object, and a
 * struct's members may have been assigned. A struct whose lifetime has ended meanwhile cannot have
 * changed.
 * @param {Argument} argument
 */
function holdAgain(argument) {
  const { call, segment, held, loan } = argument;
  if (held === null) return;
  call.at = argument.index;
  const state = argument.value[HANDLE_STATE];
  const life = segment?._life ?? state?.root.life;
  if (life?.owner === null || life?.owner.isFreed) life.check();
  if (state?.isFreed) state.check();
  if (segment?._life.home.links && segment.isAlive)
    argument.loan = segment._life.home.links.hold(segment, loan);
  else if (state?.isOpen && state.life?.links && !(argument.flags & CONSUMED))
    argument.loan = state.life.links.holdAll(false, loan);
}

/**
 * Calls a function that the running call waits for: its own target, or an asynchronous handler.
 * @type {(call: Call, target: Function, ...values: unknown[]) => unknown}
 */
export function callWaiting({ site }, target, ...values) {
  const queue = queueOf(site.instance);
  const { waitingAt } = queue;
  queue.waitingAt = queue.callbacks;
  try {
    return target(...values);
  } finally {
    queue.waitingAt = waitingAt;
  }
}

/** Takes the errors that callbacks have thrown while C ran. @param {Call} call */
export function endWait({ site: { instance, recovery } }) {
  const errors = claimants.get(instance);
  if (!errors) return;
  passOn(instance);
  claimants.delete(instance);
  for (const error of errors) recovery.add(error);
}
