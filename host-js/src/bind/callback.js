// JavaScript functions as C function pointers.

import { checkFunction, checkOptions } from '../base/checks.js';
import { fail } from '../base/errors.js';
import { fromWasm } from '../base/pointers.js';
import { zero } from '../memory/arrays.js';
import { Callback } from '../memory/callback.js';
import { Life } from '../memory/life.js';
import { toCount } from './declaration.js';
import { cellOf } from './outputs.js';
import { located, lower } from './signature.js';

/** @import { Arena } from '../arena/arena.js' */
/** @import { Binder } from './bind.js' */
/** @import { Answer, Output } from './declaration.js' */
/** @import { Signature, Slot } from './signature.js' */

/** What a later use of a segment that a callback was lent is told. */
export const RETURNED = 'the callback that was lent this segment has returned';

/** All that the calls of one callback share. */
export class CallbackSite {
  /**
   * @param {Signature} signature
   * @param {Life} life
   * @param {any} handler null once the callback has closed, so that it can be collected
   * @param {unknown} onThrow
   */
  constructor(signature, life, handler, onThrow) {
    const { parameters, result } = signature;
    this.signature = signature;
    this.life = life;
    this.handler = handler;
    this.outputs = parameters.map(
      (slot) => /** @type {Output} */ (slot.kind.callbackParameter?.(slot, signature)),
    );
    this.answer = /** @type {Answer} */ (result.kind.callbackResult?.(result, signature));
    /** What C gets if the handler throws. @type {unknown} */
    this.fallback = result.passing === 'j' ? 0n : 0;
    if (onThrow === undefined) return;
    if (result.kind.hasNoValue || result.passing === 'copy') {
      fail('argument', 'onThrow needs a scalar result');
    }
    this.fallback = this.send(onThrow, 0);
  }

  close() {
    this.handler = null;
  }

  /**
   * What C gets for the handler's result.
   * @type {(value: any, address: number) => unknown}
   */
  send(value, address) {
    try {
      if (typeof value === 'object' && typeof value?.then === 'function')
        fail('unsupported', 'it is a promise, but C cannot wait');
      return this.answer.toWasm(value, address);
    } catch (error) {
      throw located(error, this.signature.result);
    }
  }

  /**
   * Keeps an exception from C, and gives what C gets instead. The handler may have called C raw,
   * and C may have trapped, so this takes what Recovery needs.
   * @type {(error: unknown, earlier: number, stack: number, mark: number, address: number) => unknown}
   */
  recover(error, earlier, stack, mark, address) {
    const { instance, result } = this.signature;
    const thrown = instance.recovery.keepFromC(error, earlier, stack, mark);
    if (result.passing === 'copy') zero(instance.store, address, cellOf(result).byteLength);
    return this.answer.onThrow?.(thrown) ?? this.fallback;
  }
}

/**
 * The parameter that is the length of another, if there is one.
 * @type {(slot: Slot, signature: Signature) => Slot | undefined}
 */
export const lengthSlotOf = ({ index }, { parameters }) =>
  parameters.find(({ type }) => type.measures === index);

/**
 * A callback that needs no generated code. compile/emit-callback.js writes the same out.
 * @param {CallbackSite} site
 * @returns {(...raws: any[]) => unknown}
 */
function callbackInterpreter(site) {
  const { signature, life, outputs } = site;
  const { store, recovery, backend } = signature.instance;
  const returnsCopy = signature.result.passing === 'copy';

  /** Buffers and strings are made from the other values. @type {((values: any[], lent: Life) => unknown)[]} */
  const makers = signature.given.map((slot) => {
    const { index, type } = slot;
    const { follow } = outputs[index];
    if (!follow) return (values) => values[index];
    const length = lengthSlotOf(slot, signature);
    return (values, lent) => {
      if (values[index] === 0 && type.nullable) return null;
      const rule = type.count ?? (length && values[length.index]);
      const count =
        rule === undefined ? rule : toCount(typeof rule === 'function' ? rule(...values) : rule);
      return follow(values[index], count, lent);
    };
  });

  return (...values) => {
    const earlier = recovery.pending.length;
    const stack = recovery.enter();
    const mark = backend.mark();
    const address = returnsCopy ? fromWasm(values.shift()) : 0;
    const lent = new Life(store);
    try {
      life.check();
      const { handler } = site;
      for (let i = 0; i < outputs.length; i++) values[i] = outputs[i].fromWasm(values[i]);
      // A spread costs as much as the rest of a callback of one or two arguments.
      let answer;
      if (makers.length === 1) answer = handler(makers[0](values, lent));
      else if (makers.length === 2)
        answer = handler(makers[0](values, lent), makers[1](values, lent));
      else answer = handler(...makers.map((make) => make(values, lent)));
      const raw = site.send(answer, address);
      recovery.throwSince(earlier);
      return raw;
    } catch (error) {
      return site.recover(error, earlier, stack, mark, address);
    } finally {
      lent.end(RETURNED);
    }
  };
}

/**
 * @param {Binder} binder
 * @param {Arena} arena
 * @param {readonly unknown[]} parameters
 * @param {unknown} result
 * @param {unknown} handler
 * @param {import('./types.js').CallbackOptions} [options]
 */
export function makeCallback(binder, arena, parameters, result, handler, options = {}) {
  const { instance, compiler, table } = binder;
  checkFunction(handler, 'a callback');
  checkOptions(options, { onThrow: typeof options?.onThrow });
  const signature = lower(instance, 'a callback', parameters, result, [
    'callbackParameter',
    'callbackResult',
  ]);
  const site = new CallbackSite(signature, arena._state.current(), handler, options.onThrow);
  const run = compiler?._callback(site) ?? callbackInterpreter(site);
  /** @type {import('./table.js').Entry | undefined} */
  let entry;
  // First, so that nothing is taken if the arena refuses.
  arena.defer(() => {
    site.close();
    if (entry) table.giveBack(signature.wasm, entry);
  });
  entry = table.take(signature.wasm);
  entry.run = run;
  return new Callback(site.life, entry.address);
}
