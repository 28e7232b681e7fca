// Tiny Wasm modules, for what only Wasm can do. Where compiling is forbidden, each function here
// throws the engine's own error.

import { fail } from '../base/errors.js';

/** A signature is a string as Emscripten writes them: the result, or `v`, then the parameters. */
const TYPE_CODES = { i: 0x7f, j: 0x7e, f: 0x7d, d: 0x7c };

/** @type {(n: number) => number[]} */
export const leb = (n) => (n < 0x80 ? [n] : [(n & 0x7f) | 0x80, ...leb(n >>> 7)]);

/** @type {(items: number[]) => number[]} */
export const sized = (items) => [...leb(items.length), ...items];

/** @type {(signature: string) => number[]} */
const typeOf = (signature) => [
  0x60,
  ...[signature.slice(1), signature[0]].flatMap((letters) =>
    sized([...letters].flatMap((letter) => TYPE_CODES[/** @type {'i'} */ (letter)] ?? [])),
  ),
];

/** @param {number[]} sections */
const compile = (sections) =>
  new WebAssembly.Module(Uint8Array.of(0, 0x61, 0x73, 0x6d, 1, 0, 0, 0, ...sections));

/** The answer is never kept: workerd compiles Wasm as a worker starts, and not in its requests. */
export function compilesWasmNow() {
  try {
    return !!compile([]);
  } catch {
    return false;
  }
}

/** @type {Map<string, WebAssembly.Module>} */
const modules = /* @__PURE__ */ new Map();

/**
 * The one export of a module with one import. Both have empty names.
 * @param {string} key under which the module is kept, once it has linked
 * @param {any} imported
 * @param {() => number[]} sections
 * @returns {any}
 */
function link(key, imported, sections) {
  const module = modules.get(key) ?? compile(sections());
  const { exports } = new WebAssembly.Instance(module, { '': { '': imported } });
  modules.set(key, module);
  return exports[''];
}

/**
 * `target` as a Wasm function of that signature, which a table can hold. If `target` is already a
 * Wasm function, of another signature, this throws a LinkError.
 * @type {(signature: string, target: Function) => Function}
 */
export const withSignature = (signature, target) =>
  // biome-ignore format: a section a line
  link(signature, target, () => [
    1, ...sized([1, ...typeOf(signature)]),
    2, 5, 1, 0, 0, 0, 0, // import a function
    7, 4, 1, 0, 0, 0, // and export it
  ]);

/**
 * A function that gives the C stack pointer, several times faster than `global.value` does.
 *
 * With `frameSize`, it also overflows the engine's stack unless that many bytes of it are left, and
 * takes no longer for that. A frame has room for all that any branch must keep, and here a branch
 * that never runs, since no stack pointer is 1, keeps that many bytes of vectors.
 * @type {(source: WebAssembly.Global | Function, frameSize: number) => () => number}
 */
export function stackReader(source, frameSize) {
  const isGlobal = typeof source !== 'function';
  // biome-ignore format: a section a line
  return link(`${isGlobal}${frameSize}`, source, () => [
    1, ...sized([3, ...stackReaderTypes()]),
    2, ...sized([1, 0, 0, ...(isGlobal ? [3, 0x7f, 1] : [0, 0])]), // import the source
    3, 2, 1, 0, // declare a function
    4, 4, 1, 0x70, 0, 1, // and the table
    7, 4, 1, 0, 0, isGlobal ? 0 : 1, // export the function
    10, ...sized([1, ...stackReaderCode([isGlobal ? 0x23 : 0x10, 0], 0, frameSize)]),
  ]);
}

/** Three types: the reader's own, one that gives vectors, and one that takes them. */
export function stackReaderTypes() {
  const vectors = sized(Array(100).fill(0x7b));
  return [...typeOf('i'), 0x60, 0, ...vectors, 0x60, ...vectors, 0];
}

/**
 * @param {number[]} read the instruction that gives the pointer
 * @param {number} firstType the index of the first of those types
 * @param {number} frameSize
 * @param {number} [table] the index of the table of functions
 */
export function stackReaderCode(read, firstType, frameSize, table = 0) {
  const calls = (/** @type {number} */ type) =>
    Array(frameSize / 1600)
      .fill([0x41, 0, 0x11, ...leb(firstType + type), table])
      .flat();
  // biome-ignore format: a step a line
  return sized([
    1, 1, 0x7f, // one local
    ...read, 0x22, 0, 0x41, 1, 0x46, // (local = the pointer) == 1
    0x04, 0x40, ...calls(1), ...calls(2), 0x0b, // if so, calls through the table
    0x20, 0, 0x0b, // return local
  ]);
}

/**
 * An engine names an exported function by its index.
 * @param {Function} target
 */
export const isWasmFunction = (target) => /^\d+$/.test(target.name);

/**
 * Whether a function is known to be a Wasm one of that signature.
 * @type {(target: Function, signature: string) => boolean}
 */
export function isOfType(target, signature) {
  try {
    return isWasmFunction(target) && !!withSignature(signature, target);
  } catch {
    return false;
  }
}

/** The engine's JavaScript Promise Integration, if it has that. @type {any} */
const jspi = WebAssembly;

/**
 * A Wasm function as one that may suspend, and gives a promise. Without JSPI it stays as it is.
 * @type {(target: Function) => Function}
 */
export const promising = (target) => jspi.promising?.(target) ?? target;

/**
 * A function as an import whose promise Wasm waits for.
 * @type {(run: (...raws: any[]) => unknown) => Function}
 */
export const suspending = (run) =>
  jspi.Suspending
    ? new jspi.Suspending(run)
    : fail('unsupported', 'an async callback needs an engine with JSPI');
