// Starting the .wasm of a generated module from `memseg build` or `memseg_add_module`.

import { INSTANCE } from '../base/brands.js';
import { fail } from '../base/errors.js';
import { Instance } from '../module/instance.js';
import { builtStack } from '../module/stack.js';
import { exportsName, instantiate, link } from '../runtime/imports.js';
import { checkLoadOptions } from '../runtime/options.js';
import { compileModule, compileModuleSync } from '../runtime/source.js';
import { debuggingOf, takeOptions } from './options.js';

/** @import { Launch } from '../runtime/imports.js' */
/** @import { LoadOptions } from '../runtime/options.js' */
/** @import { Description, Started } from './description.js' */

/**
 * For a module that `memseg build` linked without the core. It needs no Runtime.
 * @type {(module: WebAssembly.Module, options: LoadOptions, ours: object[], description: Description) => Launch<Instance>}
 */
function launchPlain(module, options, ours, description) {
  const debugging = debuggingOf(description, options);
  const { imports, finish } = link(module, options, ours, description.wasi);
  return {
    imports,
    finish(started) {
      const instance = new Instance(finish(started), options.onReport, null, debugging);
      // Every way from C into JavaScript is ours, unless the user supplies an import.
      const isWatched = !(options.imports || options.wasi || debugging);
      instance.recovery.useStack(builtStack(instance.parts), isWatched);
      return instance;
    },
  };
}

const failOther = () =>
  fail('argument', 'the .wasm is not the one that these bindings were generated with');

/** @type {(description: Description, module: WebAssembly.Module, options: LoadOptions) => Launch<any>} */
function launchOf(description, module, options) {
  const pool = description.pool?.();
  const ours = [{ memseg_callbacks: pool?.imports }];
  const { imports, finish } = description.launch?.(module, options, ours) ?? launchPlain(module, options, ours, description);
  if (description.fingerprint && !exportsName(module, description.fingerprint)) failOther();
  return {
    imports,
    finish(instance) {
      /** @type {any} */
      const started = finish(instance);
      pool?.serve(started[INSTANCE] ?? started);
      return started;
    },
  };
}

/** @type {(description: Description, runtime: any) => any} */
function checkRuntime(description, runtime) {
  const { fingerprint } = description;
  if (fingerprint && !runtime[INSTANCE].parts.find(fingerprint)) failOther();
  return runtime;
}

/**
 * @param {Description} description
 * @param {any} source null where the module has no URL to find its .wasm by, as in workerd, or in a
 *   bundle that is no ES module
 * @param {unknown} given the options
 * @returns {Promise<Started>}
 */
export async function startModule(description, source, given = {}) {
  if (source === null) {
    const advice = 'pass open its Module, bytes or URL, or build with --inline';
    fail('unsupported', `the .wasm cannot be found from here; ${advice}`);
  }
  source = await source;
  const [options, finish] = takeOptions(description, source, given, checkLoadOptions);
  if (source?.[INSTANCE]) return finish(checkRuntime(description, source));
  const module = await compileModule(source);
  return finish(await instantiate(module, launchOf(description, module, options)));
}

/** @type {(description: Description, source: any, given?: unknown) => Started} */
export function startModuleSync(description, source, given = {}) {
  const [options, finish] = takeOptions(description, source, given, checkLoadOptions);
  if (source?.[INSTANCE]) return finish(checkRuntime(description, source));
  const module = compileModuleSync(source);
  const launch = launchOf(description, module, options);
  return finish(launch.finish(new WebAssembly.Instance(module, launch.imports)));
}

/**
 * The .wasm that `--inline` has put in a generated module.
 * @param {string} base64
 */
export function inlined(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}
