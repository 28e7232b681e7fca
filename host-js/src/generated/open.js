// Starting the .wasm of a generated module from `memseg build` or `memseg_add_module`.

import { INSTANCE } from '../base/brands.js';
import { fail } from '../base/errors.js';
import { LOAD_OPTIONS } from '../runtime/options.js';
import { compileModule, compileModuleSync } from '../runtime/source.js';
import { exportsName, instantiate } from '../runtime/start.js';
import { startedOf, takeOptions } from './options.js';
import { launchAlone } from './plain.js';

/** @import { Launch } from '../runtime/start.js' */
/** @import { LoadOptions } from '../runtime/options.js' */
/** @import { Description } from './description.js' */
/** @import { Started } from './options.js' */

/** @type {(description: Description, has: (name: string) => unknown) => void} */
function checkFingerprint({ fingerprint }, has) {
  if (fingerprint && !has(fingerprint))
    fail('unsupported', 'the .wasm is not the one that these bindings were generated with');
}

/** @type {(description: Description, module: WebAssembly.Module, options: LoadOptions) => Launch<Started>} */
function launchOf(description, module, options) {
  checkFingerprint(description, (name) => exportsName(module, name));
  const { launch = launchAlone } = description;
  const pool = description.pool?.();
  const ours = [{ memseg_callbacks: pool?.imports }];
  const { imports, finish } = launch(module, options, ours, description);
  return {
    imports,
    finish(instance) {
      const started = startedOf(finish(instance), options);
      pool?.serve(started.instance);
      return started;
    },
  };
}

/** @type {(description: Description, runtime: any, options: LoadOptions) => Started} */
function join(description, runtime, options) {
  checkFingerprint(description, runtime[INSTANCE].parts.find);
  return startedOf(runtime, options);
}

/**
 * @param {Description} description
 * @param {any} source null where the module has no URL to find its .wasm by, as in workerd, or in a
 *   bundle that is no ES module
 * @param {unknown} given the options
 * @returns {Promise<Started>}
 */
export async function startModule(description, source, given = {}) {
  if (source === null)
    fail('unsupported', 'the .wasm has no URL here; pass open its Module, or build with --inline');
  source = await source;
  const options = takeOptions(description, source, given, LOAD_OPTIONS);
  if (source?.[INSTANCE]) return join(description, source, options);
  const module = await compileModule(source);
  return instantiate(module, launchOf(description, module, options));
}

/** @type {(description: Description, source: any, given?: unknown) => Started} */
export function startModuleSync(description, source, given = {}) {
  const options = takeOptions(description, source, given, LOAD_OPTIONS);
  if (source?.[INSTANCE]) return join(description, source, options);
  const module = compileModuleSync(source);
  const { imports, finish } = launchOf(description, module, options);
  return finish(new WebAssembly.Instance(module, imports));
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
