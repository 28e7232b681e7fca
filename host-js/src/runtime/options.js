// The options that every way of getting a runtime takes.

/**
 * @typedef {object} RuntimeOptions
 * @property {boolean} [debug] guard bytes, borrows by copy, and errors that say where
 * @property {(error: unknown) => void} [onReport] gets each fault that no call can throw, such as
 *   an arena collected while open; console.warn by default
 * @property {import('../bind/compile/compiler.js').Compiler | null} [compiler] `compiler` makes
 *   bound functions and callbacks faster, by writing JavaScript for each. It is the default in
 *   Node, Deno and Bun; null does without it.
 */

/** The `typeof` of each of those, for checkOptions. */
export const RUNTIME_OPTIONS = { debug: 'boolean', onReport: 'function', compiler: 'object' };
