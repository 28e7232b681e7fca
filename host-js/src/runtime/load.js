// Starting a module that has the core.

import { Core } from '../backend/core.js';
import { checkOptions } from '../base/checks.js';
import { fail } from '../base/errors.js';
import { plainCore } from './cores.js';
import { RUNTIME_OPTIONS } from './options.js';
import { Runtime } from './runtime.js';
import { compileModule } from './source.js';
import { builtInWasi, wrapWasi } from './wasi.js';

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

const WASI = 'wasi_snapshot_preview1';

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
  const { wasi } = options;
  const core = new Core();
  const ours = { env: { ...core.imports, memory: shared } };
  const sources = wasi
    ? [ours, { [WASI]: wrapWasi(wasi.wasiImport, () => memory) }, options.imports]
    : [ours, options.imports, { [WASI]: builtInWasi(() => memory) }];
  const imports = importsFor(module, sources);
  const instance = await WebAssembly.instantiate(module, imports);
  const exports = /** @type {Record<string, any>} */ (instance.exports);
  const { memory = imports.env.memory, malloc, free } = exports;
  if (prepare) prepare(exports);
  else if (wasi) wasi.initialize(instance);
  else exports._initialize?.();
  const { __indirect_function_table: table, __stack_pointer: stackPointer, errno } = exports;
  const find = (/** @type {string} */ name) => exports[name];
  return new Runtime(
    { memory, exports, find, malloc, free, table, stackPointer, errno, module },
    core,
    options,
  );
}

/**
 * Each import of a module, from the first source that has it.
 * @type {(module: WebAssembly.Module, sources: any[]) => Record<string, Record<string, any>>}
 */
function importsFor(module, sources) {
  /** @type {Record<string, Record<string, any>>} */
  const imports = Object.create(null);
  for (const { module: from, name, kind } of WebAssembly.Module.imports(module)) {
    const holder = sources.map((source) => source?.[from]).find((it) => it?.[name] !== undefined);
    if (!holder) {
      let advice = `pass it in the ${from.startsWith('wasi') ? 'wasi' : 'imports'} option`;
      if (kind === 'memory') advice = 'if that is shared, use loadShared';
      if (name.startsWith('mseg_')) advice = 'update memseg';
      fail('unsupported', `the module imports the ${kind} ${from}.${name}; ${advice}`);
    }
    const isMethod =
      kind === 'function' && !Object.hasOwn(holder, name) && typeof holder[name] === 'function';
    imports[from] ??= Object.create(null);
    imports[from][name] = isMethod ? holder[name].bind(holder) : holder[name];
  }
  return imports;
}
