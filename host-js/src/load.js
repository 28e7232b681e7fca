// Finding, compiling and starting a module that has the core.

import { Core } from './backend/core.js';
import { badArgument, checkOptions, fail, SegmentError } from './errors.js';
import { Machine, RUNTIME_OPTIONS } from './machine.js';
import { Runtime } from './runtime.js';

/** @typedef {string | URL | ArrayBuffer | ArrayBufferView | Response | WebAssembly.Module} Source */

/**
 * @typedef {object} LinkOptions
 * @property {WebAssembly.Imports} [imports] what the module's own C imports
 * @property {{ wasiImport: Record<string, any>, initialize(instance: any): unknown }} [wasi]
 *   such as node:wasi's, for C that does I/O
 */

/** @typedef {import('./machine.js').RuntimeOptions & LinkOptions} LoadOptions */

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
  if (source !== undefined) return instantiate(await compile(await source), options);
  bundled ??= compile(new URL('../dist/memseg.wasm', import.meta.url));
  const module = await bundled.catch((error) => {
    bundled = undefined;
    throw error;
  });
  return instantiate(module, options);
}

/**
 * @param {string | URL} location
 * @returns {Promise<Response | Uint8Array>}
 */
async function fetchOrRead(location) {
  const inNode = /** @type {any} */ (globalThis).process?.versions?.node;
  if (!inNode || /^(https?|data|blob):/.test(`${location}`)) return fetch(location);
  // Through a variable, so that bundlers for the browser leave it alone.
  const files = 'node:fs/promises';
  const { readFile } = await import(/* @vite-ignore */ /* webpackIgnore: true */ files);
  return readFile(/^file:/.test(`${location}`) ? new URL(location) : location);
}

/**
 * Compiles from bytes and not from the stream, which would insist on the right MIME type.
 * @param {any} source
 * @returns {Promise<WebAssembly.Module>}
 */
export async function compile(source) {
  if (source instanceof WebAssembly.Module) return source;
  const isLocation = typeof source === 'string' || typeof source?.href === 'string';
  const name = isLocation ? `${source}`.slice(0, 200) : source?.url || 'the source';
  let bytes = source;
  try {
    if (isLocation) bytes = await fetchOrRead(source);
    if (bytes?.ok === false) fail('io', `the server answered ${bytes.status} for ${name}`);
    if (bytes?.arrayBuffer) bytes = await bytes.arrayBuffer();
  } catch (error) {
    if (error instanceof SegmentError) throw error;
    fail('io', `cannot read ${name}: ${/** @type {Error} */ (error).message}`, error);
  }
  if (bytes?.byteLength === undefined) {
    badArgument('the source', 'a URL, bytes, a Response or a Module (options come second)', source);
  }
  return WebAssembly.compile(bytes).catch((error) =>
    fail('argument', `${name} is not a Wasm module that this engine runs: ${error.message}`, error),
  );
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
  return new Runtime(new Machine({ memory, exports, malloc, free, table, module }, core, options));
}
