// c.within and c.kept: results that end with an argument, and arguments that C goes on using.

import { badArgument } from '../base/checks.js';
import { fail } from '../base/errors.js';
import { LifeOwner } from '../handles/life-owner.js';
import { ownerOf, prepareParent } from '../handles/lifetimes.js';
import { keep, Owner } from '../handles/owner.js';
import { HandleState, rootOf } from '../handles/state.js';
import { callbackOf, segmentOf } from '../memory/recognise.js';
import { Block } from '../module/scratch.js';
import { KEPT } from './flags.js';

/** @import { Callback } from '../memory/callback.js' */
/** @import { Life } from '../memory/life.js' */
/** @import { Call } from './call.js' */

/**
 * Checks the argument `parent`, which gives its lifetime to what is at `index`.
 * @type {(call: Call, index: number, value: unknown, parent: number) => void}
 */
export function checkParent(call, index, value, parent) {
  call.at = index;
  prepareParent(call.site.instance, value, parent);
}

/**
 * What a handle that lives within a checked argument ends with.
 * @type {(call: Call, within: unknown) => Owner | undefined}
 */
export const parentOf = (call, within) => ownerOf(call.site.instance, within);

/** @type {(owner: Owner | undefined, ancestor: Owner) => boolean} */
const isWithin = (owner, ancestor) =>
  owner === ancestor || !!owner?.parents?.some((parent) => isWithin(parent, ancestor));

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
  if (value === null) return;
  if (keeper === null) fail('argument', 'the handle that would keep it is null');
  const life = (callbackOf(value) ?? segmentOf(value))?._life;
  if (life?.store !== store) {
    if (mustBeNative) badArgument('what C keeps and writes or follows', 'a native segment', value);
  } else if (life.owner === null) {
    fail('argument', 'it is only lent to a callback, and cannot be kept');
  } else if (life.owned instanceof HandleState) {
    if (!isWithin(ownerOf(instance, keeper), life.owned))
      fail('argument', `it lives within ${life.owned.label}, and its keeper does not`);
  } else if (!life.owner.shared) ownerOf(instance, life);
}

/**
 * Keeps a life's memory until `keeper` ends, or for ever if there is none.
 * @type {(life: Life, keeper: Owner | undefined) => void}
 */
function keepLife(life, keeper) {
  const { owned, ended } = life;
  if (owned === keeper || owned instanceof HandleState || keeper?.kept?.has(life)) return;
  // The arena may have been retired during the call, whose hold has kept its memory until now.
  if (ended) life.reopen();
  if (owned instanceof LifeOwner) owned.keepFor(keeper ?? new Owner(owned.instance));
  else {
    life.hold();
    keep(keeper, life, () => life.release());
  }
  if (ended) life.end(ended);
}

/** @type {(callback: Callback, keeper: Owner | undefined) => void} */
function keepCallback({ _life, _callee }, keeper) {
  const letGo = !keeper?.kept?.has(_callee) && _callee.keepOpen();
  if (!letGo) return;
  keepLife(_life, keeper);
  keep(keeper, _callee, letGo);
}

/**
 * Gives what the call took for an argument to its keeper. If C made no keeper, the call gives it all
 * back as usual.
 * @type {(call: Call, index: number, value: unknown, by: unknown) => void}
 */
export function handToKeeper(call, index, value, by) {
  if (!by) return;
  call.at = index;
  const owner = ownerOf(call.site.instance, by);
  // A handle that is not owned may be closed while its object lives on.
  const keeper = owner && rootOf(owner);
  const callback = callbackOf(value);
  if (callback) return keepCallback(callback, keeper);
  let argument = call.last;
  while (argument && !(argument.index === index && argument.flags & KEPT))
    argument = argument.previous;
  if (!argument) return;
  /** @type {any} */
  const loan = argument.loan;
  if (loan instanceof Block || loan?.close) {
    argument.loan = null;
    keep(keeper, loan, () => (loan instanceof Block ? loan.release() : loan.close()));
  } else if (argument.segment) keepLife(argument.segment._life, keeper);
}
