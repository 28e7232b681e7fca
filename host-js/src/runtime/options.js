// The options that every way of getting a runtime takes.

/**
 * @typedef {object} RuntimeOptions
 * @property {boolean} [debug] guard bytes, borrows by copy, and errors that say where
 * @property {(error: unknown) => void} [onReport] gets each fault that no call can throw, such as
 *   an arena collected while open; console.warn by default
 * @property {import('../bind/compiler.js').Compiler | null} [compiler] `compiler` makes
 *   bound functions and callbacks faster, by writing JavaScript for each. It is the default in
 *   Node, Deno and Bun; null does without it.
 */

/** The `typeof` of each of those, for checkOptions. */
export const RUNTIME_OPTIONS = { debug: 'boolean', onReport: 'function', compiler: 'object' };

/**
 * @typedef {object} LinkOptions
 * @property {WebAssembly.Imports} [imports] what the module's own C imports
 * @property {{ wasiImport: Record<string, any>, initialize(instance: any): unknown }} [wasi]
 *   such as node:wasi's, for C that uses files, arguments or the environment
 */

/** @typedef {RuntimeOptions & LinkOptions} LoadOptions */

export const LOAD_OPTIONS = {
  debug: 'boolean',
  onReport: 'function',
  compiler: 'object',
  imports: 'object',
  wasi: 'object',
};
