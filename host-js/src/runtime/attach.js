// A runtime over a module that someone else built and started.

import { Core } from '../backend/core.js';
import { checkOptions } from '../base/checks.js';
import { fail } from '../base/errors.js';
import { debugging } from '../debug/debugger.js';
import { RUNTIME_OPTIONS } from './options.js';
import { findParts, hasCore } from './parts.js';
import { startRuntime } from './runtime.js';

/**
 * Features that few programs need, so a bundle includes them only on request.
 * @typedef {{ debugging?: typeof debugging, Core?: typeof Core }} Extras
 */

/** @type {(what: string) => never} */
const failLeftOut = (what) =>
  fail('unsupported', `${what} is left out of bundles; import attach from 'memseg/full'`);

/**
 * @param {Extras} extras
 * @param {object} module
 * @param {import('./options.js').RuntimeOptions} [options]
 */
export function attachWith({ debugging, Core }, module, options = {}) {
  checkOptions(options, RUNTIME_OPTIONS);
  if (options.debug && !debugging) failLeftOut('debug mode');
  const parts = findParts(module);
  const { glue } = parts;
  if (!glue || !hasCore(parts)) return startRuntime(parts, options, debugging);
  if (!Core) failLeftOut('the support for a module that is linked with memseg');
  if (Object.keys(glue).includes('memsegImports'))
    fail('busy', 'the module is attached already; use that runtime');
  const core = new Core();
  const runtime = startRuntime(parts, options, debugging, core);
  glue.memsegImports = core.imports;
  return runtime;
}

/**
 * A runtime over a module that is already running. The module's own glue goes on working.
 * @param {object} module an Emscripten module object, an Instance, its exports, or
 *   `{ memory, malloc, free }` with, if you like, `exports`, `table` and `heap`
 * @param {import('./options.js').RuntimeOptions} [options]
 * @returns {import('./runtime.js').Runtime}
 */
export function attach(module, options = {}) {
  return attachWith({ debugging, Core }, module, options);
}
