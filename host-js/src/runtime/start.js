// Instantiating a module from `memseg build` or `memseg_add_module`, whose exports have C's own names.

/**
 * A module that is ready to be instantiated, with or without a promise.
 * @template T
 * @typedef {object} Launch
 * @property {WebAssembly.Imports} imports
 * @property {(instance: WebAssembly.Instance) => T} finish
 */

/** @type {<T>(module: WebAssembly.Module, launch: Launch<T>) => Promise<T>} */
export const instantiate = (module, { imports, finish }) =>
  WebAssembly.instantiate(module, imports).then(finish);

/**
 * Runs C's constructors.
 * @type {(instance: any, options: import('./options.js').LinkOptions) => unknown}
 */
export const initialize = (instance, { wasi }) =>
  wasi ? wasi.initialize(instance) : instance.exports._initialize?.();

/** @type {(module: WebAssembly.Module, instance: any, memory?: WebAssembly.Memory) => import('../module/instance.js').Parts} */
export const partsOf = (module, { exports }, memory = exports.memory) => ({
  module,
  memory,
  exports,
  find: (name) => exports[name],
  findGlobal: (name) => exports[name],
  malloc: exports.malloc,
  free: exports.free,
  table: exports.__indirect_function_table,
});

/** @type {(module: WebAssembly.Module, name: string) => boolean} */
export const exportsName = (module, name) =>
  WebAssembly.Module.exports(module).some((it) => it.name === name);
