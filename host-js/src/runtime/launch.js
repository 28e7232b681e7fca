// Preparing to start a module that has the core, with a memory of its own or a shared one.

import { Core } from '../backend/core.js';
import { ReadAhead } from '../backend/read-ahead.js';
import { fail } from '../base/errors.js';
import { debugging } from '../debug/debugger.js';
import { link } from './imports.js';
import { startRuntime } from './runtime.js';
import { exportsName, initialize } from './start.js';
import { wasiImports } from './wasi.js';

/** @import { Launch } from './start.js' */
/** @import { LoadOptions } from './options.js' */
/** @import { Runtime } from './runtime.js' */

/**
 * @param {WebAssembly.Module} module
 * @param {LoadOptions} options
 * @param {object[]} [more] imports of ours
 * @param {{ prepare?: (exports: Record<string, any>) => void }} [how] `prepare` takes the place of `_initialize`
 * @returns {Launch<Runtime>}
 */
export function launchCore(module, options, more = [], { prepare } = {}) {
  if (!exportsName(module, 'mseg_abi_version')) {
    fail(
      'unsupported',
      'the module lacks the memseg core: build it with memseg_add_module, or instantiate it and use attach',
    );
  }
  const core = new Core();
  const { imports, finish } = link(
    module,
    options,
    [{ env: core.imports }, ...more],
    wasiImports,
    prepare,
  );
  const areImportsOurs = !(options.imports || options.wasi);
  const mayReadAhead = areImportsOurs && exportsName(module, 'mseg_js_read_ahead');
  const readAhead = mayReadAhead ? new ReadAhead(core, imports) : null;
  return {
    imports,
    finish(instance) {
      const runtime = startRuntime(finish(instance), options, debugging, core);
      readAhead?.start();
      return runtime;
    },
  };
}

/**
 * A shared memory is a different object in each worker, so memories are identified by a number.
 * @type {WeakMap<object, number>}
 */
export const memoryIds = /* @__PURE__ */ new WeakMap();

export function checkIsolated() {
  if (globalThis.crossOriginIsolated !== false) return;
  fail(
    'unsupported',
    'serve the page with Cross-Origin-Opener-Policy: same-origin and Cross-Origin-Embedder-Policy: require-corp',
  );
}

/**
 * For the check of the stack pointer that Binaryen adds to a module with threads. The first stack needs
 * no limits, since it traps by itself.
 */
export const NO_LIMITS = [-1, 0];

/** @type {(module: WebAssembly.Module, options: LoadOptions, more?: object[]) => Launch<Runtime>} */
export function launchShared(module, options, more = []) {
  checkIsolated();
  // From wasm/threads/limits.c.
  const [size, maximum] = new Uint32Array(
    WebAssembly.Module.customSections(module, 'memseg.memory')[0] ??
      fail('unsupported', 'the module was not built with THREADS; use load'),
  );
  let memory;
  try {
    memory = new WebAssembly.Memory({ initial: Math.ceil(size / 65536), maximum, shared: true });
  } catch (error) {
    fail('memory', 'there is no room for the memory; build with a lower MAX_MEMORY', error);
  }
  memoryIds.set(memory, Math.random());
  return launchCore(module, options, [{ env: { memory } }, ...more], {
    prepare(exports) {
      exports.__set_stack_limits?.(...NO_LIMITS);
      initialize({ exports }, options);
    },
  });
}
