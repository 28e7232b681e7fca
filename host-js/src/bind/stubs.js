// A tiny Wasm module, for what only Wasm can do: give a function a type, and note the state of C on
// the way into it for less than a call from JavaScript costs.

import { X_SERIAL } from '../backend/abi.js';
import { show } from '../errors.js';

/** A signature is a string as Emscripten writes them: the result, or `v`, then the parameters. */
const TYPES = { i: 0x7f, j: 0x7e, f: 0x7d, d: 0x7c };

const FUNCTION = 0;
const MEMORY = 2;
const GLOBAL = 3;

const CALL = 0x10;
const LOCAL_GET = 0x20;
const GLOBAL_GET = 0x23;
const GLOBAL_SET = 0x24;
const I64_LOAD = 0x29;
const F64_CONVERT = 0xba;
const I32_CONST = 0x41;
const END = 0x0b;

/** @type {(n: number) => number[]} */
const leb = (n) => (n < 0x80 ? [n] : [n | 0x80, ...leb(n >>> 7)]);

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
 * `mark` are the stack pointer and the core's mark as it found them; when it returns, `stack` is 0.
 * @param {string} signature
 * @param {Function} target
 * @param {import('../machine.js').Machine} [machine]
 */
export function stub(signature, target, machine) {
  const { Global, Instance, Module } = WebAssembly;
  const stack = new Global({ value: 'i32', mutable: true });
  const mark = new Global({ value: 'f64', mutable: true });
  const { parts, core } = machine ?? {};
  /** Each import, and its type. @type {[unknown, ...number[]][]} */
  const imports = [
    [target, FUNCTION, 0],
    [stack, GLOBAL, TYPES.i, 1],
    [mark, GLOBAL, TYPES.d, 1],
  ];
  const code = [];
  if (core) {
    const { memory } = core.machine.parts;
    const limits = show(memory.buffer) === 'ArrayBuffer' ? [0, 0] : [3, 0, ...leb(65536)];
    imports.push([memory, MEMORY, ...limits]);
    code.push(I32_CONST, 0, I64_LOAD, 3, ...leb(core.result(X_SERIAL)), F64_CONVERT, GLOBAL_SET, 1);
  }
  const pointer = parts?.stackPointer;
  const save = !pointer && parts?.stackSave;
  if (pointer || save) {
    imports.push(pointer ? [pointer, GLOBAL, TYPES.i, 1] : [save, FUNCTION, 1]);
    code.push(...(pointer ? [GLOBAL_GET, 2] : [CALL, 1]), GLOBAL_SET, 0);
  }
  for (let i = 1; i < signature.length; i++) code.push(LOCAL_GET, ...leb(i - 1));
  code.push(CALL, 0, I32_CONST, 0, GLOBAL_SET, 0, END);
  // biome-ignore format: a section a line: types, imports, functions, exports, code
  const bytes = Uint8Array.of(
    0, 0x61, 0x73, 0x6d, 1, 0, 0, 0,
    1, ...sized([2, ...[signature, 'i'].flatMap(typeOf)]),
    2, ...sized([imports.length, ...imports.flatMap(([, ...type], i) => [0, 1, 0x30 + i, ...type])]),
    3, 2, 1, 0,
    7, 4, 1, 0, 0, save ? 2 : 1,
    10, ...sized([1, ...sized([0, ...code])]),
  );
  const values = /** @type {any} */ (imports.map(([value]) => value));
  const { exports } = new Instance(new Module(bytes), { '': values });
  return { call: /** @type {Function} */ (exports['']), stack, mark };
}
