/**
 * Makes a function for Emscripten's `instantiateWasm` option, through which `attach` sees the
 * memory, table and stack of a module that hides them. It serves one instance.
 * @param {import('./source.js').Source | PromiseLike<import('./source.js').Source>} source the .wasm.
 *   Unless it is compiled already, its table is made one that callbacks can be added to.
 * @returns {Promise<(imports: WebAssembly.Imports,
 *   done: (instance: WebAssembly.Instance, module: WebAssembly.Module) => any) => {}>}
 */
export declare function wasmHook(source: import('./source.js').Source | PromiseLike<import('./source.js').Source>): Promise<(imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance, module: WebAssembly.Module) => any) => {}>;
