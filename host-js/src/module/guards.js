// Extra protection for an instance that has a runtime, or imports that are not ours.

import { fail, SegmentError, show } from '../base/errors.js';
import { addToTable } from './functions.js';
import { protect } from './protect.js';

/** @import { Instance } from './instance.js' */

/** @type {(instance: Instance, size: number) => number} */
function guardedMalloc({ parts, store, recovery }, size) {
  try {
    return protect(recovery, parts.malloc, size);
  } catch (error) {
    if (error instanceof SegmentError) throw error;
    // Emscripten aborts instead of returning 0, unless it was built not to.
    if (show(store.buffer) === 'SharedArrayBuffer') {
      // With threads it then keeps its lock, and the next call would wait for ever.
      parts.malloc = () =>
        fail('memory', "the module's malloc has aborted, and cannot be used again", error);
      parts.free = () => {};
    }
    return fail('memory', `the module's malloc threw when asked for ${size} bytes`, error);
  }
}

/** @type {(parts: import('./instance.js').Parts, typed: Function, wasm: string) => number} */
function guardedAdd({ table, find }, typed, wasm) {
  try {
    return addToTable(/** @type {WebAssembly.Table} */ (table), typed);
  } catch {
    try {
      return find('addFunction')(typed, wasm);
    } catch {
      return fail(
        'unsupported',
        'a callback needs a table that can grow: give wasmHook the bytes or URL of the .wasm, or link with --export-table --growable-table, or with -sALLOW_TABLE_GROWTH -sEXPORTED_RUNTIME_METHODS=addFunction',
      );
    }
  }
}

/**
 * Whether it is a longjmp, a C++ exception, an exit or an abort of Emscripten's.
 * @type {(parts: import('./instance.js').Parts, thrown: any) => boolean}
 */
const isJump = ({ glue }, thrown) =>
  (thrown === Infinity && glue !== undefined) ||
  /^(EmscriptenSjLj|CppException|ExitStatus)$/.test(thrown?.constructor?.name) ||
  thrown?.name === 'ExitStatus' ||
  (thrown instanceof WebAssembly.RuntimeError && thrown.message.startsWith('Aborted('));

/** A memory that has grown this many times is likely to keep growing. */
const FEW_GROWTHS = 16;

const SUSPENDED =
  'C has tried to suspend; call it through bindAsync, with no JavaScript in between';

/**
 * Adds named errors for a malloc that throws, for a table that cannot grow, and for an import that
 * suspends where it cannot.
 * @param {Instance} instance
 */
export function guard(instance) {
  const { parts, store } = instance;
  let growths = 0;
  instance.allocate = (size) => {
    const address = guardedMalloc(instance, size);
    // wasi-libc grows memory by only what it lacks, and each growth takes longer than the last.
    if (store.bytes.length === 0 && !parts.glue && ++growths > FEW_GROWTHS)
      parts.free(parts.malloc(store.bytesTo(0).length >>> 3));
    return address;
  };
  parts.isJump = (thrown) => isJump(parts, thrown);
  parts.addFunction = (typed, wasm) => guardedAdd(parts, typed, wasm);
  instance.recovery.explain = (error) =>
    error?.name === 'SuspendError'
      ? new SegmentError('unsupported', SUSPENDED, { cause: error })
      : error;
  return instance;
}
