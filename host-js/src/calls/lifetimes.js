// c.within and c.kept: what ends with an argument, and arguments that C goes on using.

import { badArgument } from '../base/checks.js';
import { fail } from '../base/errors.js';
import { Handle } from '../handles/handle.js';
import { keptBy } from '../handles/kept.js';
import { ownerOf, prepareParent } from '../handles/lifetimes.js';
import { HandleState } from '../handles/state.js';
import { alsoWithin, isWithin, rootOf } from '../handles/within.js';
import { callbackOf, segmentOf } from '../memory/recognise.js';
import { retainedBy } from '../module/retained.js';
import { Block } from '../module/scratch.js';
import { KEPT } from './flags.js';
import { reclaim } from './retained.js';

/** @import { LetGo } from '../handles/kept.js' */
/** @import { Owner } from '../handles/owner.js' */
/** @import { Callback } from '../memory/callback.js' */
/** @import { Life } from '../memory/life.js' */
/** @import { Argument, Call } from './call.js' */

/**
 * Checks the argument `parent`, which gives its lifetime to what is at `index`.
 * @type {(call: Call, index: number, value: unknown, parent: number) => void}
 */
export function checkParent(call, index, value, parent) {
  call.at = index;
  prepareParent(call.site.instance, value, parent);
}

/**
 * The parent for a handle that lives within a checked argument.
 * @type {(call: Call, within: unknown) => Owner | undefined}
 */
export const parentOf = (call, within) => ownerOf(call.site.instance, within);

/**
 * Makes a handle that is passed to C end with another checked argument.
 * @type {(call: Call, value: unknown, within: unknown) => void}
 */
export function tieToParent(call, value, within) {
  const [state, parent] = [Handle._stateOf(value), parentOf(call, within)];
  if (!state || !parent || state.isGone) return;
  alsoWithin(state, parent);
  /** @type {any} */ (state.place).weakenIn?.(parent);
}

/**
 * Refuses an argument that cannot be kept.
 * @param {Call} call
 * @param {number} index
 * @param {unknown} value
 * @param {boolean} mustBeNative whether C writes to it, or follows its pointers
 * @param {unknown} [keeper] unless the call has yet to make that
 */
export function checkKeepable(call, index, value, mustBeNative, keeper) {
  const { instance } = call.site;
  const { store } = call;
  call.at = index;
  reclaim(call);
  if (value === null) return;
  if (keeper === null) fail('argument', 'the handle that would keep it is null');
  const life = (callbackOf(value) ?? segmentOf(value))?._life;
  if (life?.store !== store) {
    if (mustBeNative) badArgument('what C keeps and writes or follows', 'a native segment', value);
  } else if (life.owner === null) {
    fail('argument', 'it is only lent to a callback, and cannot be kept');
  } else if (life.home.owned instanceof HandleState) {
    if (!isWithin(ownerOf(instance, keeper), life.home.owned))
      fail('argument', `it lives within ${life.home.owned.label}, and its keeper does not`);
  } else if (!life.home.owner?.shared) ownerOf(instance, life.home);
}

/**
 * With no keeper, the thing is kept for ever.
 * @type {(keeper: Owner | undefined, thing: unknown, letGo: LetGo) => unknown}
 */
const keep = (keeper, thing, letGo) => keeper && keptBy(keeper).things.set(thing, letGo);

/**
 * Keeps a life's memory until `keeper` ends, or for ever if there is none.
 * @type {(life: Life, keeper: Owner | undefined) => void}
 */
function keepLife({ home: life }, keeper) {
  const { owned, ended } = life;
  if (owned === keeper || owned instanceof HandleState || keeper?.kept?.things.has(life)) return;
  // The arena may have been retired during the call, whose hold has kept its memory until now.
  if (ended) life.reopen();
  const entry = { keeper };
  life.hold();
  owned?.keepers.add(entry);
  keep(keeper, life, () => {
    owned?.keepers.delete(entry);
    life.release();
  });
  if (ended) life.end(ended);
}

/** @type {(callback: Callback, keeper: Owner | undefined) => void} */
function keepCallback({ _life, _callee }, keeper) {
  if (_callee.handler === null || keeper?.kept?.things.has(_callee)) return;
  _callee.keepers++;
  keepLife(_life, keeper);
  keep(keeper, _callee, () => _callee.keepers--);
}

/**
 * Transfers what the call took for an argument to its keeper. If C made no keeper, the call
 * releases it as usual.
 * @type {(call: Call, index: number, value: unknown, by: unknown) => void}
 */
export function handToKeeper(call, index, value, by) {
  if (!by) return;
  call.at = index;
  const keeper = keeperFor(call, by);
  const callback = callbackOf(value);
  if (callback) return keepCallback(callback, keeper);
  let argument = call.last;
  while (argument && !(argument.index === index && argument.flags & KEPT))
    argument = argument.previous;
  if (!argument) return;
  const { loan, segment } = argument;
  if (loan instanceof Block || (loan && typeof value === 'function')) {
    argument.loan = null;
    // Unless C has surely finished with a copy, it stays for as long as anything points into it.
    const isOwn = keeper === parentOf(call, by);
    keep(keeper, loan, (isUnused) =>
      (isUnused && isOwn) || !(loan instanceof Block)
        ? loan.release()
        : retainedBy(loan.instance).add(loan),
    );
  } else if (segment) keepLife(segment._life, keeper);
}

/**
 * A handle that is not owned may be closed while its object lives on, so its root keeps things for it.
 * @type {(call: Call, value: unknown) => Owner | undefined}
 */
function keeperFor(call, value) {
  const owner = parentOf(call, value);
  return owner && rootOf(owner);
}

/**
 * A function that consumes one handle and takes or gives another may have moved the first object into
 * the second. So the second gets what the first has kept.
 * @type {(consumed: Argument, ...heirs: unknown[]) => void}
 */
export function bequeath({ call, held }, ...heirs) {
  const heir = heirs.find((it) => it !== null);
  if (held instanceof HandleState && heir) held.kept?.passTo(keeperFor(call, heir));
}
