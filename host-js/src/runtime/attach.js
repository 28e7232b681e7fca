// Finding the parts of a module that someone else built and started.

import { Core } from '../backend/core.js';
import { Foreign } from '../backend/foreign.js';
import { badArgument, checkOptions } from '../base/checks.js';
import { fail } from '../base/errors.js';
import { seeThroughStub } from '../module/lazy-stubs.js';
import { isOfType, isWasmFunction } from '../module/wasm.js';
import { RUNTIME_OPTIONS } from './options.js';
import { Runtime } from './runtime.js';
import { compileModule } from './source.js';

/** @typedef {Record<string, any>} Holder an object that may hold some of the parts */

/**
 * The exports and the imports that each hook has seen.
 * @type {WeakMap<object, Holder[]>}
 */
const captured = /* @__PURE__ */ new WeakMap();

/**
 * Reads a property with no effect on the module. Emscripten hides a getter that aborts behind each
 * name that it does not export, and its linker has proxies that make an entry for each name read.
 * @type {(holder: Holder, key: string) => any}
 */
function peek(holder, key) {
  const property = Object.getOwnPropertyDescriptor(holder, key);
  return property?.enumerable && property.get ? holder[key] : property?.value;
}

/** @type {(holder: Holder) => unknown[]} */
const valuesOf = (holder) =>
  Object.values(Object.getOwnPropertyDescriptors(holder)).map(({ value }) => value);

/** @type {(holder: Holder) => any} */
const exportsOf = (holder) =>
  holder instanceof WebAssembly.Instance ? holder.exports : peek(holder, 'exports');

/**
 * Makes a function for Emscripten's `instantiateWasm` option, through which `attach` sees the
 * memory, table and stack of a module that hides them. It serves one instance.
 * @param {import('./source.js').Source | PromiseLike<import('./source.js').Source>} source the .wasm
 * @returns {Promise<(imports: WebAssembly.Imports,
 *   done: (instance: WebAssembly.Instance, module: WebAssembly.Module) => void) => {}>}
 */
export async function wasmHook(source) {
  const module = await compileModule(await source);
  return function hook(imports, done) {
    if (captured.has(hook)) fail('busy', 'this hook has been used; make one for each instance');
    const seen = Object.values(imports);
    captured.set(hook, seen);
    /** @param {WebAssembly.Instance} instance */
    const finish = (instance) => {
      seen.unshift(instance.exports);
      done(instance, module);
      return instance.exports;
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

/**
 * A runtime over a module that is already running. The module's own glue goes on working.
 * @param {object} module an Emscripten module object, an Instance, its exports, or
 *   `{ memory, malloc, free }` with, if you like, `exports` and `table`
 * @param {import('./options.js').RuntimeOptions} [options]
 * @returns {Runtime}
 */
export function attach(module, options = {}) {
  checkOptions(options, RUNTIME_OPTIONS);
  const given = /** @type {Holder} */ (module);
  if (Object(given) !== given || given instanceof Promise || given instanceof WebAssembly.Module) {
    badArgument('the module', 'instantiated and awaited', module);
  }
  const exports = exportsOf(given) ?? exportsOf(peek(given, 'instance') ?? {});
  /** @type {Holder[]} */
  const holders = [given, exports ?? {}]
    .flatMap((holder) => [
      holder,
      peek(holder, 'wasmExports'),
      peek(holder, 'asm'),
      ...(captured.get(peek(holder, 'instantiateWasm') ?? holder) ?? []),
    ])
    .filter((holder) => Object(holder) === holder);
  // Glue may have a JavaScript wrapper called `name` beside C's own `_name`.
  const glue = holders.find((holder) => peek(holder, '_malloc') || peek(holder, '_free'));

  /** @type {(name: string) => any} */
  const find = (name) => {
    for (const holder of holders) {
      for (const key of holder === glue ? [`_${name}`, name] : [name, `_${name}`]) {
        if (typeof peek(holder, key) !== 'function') continue;
        const found = seeThroughStub(holder, key);
        // A wrapper of the glue's may replace itself later.
        return isWasmFunction(found) ? found : (/** @type {any[]} */ ...a) => holder[key](...a);
      }
    }
  };
  /** @param {string} name */
  const allNamed = (name) => holders.map((holder) => peek(holder, name));
  /**
   * By name or, since names may be minified, by what it is.
   * @type {(names: string[], test: (value: any) => unknown) => any}
   */
  const search = (names, test) =>
    [...names.flatMap(allNamed), ...holders.flatMap(valuesOf)].find(test);
  /** @type {(name: string, flag: string) => never} */
  const missing = (name, flag) => {
    const isHooked =
      captured.has(given) || allNamed('instantiateWasm').some((it) => captured.has(it));
    const hook = isHooked ? '' : ' start it with { instantiateWasm: await wasmHook(wasm) },';
    return fail(
      'unsupported',
      `the module shows no ${name}: pass { exports, ${name} },${hook} or build it with -sEXPORTED_${flag}`,
    );
  };

  const [viaHeap] = holders.flatMap((holder) =>
    Object.keys(holder)
      .filter((key) => /^HEAP[UF]?\d+$/.test(key))
      .map((key) => ({
        get buffer() {
          return holder[key].buffer;
        },
      })),
  );
  const memory =
    search(['memory', 'wasmMemory'], (value) => value instanceof WebAssembly.Memory) ?? viaHeap;
  /** @type {(name: string) => WebAssembly.Global | undefined} */
  const global = (name) => allNamed(name).find((it) => it instanceof WebAssembly.Global);
  const table = search(
    ['table', 'wasmTable'],
    // Slot 0 of C's table is NULL, which tells it from a table of JavaScript objects.
    (it) =>
      it instanceof WebAssembly.Table &&
      (typeof it.length === 'bigint' || (it.length && it.get(0) === null)),
  );
  const parts = {
    find,
    glue,
    asyncify: glue && peek(glue, 'Asyncify'),
    stackPointer: global('__stack_pointer'),
    stackEnd: find('emscripten_stack_get_end') ?? (() => global('__stack_low')?.value),
    exports: glue ?? exports ?? holders.slice(1).find((it) => Object.keys(it).length > 0) ?? given,
    memory: memory ?? missing('memory', 'RUNTIME_METHODS=HEAPU8'),
    malloc: find('malloc') ?? missing('malloc', 'FUNCTIONS=_malloc,_free'),
    free: find('free') ?? missing('free', 'FUNCTIONS=_malloc,_free'),
    table,
    stackSave: find('emscripten_stack_get_current') ?? find('stackSave'),
    stackRestore: find('_emscripten_stack_restore') ?? find('stackRestore'),
  };

  if (typeof table?.length === 'bigint' || isOfType(parts.malloc, 'jj')) {
    fail('unsupported', 'the module has 64-bit addresses; build it for wasm32');
  }

  // The core's imports can be connected only through the library that Emscripten links with it.
  if (!glue || !find('mseg_abi_version')) return new Runtime(parts, new Foreign(), options);
  if (peek(glue, 'memsegImports')) fail('busy', 'the module is attached already; use that runtime');
  const core = new Core();
  const runtime = new Runtime(parts, core, options);
  glue.memsegImports = core.imports;
  return runtime;
}
