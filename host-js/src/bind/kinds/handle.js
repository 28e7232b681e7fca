// c.handle: a pointer to a C object, which JavaScript holds as a Handle. c.consumed gives it to C.

import { badArgument, checkOptions } from '../../base/checks.js';
import { freeFunction } from '../../calls/arrays.js';
import { CONSUMED } from '../../calls/flags.js';
import {
  answerHandle,
  checkConsumable,
  consume,
  handleAt,
  handleType,
  ownedChildAt,
  ownedHandleAt,
  takeConsumed,
  takeHandle,
} from '../../calls/handles.js';
import { parentOf } from '../../calls/lifetimes.js';
import { refuseType } from '../../members/checks.js';
import { handleMember } from '../../members/handle-member.js';
import { checkLayout } from '../../memory/recognise.js';
import { flagsOf } from '../code.js';
import { ANYWHERE, checkFree, Declaration, declare, modify, narrowed } from '../declaration.js';
import { pointerCell } from '../outputs.js';
import { Expression } from '../procedure.js';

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
 * @property {boolean} [isOwned]
 * @property {boolean} [isConsumed]
 */

/** @type {(slot: Slot, code: Code) => unknown} */
function typeOf({ type }, code) {
  const { name } = type.details;
  return code.once(`${name}Type`, handleType, code.site, name);
}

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
  owned: ({ details, only }, free = details.free) => ({
    details: { ...details, free, isOwned: true },
    only: narrowed(only, ['result', 'callbackParameter']),
  }),
  member: ({ details }) => handleMember(details.name, details.layout),
  parameter(slot, code) {
    const { isConsumed } = slot.type.details;
    const take = isConsumed ? takeConsumed : takeHandle;
    slot.raw.set(code.take(slot, take, flagsOf(slot), typeOf(slot, code)));
    if (!isConsumed) return;
    code.use(slot, 'fill', checkConsumable);
    code.place(slot, 'commit', consume);
  },
  follow(slot, code, _, within) {
    const { isOwned, free, layout } = /** @type {HandleType} */ (slot.type.details);
    // A callback that is given a handle to own may keep it.
    const isFree = !within || (isOwned && slot.type.within < 0);
    const parent = isFree ? undefined : new Expression(parentOf, code.call, within);
    if (!isOwned) return [handleAt, typeOf(slot, code), layout, parent];
    const found = free === undefined ? null : code.once('free', freeFunction, code.site, free);
    return [parent ? ownedChildAt : ownedHandleAt, typeOf(slot, code), found, layout, parent];
  },
  answer(slot, code, value) {
    const flags = flagsOf(slot, { CONSUMED: slot.type.details.isConsumed && CONSUMED });
    return code.emit('answer', answerHandle, [code.call, value, flags, typeOf(slot, code)], {
      name: 'raw',
    });
  },
  fallback: (_, onThrow) =>
    onThrow === undefined || onThrow === null ? 0 : badArgument('onThrow', 'null', onThrow),
};

/**
 * A pointer to a C object of the named type.
 * @template {string} const Name
 * @template {Layout | (() => Layout) | undefined} [L=undefined]
 * @param {Name} name
 * @param {{ free?: T.Free, layout?: L }} [options] what frees an owned one; its members, if they may be used
 * @returns {T.HandleType<Name, L extends undefined ? unknown : L extends () => infer Later ? Later : L>}
 */
export function handle(name, options = {}) {
  if (typeof name !== 'string' || !name) badArgument("a handle's type", 'a name', name);
  checkOptions(options, { free: typeof options?.free, layout: typeof options?.layout });
  const { free, layout } = options;
  if (free !== undefined) checkFree(free);
  if (layout !== undefined && typeof layout !== 'function') checkLayout(layout);
  return declare({ kind: handleKind, details: { name, free, layout } });
}

/**
 * A handle that the function frees, or takes over. It is closed whatever the function returns.
 * @type {<H extends Declared<{ takes: Handle<any, any> | null }>>(type: H) => T.ConsumedType<H>}
 */
export const consumed = (type) =>
  type instanceof Declaration && type.kind === handleKind
    ? modify(type, { details: { ...type.details, isConsumed: true } }, [
        'parameter',
        'callbackResult',
      ])
    : refuseType(type, 'a handle');
