import { Runtime } from './runtime.js';
/**
 * Makes a function for Emscripten's `instantiateWasm` option, through which `attach` sees the
 * memory, table and stack of a module that hides them. It serves one instance.
 * @param {import('./source.js').Source | PromiseLike<import('./source.js').Source>} source the .wasm
 * @returns {Promise<(imports: WebAssembly.Imports,
 *   done: (instance: WebAssembly.Instance, module: WebAssembly.Module) => void) => {}>}
 */
export declare function wasmHook(source: import('./source.js').Source | PromiseLike<import('./source.js').Source>): Promise<(imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance, module: WebAssembly.Module) => void) => {}>;
/**
 * A runtime over a module that is already running. The module's own glue goes on working.
 * @param {object} module an Emscripten module object, an Instance, its exports, or
 *   `{ memory, malloc, free }` with, if you like, `exports` and `table`
 * @param {import('./options.js').RuntimeOptions} [options]
 * @returns {Runtime}
 */
export declare function attach(module: object, options?: import('./options.js').RuntimeOptions): Runtime;
