// c.kept: an argument that C goes on using after the call, for as long as a handle lives.

import { LifeOwner, Owner } from '../../arena/owner.js';
import { badArgument, checkSize } from '../../base/checks.js';
import { fail } from '../../base/errors.js';
import { Callback } from '../../memory/callback.js';
import { segmentOf } from '../../memory/segment.js';
import { modify, refuseType, withoutRiders } from '../declaration.js';
import { HandleState, rootOf } from '../handle-state.js';
import { ownerOf } from '../lifetimes.js';
import { kindOf } from '../signature.js';
import { prepareParent } from './within.js';

/** @import { Life } from '../../memory/life.js' */
/** @import { Site } from '../bind.js' */
/** @import { Template } from '../compile/writer.js' */
/** @import { Rider } from '../declaration.js' */
/** @import { Signature, Slot } from '../signature.js' */
/** @import * as T from '../types.js' */

/** @type {(signature: Signature, keeper: number | 'result') => Slot} */
const keeperOf = ({ parameters, result }, keeper) =>
  keeper === 'result' ? result : parameters[keeper];

/** @type {(signature: Signature, slot: Slot) => boolean} */
const isReturned = ({ result }, slot) => slot === result || !!slot.kind.isOutValue;

/**
 * Refuses an argument that cannot be kept. The keeper is undefined if the call has yet to make it.
 * @type {(site: Signature, slot: Slot, value: any, keeper: unknown) => void}
 */
export function checkKeepable({ instance }, { type }, value, keeper) {
  if (value === null) return;
  if (keeper === null) fail('argument', 'the handle that would keep it is null');
  const life = (Callback._is(value) ? value : segmentOf(value))?._life;
  if (life?.store !== instance.store) {
    if (type.writes || type.of?._maker?.Codec) {
      badArgument('what C keeps and writes or follows', 'a native segment', value);
    }
  } else if (life.owner === null) {
    fail('argument', 'it is only lent to a callback, and cannot be kept');
  } else if (life.owned instanceof HandleState) {
    if (!isWithin(ownerOf(instance, keeper), life.owned)) {
      fail('argument', `it lives within ${life.owned.label}, and its keeper does not`);
    }
  } else if (!life.owner.shared) ownerOf(instance, life);
}

/** @type {(owner: Owner | undefined, ancestor: Owner) => boolean} */
const isWithin = (owner, ancestor) =>
  owner === ancestor || !!owner?.parents?.some((parent) => isWithin(parent, ancestor));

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
    keeper?.keep(life, () => life.release());
  }
  if (ended) life.end(ended);
}

/** @type {(callback: Callback, keeper: Owner | undefined) => void} */
function keepCallback({ _life, _site }, keeper) {
  if (_site.handler === null || keeper?.kept?.has(_site)) return;
  keepLife(_life, keeper);
  const letGo = _site.keepOpen();
  keeper?.keep(_site, letGo);
}

/**
 * Gives what a call took for an argument to its keeper.
 * @param {Site} site
 * @param {unknown} by the keeper's value
 * @param {unknown} value the argument
 * @param {Life | undefined} life that the call holds
 * @param {number} copy in scratch, or 0
 * @param {any} loan
 * @returns {boolean} false if C made no keeper, so that the call gives everything back as usual
 */
export function handToKeeper({ instance, scratch }, by, value, life, copy, loan) {
  if (!by) return false;
  const owner = ownerOf(instance, by);
  // A handle that is not owned may be closed while its object lives on.
  const keeper = owner && rootOf(owner);
  if (Callback._is(value)) keepCallback(value, keeper);
  else if (life && copy === 0) keepLife(life, keeper);
  if (copy !== 0) {
    const block = scratch.giveAway(copy);
    keeper?.keep(block, () => instance.free(block));
  }
  if (loan) {
    const letGo = loan.giveAway();
    keeper?.keep(loan, letGo);
  }
  return true;
}

/** @type {Rider['steps']} */
export function keptSteps(slot, signature, { keeper }) {
  const site = /** @type {Site} */ (signature);
  const by = keeperOf(signature, keeper);
  const type = by?.kind.isOutValue ? by.type.of : by?.type;
  const isLater = by && isReturned(signature, by);
  const kind = type && kindOf(type);
  if (
    !kind?.hasLifetime ||
    by === slot ||
    type.details?.isConsumed ||
    (isLater && !kind.mayBeWithin)
  ) {
    fail('argument', `${slot.label} cannot be kept by ${by?.label ?? `parameter ${keeper}`}`);
  }
  /** @param {import('../frame.js').Frame} frame */
  const keeperIn = (frame) => (frame.parameters[by.index] ?? frame.result).value;
  return {
    read({ value }, frame) {
      if (!isLater) prepareParent(site.instance, keeperIn(frame), by.index);
      checkKeepable(site, slot, value, isLater ? undefined : keeperIn(frame));
    },
    free(argument, frame) {
      const { value, source, scratch, loan } = argument;
      if (handToKeeper(site, keeperIn(frame), value, source?._life, scratch, loan)) {
        argument.scratch = 0;
      }
    },
  };
}

/**
 * A string, a buffer, a record or a function that C keeps. It lives as long as the keeper.
 * @template {import('../../layout/layout.js').Layout<'pointer'> | T.Declared<{ takes: unknown }>} P
 * @param {P} type
 * @param {number | 'result'} keeper a parameter or out-value by its index, or the result
 * @returns {T.Declared<{ takes: T.Takes<P> }>}
 */
export function kept(type, keeper) {
  if (keeper !== 'result') checkSize(keeper, "a keeper that is not 'result'");
  if (!kindOf(withoutRiders(type))?.mayBeKept || /** @type {any} */ (type).isKept) {
    refuseType(type, 'a string, a buffer, a record, a function or c.pointer');
  }
  return modify(type, { isKept: true }, ['parameter'], { steps: keptSteps, keeper });
}

/** @type {Template} */
export const keptTemplate = {
  rider(slot, code, { keeper }) {
    const by = keeperOf(code.signature, keeper);
    const isLater = isReturned(code.signature, by);
    const { value } = code.namesOf(slot);
    const owner = code.namesOf(by).value;
    const held = code.local(`held${slot.index}`, 'null');
    const taken = code.local(`taken${slot.index}`, '0');
    const loan = code.local(`loan${slot.index}`, 'null');
    return {
      read: `${isLater ? '' : `prepareParent(instance, ${owner}, ${by.index});`}
        checkKeepable(site, ${code.pathOf(slot)}, ${value}, ${isLater ? 'undefined' : owner});`,
      free: `if (handToKeeper(site, ${owner}, ${value}, ${held}, ${taken}, ${loan})) ${taken} = 0;`,
    };
  },
};
