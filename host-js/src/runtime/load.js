// Starting a module that has the core.

import { Core } from '../backend/core.js';
import { checkOptions } from '../base/checks.js';
import { fail } from '../base/errors.js';
import { plainCore } from './cores.js';
import { startModule } from './imports.js';
import { RUNTIME_OPTIONS } from './options.js';
import { Runtime } from './runtime.js';
import { compileModule } from './source.js';
import { wasiImports } from './wasi.js';

/** @import { Source } from './source.js' */

/**
 * @typedef {object} LinkOptions
 * @property {WebAssembly.Imports} [imports] what the module's own C imports
 * @property {{ wasiImport: Record<string, any>, initialize(instance: any): unknown }} [wasi]
 *   such as node:wasi's, for C that uses files, arguments or the environment
 */

/** @typedef {import('./options.js').RuntimeOptions & LinkOptions} LoadOptions */

/** @param {unknown} options */
export function checkLoadOptions(options) {
  checkOptions(options, { ...RUNTIME_OPTIONS, imports: 'object', wasi: 'object' });
}

/** @type {Promise<WebAssembly.Module> | undefined} */
let bundled;

/**
 * Starts a new instance of the bundled core, or of your own C linked with memseg.
 * @param {Source | PromiseLike<Source>} [source] in Node, a string that is no URL is a path
 * @param {LoadOptions} [options]
 * @returns {Promise<Runtime>}
 */
export async function load(source, options = {}) {
  checkLoadOptions(options);
  if (source !== undefined) return instantiate(await compileModule(await source), options);
  bundled ??= plainCore().then(compileModule);
  const module = await bundled.catch((error) => {
    bundled = undefined;
    throw error;
  });
  return instantiate(module, options);
}

/**
 * @param {WebAssembly.Module} module
 * @param {LoadOptions} options
 * @param {WebAssembly.Memory} [shared] for the module to import
 * @param {(exports: Record<string, any>) => void} [prepare] takes the place of `_initialize`
 */
export async function instantiate(module, options, shared, prepare) {
  if (!WebAssembly.Module.exports(module).some(({ name }) => name === 'mseg_abi_version')) {
    fail(
      'unsupported',
      'the module lacks the memseg core: build it with memseg_add_module, or instantiate it and use attach',
    );
  }
  const core = new Core();
  const ours = { env: { ...core.imports, memory: shared } };
  return new Runtime(
    await startModule(module, options, [ours], wasiImports, prepare),
    core,
    options,
  );
}
