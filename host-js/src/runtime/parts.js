// Finding the parts of a module that someone else built and started.

import { badArgument } from '../base/checks.js';
import { fail } from '../base/errors.js';
import { seeThroughStub } from '../module/lazy-stubs.js';
import { pageAllocator } from '../module/pages.js';
import { isOfType, isWasmFunction } from '../module/wasm.js';
import { captured } from './captured.js';

/** @typedef {Record<string, any>} Holder an object that may hold some of the parts */

/** Properties that only an Emscripten module object has. */
const SIGNS_OF_GLUE = ['_malloc', '_free', 'calledRun', 'ccall'];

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
 * Looks for the parts with no effect on the module.
 * @param {unknown} module
 * @returns {import('../module/instance.js').Parts}
 */
export function findParts(module) {
  const given = /** @type {Holder} */ (module);
  if (Object(given) !== given || given instanceof Promise || given instanceof WebAssembly.Module) {
    badArgument('the module', 'given, instantiated and awaited', module);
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
  const glue = holders.find((holder) => SIGNS_OF_GLUE.some((key) => peek(holder, key)));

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
   * Finds an export by name or, because names may be minified, by its type.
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
  const table = search(
    ['table', 'wasmTable'],
    // Slot 0 of C's table is NULL, which distinguishes it from a table of JavaScript objects.
    (it) =>
      it instanceof WebAssembly.Table &&
      (typeof it.length === 'bigint' || (it.length && it.get(0) === null)),
  );
  /** The module's own malloc and free or, if it has neither, memseg's. */
  function allocator() {
    const [malloc, free] = [find('malloc'), find('free')];
    /** @param {string} name */
    const lacks = (name) => missing(name, 'FUNCTIONS=_malloc,_free');
    if (malloc || free) return { malloc: malloc ?? lacks('malloc'), free: free ?? lacks('free') };
    const region = peek(given, 'heap');
    // An Emscripten module still has a hidden malloc, which treats all new pages as its own.
    if (!region && (glue || !(memory instanceof WebAssembly.Memory))) {
      return { malloc: () => lacks('malloc'), free() {} };
    }
    return pageAllocator(memory, region);
  }
  const parts = {
    find,
    /** @param {string} name */
    findGlobal: (name) => allNamed(name).find((it) => it instanceof WebAssembly.Global),
    glue,
    asyncify: glue && peek(glue, 'Asyncify'),
    exports: glue ?? exports ?? holders.slice(1).find((it) => Object.keys(it).length > 0) ?? given,
    memory: memory ?? missing('memory', 'RUNTIME_METHODS=HEAPU8'),
    ...allocator(),
    table,
    stackSave: find('emscripten_stack_get_current') ?? find('stackSave'),
    stackRestore: find('_emscripten_stack_restore') ?? find('stackRestore'),
  };

  if (typeof table?.length === 'bigint' || isOfType(parts.malloc, 'jj')) {
    fail('unsupported', 'the module has 64-bit addresses; build it for wasm32');
  }
  return parts;
}

/**
 * Whether a module has a core that can be connected. Its imports can be reached only through the
 * library that Emscripten links with it.
 * @param {import('../module/instance.js').Parts} parts
 */
export const hasCore = ({ glue, find }) =>
  glue !== undefined && find('mseg_abi_version') !== undefined;
