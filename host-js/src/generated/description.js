// What a generated module says of itself. Nothing here exists at run time.

/** @import { Factory } from '../calls/target.js' */
/** @import { Instance } from '../module/instance.js' */
/** @import { Launch } from '../runtime/imports.js' */
/** @import { LoadOptions } from '../runtime/options.js' */
/** @import { Runtime } from '../runtime/runtime.js' */

/**
 * @typedef {object} Description
 * @property {(api: object, checks: object) => Record<string, Factory>} functions
 * @property {Record<string, string>} [symbols] the export of each function, where its name differs
 * @property {string[]} [waiting] the functions that are asynchronous
 * @property {string[]} [checks] the names of the checks that its notes use
 * @property {string} [fingerprint] an export that only a .wasm of the same C interface has
 * @property {Record<string, string>} [types] the Wasm type of each function, unless the command has
 *   compared those with the .wasm
 * @property {typeof import('../calls/target.js').checkTarget} [checkTarget] goes with `types`
 * @property {(module: WebAssembly.Module, options: LoadOptions, ours: object[]) => Launch<Runtime>} [launch] if it has the core
 * @property {typeof import('../runtime/attach.js').attach} [attach] if the module may have the core
 * @property {typeof import('../runtime/wasi.js').wasiImports} [wasi]
 * @property {() => import('../callbacks/pool.js').Pool} [pool]
 * @property {typeof import('../debug/debugger.js').debugging} [debugging] if it can have debug mode
 * @property {boolean} [debug] the default of that option
 */

/**
 * A module that has been started for a generated module's functions.
 * @typedef {object} Started
 * @property {Instance} instance
 * @property {Runtime | null} runtime unless nothing has needed one yet
 * @property {LoadOptions} options
 * @property {object} checks
 */

export {};
