// A tiny Wasm module, for what only Wasm can do: give a function a type, and note the state of C on
// the way into it for less than a call from JavaScript costs.

/** A signature is a string as Emscripten writes them: the result, or `v`, then the parameters. */
const TYPES = { i: 0x7f, j: 0x7e, f: 0x7d, d: 0x7c };

const CALL = 0x10;
const LOCAL_GET = 0x20;
const GLOBAL_GET = 0x23;
const GLOBAL_SET = 0x24;
const I32_CONST = 0x41;
const END = 0x0b;

/** A LEB128 number below 2^14. @type {(n: number) => number[]} */
const leb = (n) => [n | 0x80, n >> 7];

/** @type {(items: number[]) => number[]} */
const sized = (items) => [...leb(items.length), ...items];

/** @type {(signature: string) => number[]} */
const typeOf = (signature) => [
  0x60,
  ...[signature.slice(1), signature[0]].flatMap((letters) =>
    sized([...letters].flatMap((letter) => TYPES[/** @type {'i'} */ (letter)] ?? [])),
  ),
];

/**
 * An engine names an exported function by its index.
 * @param {Function} target
 */
export const isWasmFunction = (target) => /^\d+$/.test(target.name);

/**
 * Wraps `target` in a Wasm function. That makes a JavaScript function fit for a table, and a Wasm
 * function of another type is a LinkError. While `call` runs, and after it has thrown, `stack` and
 * `mark` hold what their sources gave at its start; when it returns, `stack` is 0.
 * @param {string} signature
 * @param {Function} target
 * @param {Function | WebAssembly.Global} [stackSource]
 * @param {Function} [markSource]
 */
export function stub(signature, target, stackSource, markSource) {
  const stack = new WebAssembly.Global({ value: 'i32', mutable: true });
  const mark = new WebAssembly.Global({ value: 'f64', mutable: true });
  const isGlobal = stackSource instanceof WebAssembly.Global;
  // Functions 0 to 2, then globals 0 to 2, each imported by its place here. Some are stand-ins.
  const imports = [
    target,
    markSource ?? Number,
    (!isGlobal && stackSource) || Number,
    stack,
    mark,
    isGlobal ? stackSource : stack,
  ];
  const kinds = [
    [0, 0],
    [0, 1],
    [0, 2],
    [3, TYPES.i, 1],
    [3, TYPES.d, 1],
    [3, TYPES.i, 1],
  ];
  // biome-ignore format: a step a line
  const body = [
    0,
    ...(markSource ? [CALL, 1, GLOBAL_SET, 1] : []),
    ...(stackSource ? [isGlobal ? GLOBAL_GET : CALL, 2, GLOBAL_SET, 0] : []),
    ...[...signature.slice(1)].flatMap((_, i) => [LOCAL_GET, ...leb(i)]), CALL, 0,
    I32_CONST, 0, GLOBAL_SET, 0, END,
  ];
  // biome-ignore format: a section a line: types, imports, functions, exports, code
  const bytes = Uint8Array.of(
    0, 0x61, 0x73, 0x6d, 1, 0, 0, 0,
    1, ...sized([3, ...[signature, 'd', 'i'].flatMap(typeOf)]),
    2, ...sized([6, ...kinds.flatMap((kind, i) => [0, 1, 0x30 + i, ...kind])]),
    3, 2, 1, 0,
    7, 4, 1, 0, 0, 3,
    10, ...sized([1, ...sized(body)]),
  );
  const module = new WebAssembly.Module(bytes);
  const { exports } = new WebAssembly.Instance(module, { '': /** @type {any} */ (imports) });
  return { call: /** @type {Function} */ (exports['']), stack, mark };
}
