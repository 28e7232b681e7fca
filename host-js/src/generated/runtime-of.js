// The Runtime behind a generated module's functions.

import { Foreign } from '../backend/foreign.js';
import { badArgument } from '../base/checks.js';
import { inout, input, out } from '../bind/kinds/buffer.js';
import { lengthOf } from '../bind/kinds/length.js';
import { inoutValue, outValue } from '../bind/kinds/out-value.js';
import { directSegment } from '../bind/kinds/pointer.js';
import { string } from '../bind/kinds/string.js';
import { none } from '../bind/kinds/void.js';
import { nullable } from '../bind/modifiers.js';
import {
  bool,
  f32,
  f64,
  i8,
  i16,
  i32,
  i64,
  pointer,
  u8,
  u16,
  u32,
  u64,
} from '../layout/constructors.js';
import { Runtime } from '../runtime/runtime.js';
import { behind } from './bindings.js';
import { bindEntry } from './open.js';

/** What a light module's declarations mean in full. */
const fullC = () => ({
  i8,
  u8,
  i16,
  u16,
  i32,
  u32,
  i64,
  u64,
  f32,
  f64,
  bool,
  pointer,
  string,
  void: none,
  in: input,
  out,
  inout,
  nullable,
  lengthOf,
  outValue,
  inoutValue,
});

/**
 * The runtime of the instance that a generated module's `open` has started. Its segments, callbacks
 * and handles can be passed to that module's functions.
 * @param {object} bindings what `open` gave
 * @returns {Runtime}
 */
export function runtimeOf(bindings) {
  const found =
    behind.get(bindings) ??
    badArgument('the bindings', "what a generated module's open gave", bindings);
  if (found instanceof Runtime) return found;
  if (found.runtime !== null) return found.runtime;
  const { instance, options } = found;
  const runtime = new Runtime({ ...instance.parts, bare: instance }, new Foreign(), options);
  const c = fullC();
  found.useRuntime(
    runtime,
    (entry, api) => bindEntry(runtime, { ...entry, compile: undefined }, { c, api, checks: null }),
    directSegment,
  );
  return runtime;
}
