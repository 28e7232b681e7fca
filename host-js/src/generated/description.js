// The types of a generated module's description of itself. Nothing here exists at run time.

/** @import { Site } from '../calls/call.js' */
/** @import { Instance } from '../module/instance.js' */
/** @import { Launch } from '../runtime/start.js' */
/** @import { LoadOptions } from '../runtime/options.js' */
/** @import { Runtime } from '../runtime/runtime.js' */

/**
 * @typedef {object} Description
 * @property {Record<string, (site: Site, target: Function, api: object, checks: object) => Function>} functions
 * @property {string[]} [waiting] the functions that are asynchronous
 * @property {import('./bindings.js').Timing} [timing] unless the functions are bound at once
 * @property {(checks: any) => void} [checks] refuses that option, unless it has the checks that the notes use
 * @property {string} [fingerprint] an export that only a .wasm of the same C interface has
 * @property {import('./find.js').Find} [find] a function's
 *   export, if that may have another name or a type that the command has not seen
 * @property {(module: WebAssembly.Module, options: LoadOptions, ours: object[], description: any) => Launch<Runtime | Instance>} [launch]
 *   if it has the core, or imports more than its callbacks
 * @property {typeof import('../runtime/attach.js').attach} [attach] if the module may have the core
 * @property {typeof import('../runtime/wasi.js').wasiImports} [wasi]
 * @property {() => import('../callbacks/pool.js').Pool} [pool]
 * @property {typeof import('../debug/debugger.js').debugging} [debugging] if it can have debug mode
 * @property {boolean} [debug] the default of that option
 */

export {};
