// Builds the import object for a module from `memseg build` or `memseg_add_module`.

import { fail } from '../base/errors.js';
import { initialize, partsOf } from './start.js';

/**
 * Each import of a module, from the first source that has it.
 * @type {(module: WebAssembly.Module, sources: any[]) => Record<string, Record<string, any>>}
 */
function importsFor(module, sources) {
  /** @type {Record<string, Record<string, any>>} */
  const imports = Object.create(null);
  for (const { module: from, name, kind } of WebAssembly.Module.imports(module)) {
    const holder = sources.map((source) => source?.[from]).find((it) => it?.[name] !== undefined);
    if (!holder) {
      let advice = `pass it in the ${from.startsWith('wasi') ? 'wasi' : 'imports'} option`;
      if (kind === 'memory') advice = 'if that is shared, use loadShared';
      if (name.startsWith('mseg_')) advice = 'update memseg';
      fail('unsupported', `the module imports the ${kind} ${from}.${name}; ${advice}`);
    }
    const isMethod =
      kind === 'function' && !Object.hasOwn(holder, name) && typeof holder[name] === 'function';
    imports[from] ??= Object.create(null);
    imports[from][name] = isMethod ? holder[name].bind(holder) : holder[name];
  }
  return imports;
}

/**
 * Looks up each import in each source in turn. The result's `finish` initialises the instance.
 * @param {WebAssembly.Module} module
 * @param {import('./options.js').LinkOptions} options
 * @param {any[]} ours imports that come before the user's
 * @param {typeof import('./wasi.js').wasiImports} [wasiImports] if the module may need them
 * @param {(exports: Record<string, any>) => void} [prepare] takes the place of `_initialize`
 * @returns {import('./start.js').Launch<import('../module/instance.js').Parts>}
 */
export function link(module, options, ours, wasiImports, prepare) {
  const { wasi } = options;
  /** @type {WebAssembly.Memory} */
  let memory;
  const system = wasiImports?.(wasi, () => memory);
  // A build of Emscripten's tells its glue of each growth, and here has none.
  const unheard = { env: { emscripten_notify_memory_growth() {} } };
  const theirs = wasi ? [system, options.imports] : [options.imports, system];
  const imports = importsFor(module, [...ours, ...theirs, unheard]);
  return {
    imports,
    finish(instance) {
      memory = /** @type {WebAssembly.Memory} */ (instance.exports.memory) ?? imports.env.memory;
      if (prepare) prepare(instance.exports);
      else initialize(instance, options);
      return partsOf(module, instance, memory);
    },
  };
}
