// Tiny Wasm modules, for what only Wasm can do: give a function a type.

/** A signature is a string as Emscripten writes them: the result, or `v`, then the parameters. */
const TYPES = { i: 0x7f, j: 0x7e, f: 0x7d, d: 0x7c };

/** @type {(items: number[]) => number[]} */
const sized = (items) => [items.length | 0x80, items.length >> 7, ...items].map((n) => n & 0xff);

/** @type {(letters: string) => number[]} */
const types = (letters) => sized([...letters].flatMap((x) => TYPES[/** @type {'i'} */ (x)] ?? []));

/**
 * An engine names an exported function by its index.
 * @param {Function} target
 */
export const isWasmFunction = (target) => /^\d+$/.test(target.name);

/**
 * Imports `target` with a signature, and exports it again. That makes a JavaScript function fit
 * for a table; a Wasm function of another type is a LinkError.
 * @param {string} signature
 * @param {Function} target
 */
export function typed(signature, target) {
  // biome-ignore format: a section a line
  const bytes = Uint8Array.of(
    0, 0x61, 0x73, 0x6d, 1, 0, 0, 0,
    1, ...sized([1, 0x60, ...types(signature.slice(1)), ...types(signature[0])]),
    2, 5, 1, 0, 0, 0, 0, // (import "" "" (func))
    7, 4, 1, 0, 0, 0, // (export "" (func 0))
  );
  const instance = new WebAssembly.Instance(new WebAssembly.Module(bytes), { '': { '': target } });
  return /** @type {Function} */ (instance.exports['']);
}
