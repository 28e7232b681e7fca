// wasmHook: starting an Emscripten module in such a way that attach sees all of it.

import { fail } from '../base/errors.js';
import { withOpenTable } from '../module/open-table.js';
import { captured } from './captured.js';
import { compileModule } from './source.js';

/**
 * A build that splits 64-bit integers may give the high half of a result to an import. This listens
 * to that, and adds what gives the half to `seen`.
 * @type {(imports: any, seen: object[]) => WebAssembly.Imports}
 */
function listeningForHighHalves(imports, seen) {
  const set = imports.env && Object.hasOwn(imports.env, 'setTempRet0') && imports.env.setTempRet0;
  if (typeof set !== 'function') return imports;
  let high = 0;
  seen.push({ getTempRet0: () => high });
  const value = (/** @type {number} */ half) => {
    high = half;
    return set(half);
  };
  return { ...imports, env: Object.create(imports.env, { setTempRet0: { value } }) };
}

/**
 * Makes a function for Emscripten's `instantiateWasm` option, through which `attach` sees the
 * memory, table and stack of a module that hides them. It serves one instance.
 * @param {import('./source.js').Source | PromiseLike<import('./source.js').Source>} source the .wasm.
 *   Unless it is compiled already, its table is made one that callbacks can be added to.
 * @returns {Promise<(imports: WebAssembly.Imports,
 *   done: (instance: WebAssembly.Instance, module: WebAssembly.Module) => any) => {}>}
 */
export async function wasmHook(source) {
  const module = await compileModule(await source, withOpenTable);
  return function hook(given, done) {
    if (captured.has(hook)) fail('busy', 'this hook has been used; make one for each instance');
    const seen = Object.values(given);
    const imports = listeningForHighHalves(given, seen);
    captured.set(hook, seen);
    /** @param {WebAssembly.Instance} instance */
    const finish = (instance) => {
      seen.unshift(instance.exports);
      // Emscripten 3.1 takes what the hook returns for its exports. Those must be the ones that
      // `done` gives, which Asyncify has wrapped.
      return done(instance, module) ?? instance.exports;
    };
    // Only an exception from here makes the glue's factory fail, so it is all done at once.
    try {
      return finish(new WebAssembly.Instance(module, imports));
    } catch (error) {
      if (!(error instanceof RangeError && /main thread/.test(error.message))) {
        const { message } = /** @type {Error} */ (error);
        fail(
          'argument',
          `the .wasm does not start with this glue; is it of the same build? ${message}`,
          error,
        );
      }
    }
    // Chromium starts a module of over 8 MB only in this way, on a page's main thread.
    WebAssembly.instantiate(module, imports).then(finish);
    return {};
  };
}
