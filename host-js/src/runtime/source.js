// Getting a compiled module from wherever its bytes are.

import { badArgument } from '../base/checks.js';
import { fail } from '../base/errors.js';
import { compilesWasmNow } from '../module/wasm.js';

/** @typedef {string | URL | ArrayBuffer | ArrayBufferView | Response | WebAssembly.Module} Source */

/**
 * @param {string | URL} location
 * @returns {Promise<Response | Uint8Array>}
 */
async function fetchOrRead(location) {
  const inNode = /** @type {any} */ (globalThis).process?.versions?.node;
  if (!inNode || /^(https?|data|blob):/.test(`${location}`)) return fetch(location);
  // Computed, so that bundlers for the browser leave it alone.
  const files = ['node', 'fs/promises'].join(':');
  const system = await import(/* @vite-ignore */ /* webpackIgnore: true */ files).catch(() => null);
  // A page of Electron's has Node's `process`, and none of its modules.
  if (!system) return fetch(location);
  return system.readFile(/^file:/.test(`${location}`) ? new URL(location) : location);
}

/**
 * If the engine cannot compile Wasm at all, fixing the source would not help, so report that
 * instead.
 * @type {(code: 'io' | 'argument', message: string, cause: unknown) => never}
 */
function failToLoad(code, message, cause) {
  if (compilesWasmNow()) fail(code, message, cause);
  fail(
    'unsupported',
    "no Wasm compiles here: import the .wasm and pass that Module, or allow 'wasm-unsafe-eval'",
    cause,
  );
}

/** @type {(name: string, error: any, advice: string) => never} */
const failToCompile = (name, error, advice) =>
  failToLoad(
    'argument',
    `${name} is not a Wasm module that this engine runs: ${error.message}${advice}`,
    error,
  );

/**
 * Compiles from bytes and not from the stream, which would insist on the right MIME type.
 * @param {any} source
 * @param {(bytes: any) => any} [rewrite] changes the bytes first
 * @returns {Promise<WebAssembly.Module>}
 */
export async function compileModule(source, rewrite) {
  if (source instanceof WebAssembly.Module) return source;
  const isLocation = typeof source === 'string' || typeof source?.href === 'string';
  const name = isLocation ? `${source}`.slice(0, 200) : source?.url || 'the source';
  // A development server answers with a page, or with 404, for a file that it has not copied.
  const advice = isLocation
    ? '; if a bundler has moved it, pass its bytes, build with --inline, or give Vite optimizeDeps.exclude'
    : '';
  let bytes = source;
  try {
    if (isLocation) bytes = await fetchOrRead(source);
    if (bytes?.ok === false) throw new Error(`the server answered ${bytes.status}`);
    if (bytes?.arrayBuffer) bytes = await bytes.arrayBuffer();
  } catch (error) {
    failToLoad('io', `${/** @type {Error} */ (error).message}, for ${name}${advice}`, error);
  }
  if (bytes?.byteLength === undefined) {
    badArgument('the source', 'a URL, bytes, a Response or a Module (options come second)', source);
  }
  return WebAssembly.compile(rewrite?.(bytes) ?? bytes).catch((error) =>
    failToCompile(name, error, advice),
  );
}

/**
 * The synchronous form of `compileModule`.
 * @type {(source: any) => WebAssembly.Module}
 */
export function compileModuleSync(source) {
  if (source instanceof WebAssembly.Module) return source;
  if (source?.byteLength === undefined)
    badArgument('the source', 'bytes or a Module, unless it was built with --inline', source);
  try {
    return new WebAssembly.Module(source);
  } catch (error) {
    return failToCompile('the source', error, '');
  }
}
