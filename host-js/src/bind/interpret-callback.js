// What runs when C calls a callback that is not compiled.

import { toCount } from '../base/checks.js';
import { fail } from '../base/errors.js';
import { fromWasm } from '../base/pointers.js';
import { Life } from '../memory/life.js';
import { lengthSlotOf } from './signature.js';

/** @import { CallbackSite } from './callback.js' */

/** What a later use of a segment that a callback was lent is told. */
const RETURNED = 'the callback that was lent this segment has returned';

/**
 * What calls the handler with the arguments that C gave.
 * @type {(site: CallbackSite) => (values: any[], lent: Life) => unknown}
 */
function invokerOf(site) {
  const { signature, outputs } = site;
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
      return follow(values[index], count, lent, values);
    };
  });
  return (values, lent) => {
    const handler = site.current();
    for (let i = 0; i < outputs.length; i++) values[i] = outputs[i].fromWasm(values[i]);
    // A spread costs as much as the rest of a callback of one or two arguments.
    if (makers.length === 1) return handler(makers[0](values, lent));
    if (makers.length === 2) return handler(makers[0](values, lent), makers[1](values, lent));
    return handler(...makers.map((make) => make(values, lent)));
  };
}

/**
 * Ends what a callback was lent, and the handles that live within that.
 * @param {Life} lent
 */
export function endLoan(lent) {
  lent.end(RETURNED);
  if (lent.owned !== null) lent.owned.retire();
}

/**
 * A callback that needs no generated code. compile/emit-callback.js writes the same out.
 * @param {CallbackSite} site
 * @returns {(...raws: any[]) => unknown}
 */
export function callbackInterpreter(site) {
  const { instance, result } = site.signature;
  const { store, recovery, backend } = instance;
  const returnsCopy = result.passing === 'copy';
  const invoke = invokerOf(site);
  return (...values) => {
    const earlier = recovery.pending.length;
    const stack = recovery.enter();
    const mark = backend.mark();
    const address = returnsCopy ? fromWasm(values.shift()) : 0;
    const lent = new Life(store);
    try {
      const raw = site.send(invoke(values, lent), address);
      recovery.throwSince(earlier);
      return raw;
    } catch (error) {
      return site.recover(error, earlier, stack, mark, address);
    } finally {
      endLoan(lent);
    }
  };
}

/**
 * A callback for which C waits, through JSPI. What it was lent lasts until its promise settles.
 * @param {CallbackSite} site
 * @returns {(...raws: any[]) => unknown}
 */
export function asyncCallback(site) {
  const { instance, binder, result, name } = site.signature;
  const { store, recovery, backend } = instance;
  const invoke = invokerOf(site);
  /** @param {any[]} values */
  const run = async (values) => {
    const stack = recovery.enter();
    const address = result.passing === 'copy' ? fromWasm(values.shift()) : 0;
    const lent = new Life(store);
    try {
      return site.send(await binder.queue.runWaiting(true, invoke, [values, lent]), address);
    } catch (error) {
      return site.recover(error, recovery.pending.length, stack, backend.mark(), address);
    } finally {
      endLoan(lent);
    }
  };
  return (...values) =>
    binder.queue.isRunning
      ? run(values)
      : fail('unsupported', `${name} is async, so C must be called through bindAsync`);
}
