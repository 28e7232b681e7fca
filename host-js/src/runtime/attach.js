// A runtime over a module that someone else built and started.

import { Core } from '../backend/core.js';
import { checkOptions } from '../base/checks.js';
import { fail } from '../base/errors.js';
import { RUNTIME_OPTIONS } from './options.js';
import { findParts, hasCore } from './parts.js';
import { startRuntime } from './runtime.js';

/**
 * A runtime over a module that is already running. The module's own glue goes on working.
 * @param {object} module an Emscripten module object, an Instance, its exports, or
 *   `{ memory, malloc, free }` with, if you like, `exports`, `table` and `heap`
 * @param {import('./options.js').RuntimeOptions} [options]
 * @returns {import('./runtime.js').Runtime}
 */
export function attach(module, options = {}) {
  checkOptions(options, RUNTIME_OPTIONS);
  const parts = findParts(module);
  const { glue } = parts;
  if (!glue || !hasCore(parts)) return startRuntime(parts, options);
  if (Object.keys(glue).includes('memsegImports'))
    fail('busy', 'the module is attached already; use that runtime');
  const core = new Core();
  const runtime = startRuntime(parts, options, core);
  glue.memsegImports = core.imports;
  return runtime;
}
