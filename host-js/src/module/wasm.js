// Tiny Wasm modules, for what only Wasm can do. Where compiling is forbidden, each function here
// throws the engine's own error.

/** A signature is a string as Emscripten writes them: the result, or `v`, then the parameters. */
const TYPE_CODES = { i: 0x7f, j: 0x7e, f: 0x7d, d: 0x7c };

/** @type {(n: number) => number[]} */
const leb = (n) => (n < 0x80 ? [n] : [(n & 0x7f) | 0x80, ...leb(n >>> 7)]);

/** @type {(items: number[]) => number[]} */
const sized = (items) => [...leb(items.length), ...items];

/**
 * A module with one function type, whose one import and one export both have empty names.
 * @type {(signature: string, sections: number[]) => WebAssembly.Module}
 */
function assemble(signature, sections) {
  const types = [signature.slice(1), signature[0]].flatMap((letters) =>
    sized([...letters].flatMap((letter) => TYPE_CODES[/** @type {'i'} */ (letter)] ?? [])),
  );
  const header = [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0];
  return new WebAssembly.Module(
    Uint8Array.of(...header, 1, ...sized([1, 0x60, ...types]), ...sections),
  );
}

/** @type {(module: WebAssembly.Module, imported: any) => any} */
const link = (module, imported) =>
  new WebAssembly.Instance(module, { '': { '': imported } }).exports[''];

/** @type {Map<string, WebAssembly.Module>} */
const passingModules = /* @__PURE__ */ new Map();

/**
 * `target` as a Wasm function of that signature, which a table can hold. If `target` is already a
 * Wasm function, of another signature, this throws a LinkError.
 * @type {(signature: string, target: Function) => Function}
 */
export function withSignature(signature, target) {
  // biome-ignore format: a section a line
  const module = passingModules.get(signature) ?? assemble(signature, [
    2, 5, 1, 0, 0, 0, 0, // import a function
    7, 4, 1, 0, 0, 0, // and export it
  ]);
  const typed = link(module, target);
  passingModules.set(signature, module);
  return typed;
}

/**
 * A function that reads a mutable i32, several times faster than `global.value` does.
 * @type {(global: WebAssembly.Global) => () => number}
 */
export function globalReader(global) {
  // biome-ignore format: a section a line
  return link(assemble('i', [
    2, 6, 1, 0, 0, 3, 0x7f, 1, // import the global
    3, 2, 1, 0, // declare a function
    7, 4, 1, 0, 0, 0, // export it
    10, 6, 1, 4, 0, 0x23, 0, 0x0b, // its body: global.get 0
  ]), global);
}

/**
 * An engine names an exported function by its index.
 * @param {Function} target
 */
export const isWasmFunction = (target) => /^\d+$/.test(target.name);
