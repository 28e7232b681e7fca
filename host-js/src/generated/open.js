// Opening a generated module that has a Runtime. Its functions are bound as any others are, but their
// compiled forms were written ahead of time.

import { Foreign } from '../backend/foreign.js';
import { badArgument, checkFunction, checkOptions } from '../base/checks.js';
import { bind } from '../bind/bind.js';
import { startModule } from '../runtime/imports.js';
import { RUNTIME_OPTIONS } from '../runtime/options.js';
import { Runtime } from '../runtime/runtime.js';
import { compileModule } from '../runtime/source.js';
import { behind, checkSource, lazyBindings } from './bindings.js';

/** @import { Entry } from './bindings.js' */

/**
 * @typedef {object} Description
 * @property {Entry[]} entries
 * @property {(source: any, options: any, description: Description) => Runtime | Promise<Runtime>} start
 * @property {typeof import('../runtime/wasi.js').wasiImports} [wasi]
 * @property {string[]} [pooled] the Wasm types of the callbacks that the module has functions for
 * @property {string[]} [checks] the names of the checks that its notes use
 * @property {boolean} [debug] the default of that option
 */

/** The functions for callbacks that `memseg build` compiles into a module. Each calls one import, with its number. */
class CallbackPool {
  /** @type {Record<string, Function[]>} */
  #runs = {};
  /** @type {Record<string, Function>} */
  imports = {};
  /** @type {Record<string, any>} */
  exports = {};

  /** @param {string[]} types */
  constructor(types) {
    for (const wasm of types) {
      /** @type {Function[]} */
      const runs = [];
      this.#runs[wasm] = runs;
      this.imports[wasm] = (/** @type {number} */ number, /** @type {unknown[]} */ ...raws) =>
        runs[number](...raws);
    }
  }

  /** @param {Runtime} runtime */
  serve(runtime) {
    this.exports = runtime.exports;
    runtime._binder.table.usePool(this);
  }

  /** @type {(wasm: string, run: Function) => number} */
  add(wasm, run) {
    const address = this.exports[`memseg_callback_${wasm}`]?.(this.#runs[wasm].length) ?? 0;
    if (address !== 0) this.#runs[wasm].push(run);
    return address;
  }
}

/**
 * Starts a module that `memseg build` linked without the core.
 * @type {Description['start']}
 */
export async function startPlain(source, options, { wasi }) {
  checkOptions(options, { ...RUNTIME_OPTIONS, imports: 'object', wasi: 'object' });
  const parts = await startModule(await compileModule(source), options, [], wasi);
  return new Runtime(parts, new Foreign(), options);
}

/** @type {(runtime: Runtime, entry: Entry, given: Parameters<Entry['declare']>[0]) => Function} */
export function bindEntry(
  runtime,
  { name, symbol = name, isAsync, declare, compile, callbacks },
  given,
) {
  const { _binder: binder, _instance: instance } = runtime;
  // A function pointer that the call gives is bound through this too, and was not compiled.
  /** @type {Pick<import('../bind/compile/compiler.js').Compiler, '_call' | '_callback'>} */
  const ahead = {
    _call: (site, interpret) => (site.name === name ? compile?.(site, interpret) : undefined),
    _callback: (site) => callbacks?.[site.signature.name]?.(site),
  };
  const compiler = /** @type {any} */ (instance.debug ? null : ahead);
  const isTrusted = instance.parts.find('memseg_enter') !== undefined;
  return bind({ ...binder, compiler }, symbol, ...declare(given), { name, isAsync, isTrusted });
}

/** @type {(description: Description, source: any, options?: any) => Promise<object>} */
export async function openBindings(description, source, options = {}) {
  if (Object(options) !== options) badArgument('options', 'an object', options);
  const { entries, start, pooled, checks: names = [], debug } = description;
  const { checks, ...rest } = options;
  for (const name of names) checkFunction(checks?.[name], `the option checks.${name}`);
  let runtime = await checkSource(source);
  if (runtime instanceof Runtime) checkOptions(rest, {});
  else {
    const pool = pooled && new CallbackPool(pooled);
    if (pool)
      rest.imports = Object.create(rest.imports ?? null, {
        memseg_callbacks: { value: pool.imports },
      });
    runtime = await start(runtime, { ...rest, debug: rest.debug ?? debug }, description);
    pool?.serve(runtime);
  }
  const api = lazyBindings(entries, (entry, api) =>
    bindEntry(runtime, entry, { c: null, api, checks }),
  );
  behind.set(api, runtime);
  return api;
}
