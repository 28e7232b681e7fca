// The Runtime behind a generated module's functions.

import { Foreign } from '../backend/foreign.js';
import { badArgument } from '../base/checks.js';
import { guard } from '../module/guards.js';
import { Runtime } from '../runtime/runtime.js';
import { behind } from './bindings.js';

/**
 * A module without the core has no runtime until one is asked for.
 * @param {import('./options.js').Started} started
 */
export function runtimeFor(started) {
  started.runtime ??= new Runtime(guard(started.instance), new Foreign(), started.options);
  return started.runtime;
}

/**
 * The runtime of the instance that a generated module's `open` has started. Its segments, callbacks
 * and handles can be passed to that module's functions.
 * @param {object} bindings what `open` gave
 * @returns {Runtime}
 */
export function runtimeOf(bindings) {
  const expected = "what a generated module's open gave";
  return runtimeFor(behind.get(bindings) ?? badArgument('the bindings', expected, bindings));
}
