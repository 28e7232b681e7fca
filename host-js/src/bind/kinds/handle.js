// c.handle: a pointer to a C object, which JavaScript holds as a Handle. c.consumed gives it to C.

import { checkLayout } from '../../base/brands.js';
import { badArgument, checkOptions } from '../../base/checks.js';
import { fail } from '../../base/errors.js';
import { checkFree, Declaration, declare, modify, narrowed, refuseType } from '../declaration.js';
import { Handle } from '../handle.js';
import { borrowHandle, checkHandle, HandleState } from '../handle-state.js';
import { handleTableOf } from '../handle-table.js';
import { ownerOf } from '../lifetimes.js';
import { handleMember } from '../members/handle.js';
import { pointedTo, pointerCell } from '../pointees.js';
import { findFunction } from '../target.js';

/** @import { Layout } from '../../layout/layout.js' */
/** @import { ModuleInstance } from '../../module/instance.js' */
/** @import { Template } from '../compile/writer.js' */
/** @import { Kind, Output } from '../declaration.js' */
/** @import { Signature, Slot } from '../signature.js' */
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

/** @type {(slot: Slot, instance: ModuleInstance) => import('../handle-table.js').HandleTable} */
export const tableOf = ({ type }, instance) => handleTableOf(instance, type.details.name);

/** @type {(slot: Slot, signature: Signature) => Output} */
function handleOutput(slot, signature) {
  const { instance } = signature;
  const { isOwned, free: freedBy, layout } = /** @type {HandleType} */ (slot.type.details);
  const table = tableOf(slot, instance);
  const free = isOwned && freedBy !== undefined ? findFunction(instance, freedBy) : null;
  /** @type {Output['follow']} */
  const follow = (address, _, within) => {
    if (address === 0) return null;
    const parent = within ? ownerOf(instance, within) : undefined;
    if (!isOwned) return borrowHandle(table, address, layout, parent);
    const state = new HandleState(table, address, true, free, layout);
    // A callback that is given a handle to own may keep it.
    if (parent && slot.type.within >= 0) state.liveWithin(parent);
    return state.handle;
  };
  const output = pointedTo(slot, signature, follow);
  return isOwned ? { ...output, discard: (handle) => Handle._stateOf(handle)?.retire() } : output;
}

/** A call's hold on a handle that it frees. */
export class Consuming {
  #isCommitted = false;

  /** @param {HandleState} state which is held */
  constructor(state) {
    this.state = state;
  }

  /** @param {string} name of the function */
  commit(name) {
    this.state.consume(name);
    this.#isCommitted = true;
  }

  giveBack() {
    if (this.#isCommitted) this.state.consumed();
  }
}

/**
 * The last check of a handle that a call frees. Every other argument is held by now, and a getter or
 * a size rule has had its chance to close it.
 * @param {HandleState} state
 */
export function checkConsumable(state) {
  state.check();
  state.checkIdle(1);
}

/** @type {Kind} */
export const handleKind = {
  name: 'handle',
  passing: () => 'i',
  cell: pointerCell,
  isNullable: true,
  hasLifetime: true,
  mayBeItem: true,
  mayBeWithin: true,
  owned: ({ details, only }, free = details.free) => ({
    details: { ...details, free, isOwned: true },
    only: narrowed(only, ['result', 'callbackParameter']),
  }),
  member: (type) => handleMember(type),
  parameter(slot, { instance, name, isAsync }) {
    const table = tableOf(slot, instance);
    const { nullable, details } = slot.type;
    const { isConsumed } = details;
    return {
      check(argument) {
        if (argument.value === null && nullable) return;
        const state = checkHandle(table, argument.value);
        state.hold();
        argument.held = state;
        argument.raw = state.address;
        if (state.life?.links) argument.linked = state.holdLinks(isConsumed);
        if (isConsumed) argument.loan = new Consuming(state);
      },
      fill: isConsumed && (({ held }) => held && checkConsumable(held)),
      commit: isConsumed && (({ loan }) => loan?.commit(name)),
      // A handle that a callback was lent may not have lasted until this call's turn.
      start: isAsync && (({ held }) => held?.root.life?.owner === null && held.root.life.check()),
    };
  },
  result: handleOutput,
  callbackParameter: handleOutput,
  callbackResult(slot, { instance, name }) {
    const table = tableOf(slot, instance);
    const { nullable, details } = slot.type;
    return {
      toWasm(value) {
        if (value === null && nullable) return 0;
        const state = checkHandle(table, value);
        if (details.isConsumed) {
          state.checkIdle(0);
          if (state.kept)
            fail('busy', `${state.label} keeps memory, which nothing would then free`);
          state.consume(name);
          state.consumed();
        }
        return state.address;
      },
    };
  },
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
 * @type {<H extends T.Declared<{ takes: Handle<any, any> | null }>>(type: H) => T.ConsumedType<H>}
 */
export const consumed = (type) =>
  type instanceof Declaration && type.kind === handleKind
    ? modify(type, { details: { ...type.details, isConsumed: true } }, [
        'parameter',
        'callbackResult',
      ])
    : refuseType(type, 'a handle');

/** @type {Template} */
export const handleTemplate = {
  parameter(slot, code) {
    const { nullable, details } = slot.type;
    const { value, raw } = code.namesOf(slot);
    const table = code.constant(`tableOf(${code.pathOf(slot)}, instance)`);
    const state = code.local(`state${slot.index}`, 'null');
    const held = code.local(`held${slot.index}`, 'null');
    code.onRelease(
      slot,
      `if (${held} !== null) {
        if (${held}.direct === true) ${held}.release();
        else recovery.release(${held});
      }`,
    );
    const loan = details.isConsumed && code.loan(slot);
    const ifGiven = nullable ? `if (${value} !== null) ` : '';
    return {
      guard: `${ifGiven}{
        ${state} = Handle._stateOf(${value});
        if (${state} === null || ${state}.table !== ${table} || ${state}.direct !== true || ${state}.life?.links) ${code.handOver}
        ${raw} = ${state}.address;
      }`,
      check: `${ifGiven}{
        ${state}.hold();
        ${held} = ${state};
        ${loan ? `${loan} = new Consuming(${state});` : ''}
      }`,
      fill: loan && `${ifGiven}checkConsumable(${state});`,
      commit: loan && `${ifGiven}${loan}.commit(site.name);`,
    };
  },
};
