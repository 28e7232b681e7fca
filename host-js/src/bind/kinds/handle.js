// c.handle: a pointer to a C object, which JavaScript holds as a Handle. c.consumed gives it to C.

import { badArgument, checkOptions } from '../../base/checks.js';
import { freeFunction } from '../../calls/arrays.js';
import { CONSUMED, FREES, UNCLAIMED } from '../../calls/flags.js';
import {
  addressOf,
  answerHandle,
  checkConsumable,
  checkNotFreed,
  consume,
  handleAt,
  handleType,
  holdHandle,
  ownedChildAt,
  ownedHandleAt,
  releaseHandle,
  takeHandle,
} from '../../calls/handles.js';
import { bequeath, parentOf } from '../../calls/lifetimes.js';
import { endWithArgument } from '../../calls/results.js';
import { makeCollected } from '../../handles/collected.js';
import { refuseType } from '../../members/checks.js';
import { handleMember } from '../../members/handle-member.js';
import { checkLayout } from '../../memory/recognise.js';
import { flagsOf } from '../code.js';
import { ANYWHERE, checkFree, Declaration, declare, modify, narrowed } from '../declaration.js';
import { pointerCell } from '../outputs.js';
import { Expression, Named } from '../procedure.js';
import { tracksArguments } from '../tracking.js';

/** @import { Handle } from '../../handles/handle.js' */
/** @import { Layout } from '../../layout/layout.js' */
/** @import { Kind } from '../declaration.js' */
/** @import { Code } from '../code.js' */
/** @import { Slot } from '../signature.js' */
/** @import { Declared } from '../../layout/types.js' */
/** @import * as T from '../types.js' */

/**
 * The `details` of a handle's declaration.
 * @typedef {object} HandleType
 * @property {string} name
 * @property {T.Free} [free]
 * @property {Layout | (() => Layout)} [layout]
 * @property {boolean} [isCollected]
 * @property {boolean} [isOwned]
 * @property {boolean} [isBorrowed]
 * @property {boolean} [isConsumed]
 */

/** @type {(slot: Slot, code: Code) => unknown} */
function typeOf({ type }, code) {
  const { name } = type.details;
  return code.once(`${name}Type`, handleType, code.site, name);
}

/** Whether a slot's final value is a handle. @param {Slot} slot */
const isHandle = ({ kind, type }) => (kind.isOutValue ? type.of?.kind : kind)?.isHandle;

/** @type {typeof lowerHandle} */
function lowerConsumed(slot, code, handles) {
  const { name, result, parameters } = code.signature;
  const isFree = slot.type.details.free === name;
  const flags = flagsOf(slot, isFree ? CONSUMED | FREES : CONSUMED);
  code.take(slot, holdHandle, flags, handles);
  code.use(slot, 'fill', checkConsumable);
  code.place(slot, 'commit', consume);
  const heirs = [result, ...parameters].filter(
    (it) => isHandle(it) && !it.type.details?.isConsumed,
  );
  if (!isFree && heirs.length > 0) code.use(slot, 'free', bequeath, ...heirs.map((it) => it.final));
}

/** @type {typeof lowerHandle} */
function lowerUsed(slot, code, handles) {
  const { parameters, hasRules } = code.signature;
  const operands = [flagsOf(slot), handles];
  if (slot.isItem) return void code.take(slot, holdHandle, ...operands);
  const taking = [code.call, slot.at, slot.value, ...operands];
  const state = code.hold('check', takeHandle, taking, `${slot.name}Arg`, releaseHandle);
  slot.raw.set(new Expression(addressOf, state));
  const hasGetters = parameters.some(({ type }) => (type.of ?? type).members?.length > 0);
  if (hasRules || hasGetters) code.emitAt(slot, 'fill', checkNotFreed, [state]);
}

/**
 * Checks and holds a parameter's handle, or consumes it.
 * @type {(slot: Slot, code: Code, handles: unknown) => void} `handles` is the operand of its type
 */
export const lowerHandle = (slot, code, handles) =>
  (slot.type.details.isConsumed ? lowerConsumed : lowerUsed)(slot, code, handles);

