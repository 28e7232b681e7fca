// A module's WASI imports: those of the `wasi` option, or else memseg's own.

import {
  BAD_FILE,
  describeAsTerminal,
  STDOUT,
  wasiClocks,
  wasiExit,
  wasiInput,
  wasiOutput,
  wasiRandom,
  wasiSleep,
} from './wasi-answers.js';

/** @import { Answers, Functions } from './wasi-answers.js' */

const NOT_SUPPORTED = 52;

/**
 * Extends a set of functions so that any other matching name is a function that returns an error.
 * @type {(functions: Functions, errorOf: (name: string) => number | false) => Functions}
 */
const orFailing = (functions, errorOf) =>
  new Proxy(functions, {
    get(_, /** @type {string} */ name) {
      const error = errorOf(name);
      return functions[name] ?? (error ? () => error : undefined);
    },
  });

/**
 * Wraps the functions of the `wasi` option, so that standard output is a terminal and `exit` leaves
 * the process running.
 * @type {(given: Functions, data: () => DataView, own: Functions) => Functions}
 */
function wrapWasi(given, data, { proc_exit }) {
  // Called directly, Node 20's WASI functions crash once memory has grown.
  const wrapped = Object.entries(given).map(([name, call]) => [
    name,
    (/** @type {unknown[]} */ ...args) => call(...args),
  ]);
  return {
    ...Object.fromEntries(wrapped),
    proc_exit,
    fd_fdstat_get: (fd, address) =>
      fd === STDOUT ? describeAsTerminal(data(), address) : given.fd_fdstat_get(fd, address),
  };
}

/** @typedef {(wasi: import('./options.js').LinkOptions['wasi'], memory: () => WebAssembly.Memory) => object} WasiImports */

/**
 * A function that no group supplies fails as it would on a system with no files.
 * @type {(groups: Answers[]) => WasiImports}
 */
export const wasiWith = (groups) => (wasi, memory) => {
  const data = () => new DataView(memory().buffer);
  /** @type {Functions} */
  const own = {};
  for (const group of groups) Object.assign(own, group(data, own));
  return {
    wasi_snapshot_preview1: wasi
      ? wrapWasi(wasi.wasiImport, data, own)
      : orFailing(own, (name) => (/^(fd|path|sock)_/.test(name) ? BAD_FILE : NOT_SUPPORTED)),
    // Emscripten's C library asks its glue for what WASI lacks.
    env: orFailing({}, (name) => name.startsWith('__syscall_') && -NOT_SUPPORTED),
  };
};

/** Every group, by its name in `memseg/generated/2`. */
export const WASI_GROUPS = { wasiOutput, wasiInput, wasiClocks, wasiSleep, wasiRandom, wasiExit };

/** For a module whose imports are not known in advance. @type {WasiImports} */
export const wasiImports = (wasi, memory) => wasiWith(Object.values(WASI_GROUPS))(wasi, memory);
