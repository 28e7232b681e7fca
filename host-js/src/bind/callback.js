// JavaScript functions as C function pointers.

import { checkFunction, checkOptions } from '../base/checks.js';
import { fail, located } from '../base/errors.js';
import { zero } from '../memory/arrays.js';
import { Callback } from '../memory/callback.js';
import { asyncCallback, callbackInterpreter } from './interpret-callback.js';
import { cellOf } from './outputs.js';
import { lower } from './signature.js';

/** @import { Arena } from '../arena/arena.js' */
/** @import { Life } from '../memory/life.js' */
/** @import { Binder } from './bind.js' */
/** @import { Answer, Output } from './declaration.js' */
/** @import { CallbackOptions } from './types.js' */

/** All that the calls of one callback share. */
export class CallbackSite {
  /** Null while it is not open, so that it can be collected. @type {any} */
  handler = null;
  /** How many handles keep it open, though its arena has been retired. */
  #keepers = 0;
  /** @type {import('./table.js').Entry | null} */
  #entry = null;
  /** The function pointer, once it has been opened. */
  address = 0;

  /**
   * @param {Binder} binder
   * @param {string} name
   * @param {readonly unknown[]} types
   * @param {unknown} resultType
   * @param {CallbackOptions} [options]
   */
  constructor(binder, name, types, resultType, options = {}) {
    checkOptions(options, { onThrow: typeof options?.onThrow, async: 'boolean' });
    const { onThrow, async: isAsync = false } = options;
    const signature = lower(binder, name, types, resultType, [
      'callbackParameter',
      'callbackResult',
    ]);
    const { parameters, result } = signature;
    this.signature = signature;
    this.isAsync = isAsync;
    this.life = binder.instance.forever;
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
    this.fallback = onThrow === null && result.kind.isNullable ? 0 : this.send(onThrow, 0);
  }

  /** @type {(life: Life, handler: Function) => void} */
  open(life, handler) {
    if (this.#entry === null) {
      const { binder, wasm } = this.signature;
      const run = this.isAsync
        ? asyncCallback(this)
        : (binder.compiler?._callback(this) ?? callbackInterpreter(this));
      this.#entry = binder.table.take(wasm, this.isAsync);
      this.#entry.run = run;
      this.address = this.#entry.address;
    }
    this.life = life;
    this.handler = handler;
  }

  /** Closes it, but keeps its place in the table for the next `open`. */
  pause() {
    this.handler = null;
  }

  close() {
    this.pause();
    if (this.#entry !== null) this.signature.binder.table.giveBack(this.#entry);
    this.#entry = null;
  }

  /** Lets C call it whatever becomes of its life, until what this gives is called. */
  keepOpen() {
    this.#keepers++;
    return () => void this.#keepers--;
  }

  /** The handler, if C may call it. */
  current() {
    if (this.life.direct !== true && this.#keepers === 0) this.life.check();
    return (
      this.handler ??
      fail('closed', `${this.signature.name} has ended; if C keeps it, declare it c.kept`)
    );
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
 * @param {Binder} binder
 * @param {Arena} arena
 * @param {readonly unknown[]} parameters
 * @param {unknown} result
 * @param {any} handler
 * @param {CallbackOptions} [options]
 */
export function makeCallback(binder, arena, parameters, result, handler, options) {
  checkFunction(handler, 'a callback');
  const site = new CallbackSite(binder, 'a callback', parameters, result, options);
  // First, so that nothing is taken if the arena refuses.
  arena.defer(() => site.close());
  site.open(arena._state.current(), handler);
  return new Callback(site.life, site);
}
