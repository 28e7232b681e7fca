/**
 * A runtime over a module that is already running. The module's own glue goes on working.
 * @param {object} module an Emscripten module object, an Instance, its exports, or
 *   `{ memory, malloc, free }` with, if you like, `exports`, `table` and `heap`
 * @param {import('./options.js').RuntimeOptions} [options]
 * @returns {import('./runtime.js').Runtime}
 */
export declare function attach(module: object, options?: import('./options.js').RuntimeOptions): import('./runtime.js').Runtime;
