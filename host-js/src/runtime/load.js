// Starting a module that has the core.

import { Core } from '../backend/core.js';
import { checkOptions } from '../base/checks.js';
import { fail } from '../base/errors.js';
import { RUNTIME_OPTIONS } from './options.js';
import { Runtime } from './runtime.js';
import { compileModule } from './source.js';

/** @import { Source } from './source.js' */

/**
 * @typedef {object} LinkOptions
 * @property {WebAssembly.Imports} [imports] what the module's own C imports
 * @property {{ wasiImport: Record<string, any>, initialize(instance: any): unknown }} [wasi]
 *   such as node:wasi's, for C that does I/O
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
  bundled ??= compileModule(new URL('../../dist/memseg.wasm', import.meta.url));
  const module = await bundled.catch((error) => {
    bundled = undefined;
    throw error;
  });
  return instantiate(module, options);
}

/**
 * @param {WebAssembly.Module} module
 * @param {LoadOptions} options
 * @param {(exports: Record<string, any>) => void} [prepare] takes the place of `_initialize`
 */
export async function instantiate(module, options, prepare) {
  if (!WebAssembly.Module.exports(module).some(({ name }) => name === 'mseg_abi_version')) {
    fail(
      'unsupported',
      'the module lacks the memseg core: build it with memseg_add_module, or instantiate it and use attach',
    );
  }
  const { wasi } = options;
  const core = new Core();
  /** @type {Record<string, Record<string, any>>} */
  const imports = { ...options.imports, env: { ...options.imports?.env, ...core.imports } };
  if (wasi) {
    // Called directly, Node 20's WASI functions crash once memory has grown.
    imports.wasi_snapshot_preview1 = Object.fromEntries(
      Object.entries(wasi.wasiImport).map(([name, call]) => [
        name,
        (/** @type {unknown[]} */ ...args) => call(...args),
      ]),
    );
  }
  for (const { module: from, name, kind } of WebAssembly.Module.imports(module)) {
    if (imports[from]?.[name] !== undefined) continue;
    const option = from.startsWith('wasi') ? 'wasi' : 'imports';
    let advice = `pass it in the ${option} option`;
    if (kind === 'memory') advice = 'if that is shared, use loadShared';
    if (name.startsWith('mseg_')) advice = 'update memseg';
    fail('unsupported', `the module imports the ${kind} ${from}.${name}; ${advice}`);
  }
  const instance = await WebAssembly.instantiate(module, imports);
  const exports = /** @type {Record<string, any>} */ (instance.exports);
  if (prepare) prepare(exports);
  else if (wasi) wasi.initialize(instance);
  else exports._initialize?.();
  const { memory = imports.env.memory, malloc, free, __indirect_function_table: table } = exports;
  const find = (/** @type {string} */ name) => exports[name];
  return new Runtime({ memory, exports, find, malloc, free, table, module }, core, options);
}
