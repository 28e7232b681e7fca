// c.function: a function pointer of a known type. JavaScript's functions go in, and C's come out.

import { badArgument } from '../../base/checks.js';
import { fail } from '../../base/errors.js';
import { isAddress } from '../../base/pointers.js';
import { Callback } from '../../memory/callback.js';
import { bind } from '../bind.js';
import { CallbackSite } from '../callback.js';
import { declare } from '../declaration.js';
import { pointedTo, pointerCell } from '../pointees.js';
import { lower } from '../signature.js';
import { checkTarget, functionAt, printType } from '../target.js';
import { addressIn } from './pointer.js';

/** @import { Life } from '../../memory/life.js' */
/** @import { Template } from '../compile/writer.js' */
/** @import { Kind, Output } from '../declaration.js' */
/** @import { Signature, Slot } from '../signature.js' */
/** @import * as T from '../types.js' */

/** A callback that a call has made of a plain function. */
class FunctionLoan {
  /**
   * @param {CallbackSite} site
   * @param {CallbackSite[]} idle where it goes back to
   */
  constructor(site, idle) {
    this.site = site;
    /** @type {CallbackSite[] | null} */
    this.idle = idle;
  }

  giveBack() {
    if (this.idle === null) return;
    this.site.pause();
    this.idle.push(this.site);
  }

  /** Keeps the callback open after the call, until what this gives is called. */
  giveAway() {
    this.idle = null;
    return () => this.site.close();
  }
}

/** @type {(value: CallbackSite | Callback | number | null) => number} */
export const addressOfFunction = (value) =>
  typeof value === 'number' ? value : (value?.address ?? 0);

/** The function pointers of one parameter. */
export class FunctionParameter {
  /** Making a callback costs as much as a hundred calls, so calls take turns with these. @type {CallbackSite[]} */
  #idle = [];

  /**
   * @param {Slot} slot
   * @param {Signature} signature
   */
  constructor({ type, label }, { binder }) {
    const { parameters, result, options } = type.details;
    this.binder = binder;
    this.nullable = type.nullable;
    this.newSite = () =>
      new CallbackSite(binder, `the callback in ${label}`, parameters, result, options);
    this.#idle.push(this.newSite());
    this.signature = this.#idle[0].signature;
  }

  /**
   * Checks an argument, and gives the life that the call must hold, if any.
   * @param {any} value
   * @returns {Life | null}
   */
  check(value) {
    const { instance } = this.binder;
    if (typeof value === 'function' || (value === null && this.nullable)) return null;
    if (Callback._is(value)) {
      addressIn(instance.store, value);
      const { wasm } = value._site.signature;
      if (wasm !== this.signature.wasm) {
        fail('argument', `it must be ${printType(this.signature.wasm)}, not ${printType(wasm)}`);
      }
      return value._life;
    }
    if (!isAddress(value)) badArgument('it', 'a function, a Callback or an address', value);
    checkTarget(functionAt(instance, value), { ...this.signature, name: `function ${value}` });
    return null;
  }

  /**
   * @param {any} value one that passed `check`
   * @returns {FunctionLoan | null}
   */
  lend(value) {
    if (typeof value !== 'function') return null;
    const site = this.#idle.pop() ?? this.newSite();
    site.open(this.binder.instance.forever, value);
    return new FunctionLoan(site, this.#idle);
  }
}

/** @type {(slot: Slot, signature: Signature) => Output} */
function functionOutput(slot, signature) {
  const { parameters, result } = slot.type.details;
  const { binder, instance } = signature;
  // A declaration that makes no sense is refused now, and not when C first gives a pointer.
  lower(binder, slot.label, parameters, result, ['parameter', 'result']);
  /** @type {WeakMap<Function, Function>} */
  const bound = new WeakMap();
  return pointedTo(slot, signature, (address) => {
    if (address === 0) return null;
    const target = functionAt(instance, address);
    if (!bound.has(target)) bound.set(target, bind(binder, address, parameters, result));
    return bound.get(target);
  });
}

/** @type {Kind} */
export const functionKind = {
  name: 'function',
  passing: () => 'i',
  cell: pointerCell,
  isNullable: true,
  mayBeKept: true,
  parameter(slot, signature) {
    const parameter = new FunctionParameter(slot, signature);
    return {
      check(argument) {
        const life = parameter.check(argument.value);
        life?.hold();
        argument.held = life;
      },
      place(argument) {
        argument.loan = parameter.lend(argument.value);
        argument.raw = addressOfFunction(argument.loan?.site ?? argument.value);
      },
    };
  },
  result: functionOutput,
  callbackParameter: functionOutput,
};

/**
 * A function pointer. A plain function that is passed for it lives for the call.
 * @template {readonly (T.CallbackParameter | T.Parameter)[] | []} const List
 * @template {T.CallbackResult | T.Result} R
 * @template {T.CallbackOptions} [Options={}]
 * @param {List} parameters
 * @param {R} result
 * @param {Options} [options]
 * @returns {T.FunctionType<List, R, Options>}
 */
export function functionPointer(parameters, result, options) {
  if (!Array.isArray(parameters)) badArgument('the parameters', 'an array', parameters);
  return declare({ kind: functionKind, details: { parameters: [...parameters], result, options } });
}

/** @type {Template} */
export const functionTemplate = {
  parameter(slot, code) {
    const { value, raw } = code.namesOf(slot);
    const parameter = code.constant(`new FunctionParameter(${code.pathOf(slot)}, site)`);
    const held = code.local(`held${slot.index}`, 'null');
    code.onRelease(slot, `if (${held} !== null) recovery.release(${held});`);
    const loan = code.loan(slot);
    return {
      check: `{ const life = ${parameter}.check(${value}); life?.hold(); ${held} = life; }`,
      place: `${loan} = ${parameter}.lend(${value});
        ${raw} = addressOfFunction(${loan}?.site ?? ${value});`,
    };
  },
};
