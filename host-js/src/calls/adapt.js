// Calls a target that is not a plain Wasm function of the declared type: a wrapper in the glue, a
// function that splits 64-bit integers in two, or a function that may suspend.

import { fail } from '../base/errors.js';
import { runCleanup } from '../module/postponed.js';
import { takeBlock } from '../module/scratch.js';
import { isWasmFunction } from '../module/wasm.js';
import { hasOnlyCcall, throughCcall } from './asyncify.js';
import { Call, RESULT, SUSPENDED } from './call.js';
import { queueOf, takeTurn, waitFor } from './queue.js';

/** @import { Site } from './call.js' */

/**
 * Handles a synchronous call whose target has returned before C has finished. C will keep using the
 * arguments, so the call fails but holds them until C is done.
 * @type {(call: Call, done: PromiseLike<unknown>) => never}
 */
function abandon(call, done) {
  const { site, scratch, last, held } = call;
  const { instance, recovery } = site;
  const block = takeBlock(scratch);
  const queue = queueOf(instance);
  call.last = call.held = null;
  if (site.own === call) site.own = new Call(site);
  const release = () => {
    call.last = last;
    call.release();
    if (held) recovery.release(held);
  };
  const ended = Promise.resolve(done).catch(instance.report);
  waitFor(
    queue,
    ended.then(() => runCleanup(instance, release)),
  );
  // The calls around this one have copies in the same block, and may have suspended too.
  ended.then(async () => {
    const endTurn = await takeTurn(queue);
    if (block) runCleanup(instance, () => instance.parts.free(block));
    endTurn();
  });
  fail('unsupported', `${site.labelOf(RESULT)} is a promise, or C has suspended; use bindAsync`);
}

/** @typedef {(site: Site, target: Function, wasm: string) => Function} Observer */

/**
 * Wraps a target so that a suspension is visible, either as a returned promise or in `Asyncify`.
 * @type {Observer}
 */
const observable = ({ instance: { parts } }, target) =>
  !isWasmFunction(target) && hasOnlyCcall(parts)
    ? throughCcall(/** @type {{}} */ (parts.glue), target)
    : target;

/**
 * @param {Site} site
 * @param {Function} given
 * @param {string} wasm the declared type
 * @param {Observer | undefined} resumable is given if the call is asynchronous
 * @param {import('./halves.js').Halves | undefined} halves
 * @returns {Function}
 */
export function adapt(site, given, wasm, resumable, halves) {
  const { asyncify, afterCall } = site.instance.parts;
  const expected = wasm[0] === 'j' ? 'bigint' : 'number';
  const target = (resumable ?? observable)(site, given, wasm);
  // If the target suspends, `abandon` must find all that the call holds.
  for (const it of [site.own, site.outermost]) it.isQuick = it.mayBeQuick = false;

  /** A JavaScript wrapper hides its Wasm type, so only a call shows that it disagrees. @param {any} raw */
  function checked(raw) {
    afterCall?.();
    if (halves) raw = halves.join(raw);
    if (typeof raw === 'boolean' && expected === 'number') return +raw;
    if (typeof raw === expected || wasm[0] === 'v') return wasm[0] === 'i' ? raw | 0 : raw;
    return fail(
      'unsupported',
      `${site.labelOf(RESULT)} is no ${expected}; check the declaration, and Emscripten's -sWASM_BIGINT`,
    );
  }

  return (/** @type {unknown[]} */ ...raws) => {
    const sleeping = asyncify?.currData;
    let raw = halves ? halves.call(target, raws) : target(...raws);
    // Asyncify returns a number as if C had finished.
    if (asyncify?.currData && asyncify.currData !== sleeping) raw = asyncify.whenDone();
    if (typeof raw?.then !== 'function') return checked(raw);
    if (resumable) return raw.then(checked);
    throw { [SUSPENDED]: (/** @type {Call} */ call) => abandon(call, raw) };
  };
}