/** @type {NonNullable<Kind['owned']>} */
export const ownedHandle = ({ details, only }, free = details.free) => ({
  details: { ...details, free, isOwned: true },
  only: narrowed(only, ['result', 'callbackParameter']),
});

/** @param {Slot} slot a callback's result */
export const answerFlagsOf = (slot) => flagsOf(slot, slot.type.details.isConsumed ? CONSUMED : 0);

/** @type {Kind} */
const handleKind = {
  name: 'handle',
  places: ANYWHERE,
  passing: () => 'i',
  cell: pointerCell,
  isBrief: ({ details }) => !details.isConsumed,
  isNullable: true,
  hasLifetime: true,
  mayBeItem: true,
  mayBeWithin: true,
  isHandle: true,
  owned: ownedHandle,
  member: ({ details }) => handleMember(details.name, details.layout),
  parameter: (slot, code) => lowerHandle(slot, code, typeOf(slot, code)),
  follow(slot, code, _, within) {
    const { isOwned, isBorrowed, isCollected, free, layout } = /** @type {HandleType} */ (
      slot.type.details
    );
    const type = typeOf(slot, code);
    // A callback that is given a handle to own may keep it.
    const isFree = !within || (isOwned && slot.type.within < 0);
    const parent = isFree ? undefined : new Expression(parentOf, code.call, within);
    if (!slot.isItem && tracksArguments(code, (kind) => kind.hasLifetime && !kind.isHandle))
      code.emitAt(slot, 'verify', endWithArgument, [slot.final]);
    const flags = new Named(isFree && !isBorrowed && free !== undefined ? UNCLAIMED : 0);
    if (!isOwned) return [handleAt, type, flags, layout, parent];
    const found = free === undefined ? null : code.once('free', freeFunction, code.site, free);
    const collect = isCollected ? makeCollected : undefined;
    return [parent || collect ? ownedChildAt : ownedHandleAt, type, found, layout, parent, collect];
  },
  answer(slot, code, value) {
    return code.emit(
      'answer',
      answerHandle,
      [code.call, value, answerFlagsOf(slot), typeOf(slot, code)],
      {
        name: 'raw',
      },
    );
  },
  fallback: (_, onThrow) =>
    onThrow === undefined || onThrow === null ? 0 : badArgument('onThrow', 'null', onThrow),
};

/**
 * A pointer to a C object of the named type.
 * @template {string} const Name
 * @template {Layout | (() => Layout) | undefined} [L=undefined]
 * @param {Name} name
 * @param {{ free?: T.Free, layout?: L, collected?: boolean }} [options] what frees an owned one; its
 *   members, if they may be used; whether the garbage collector frees one that was dropped
 * @returns {T.HandleType<Name, L extends undefined ? unknown : L extends () => infer Later ? Later : L>}
 */
export function handle(name, options = {}) {
  if (typeof name !== 'string' || !name) badArgument("a handle's type", 'a name', name);
  checkOptions(options, {
    free: typeof options?.free,
    layout: typeof options?.layout,
    collected: 'boolean',
  });
  const { free, layout, collected: isCollected } = options;
  if (free !== undefined || isCollected) checkFree(free);
  if (layout !== undefined && typeof layout !== 'function') checkLayout(layout);
  return declare({ kind: handleKind, details: { name, free, layout, isCollected } });
}

/**
 * A handle that the function frees, or takes over. It is closed whatever the function returns.
 * @type {<H extends Declared<{ takes: Handle<any, any> | null }>>(type: H) => T.ConsumedType<H>}
 */
export const consumed = (type) =>
  type instanceof Declaration && type.kind?.isHandle
    ? modify(type, { details: { ...type.details, isConsumed: true } }, [
        'parameter',
        'callbackResult',
      ])
    : refuseType(type, 'a handle');

/**
 * A handle that C still owns, although its type has a `free`. Closing it frees nothing.
 * @type {<H extends Declared<{ gives: Handle<any, any> | null }>>(type: H) => T.Owned<H>}
 */
export const borrowed = (type) =>
  type instanceof Declaration && type.kind?.isHandle && !type.details.isOwned
    ? modify(type, { details: { ...type.details, isBorrowed: true } }, [
        'result',
        'callbackParameter',
      ])
    : refuseType(type, 'a handle that is not owned');
