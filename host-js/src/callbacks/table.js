// The places in a module's function table through which C calls JavaScript.

import { fail } from '../base/errors.js';
import { perInstance } from '../module/per-instance.js';
import { suspending, withSignature } from '../module/wasm.js';

/**
 * The function in the table never changes, since glue may cache it. Only `run` does.
 * @typedef {{ address: number, key: string, run: (...raws: any[]) => unknown }} Entry
 */

/**
 * Functions that a module was built with for callbacks. `add` gives an address, or 0 if none is left.
 * @typedef {{ add(wasm: string, run: Entry['run']): number }} Pool
 */

/**
 * A closed callback's place is reused only after this many others have closed, so a stale pointer
 * gets an error instead of a newer function.
 */
const QUARANTINE = 256;

class CallbackTable {
  /** The entries of closed callbacks by their key, oldest first. @type {Record<string, Entry[]>} */
  #closed = {};
  /** @type {Pool | null} */
  #pool = null;

  /** @param {import('../module/instance.js').Parts} parts */
  constructor(parts) {
    this.parts = parts;
  }

  /** @param {Pool} pool */
  usePool(pool) {
    this.#pool = pool;
  }

  /**
   * @param {string} wasm a Wasm type
   * @param {boolean} isAsync whether C waits for the promise that `run` gives
   * @returns {Entry}
   */
  take(wasm, isAsync) {
    const key = isAsync ? `async ${wasm}` : wasm;
    const closed = this.#closed[key];
    if (closed?.length > QUARANTINE) return /** @type {Entry} */ (closed.shift());
    /** @type {Entry} */
    const entry = { address: 0, key, run: () => {} };
    /** @type {Entry['run']} */
    const run = (...raws) => entry.run(...raws);
    entry.address = isAsync ? 0 : (this.#pool?.add(wasm, run) ?? 0);
    if (entry.address !== 0) return entry;
    const imported = isAsync ? suspending(run) : run;
    let typed;
    try {
      typed = withSignature(wasm, imported);
    } catch (error) {
      return (
        closed?.shift() ??
        fail(
          'unsupported',
          'this callback needs an engine that compiles Wasm at run time; `memseg build` builds some synchronous ones into a module',
          error,
        )
      );
    }
    entry.address =
      this.#add(typed, wasm) ||
      fail(
        'unsupported',
        'a callback needs a table that can grow: give wasmHook the bytes or URL of the .wasm, or link with --export-table --growable-table, or with -sALLOW_TABLE_GROWTH -sEXPORTED_RUNTIME_METHODS=addFunction',
      );
    return entry;
  }

  /** @type {(typed: Function, wasm: string) => number} the address, or 0 */
  #add(typed, wasm) {
    const { table, find } = /** @type {any} */ (this.parts);
    try {
      // WebKit leaves the new entry null if `grow` is given the function.
      const address = table.grow(1);
      table.set(address, typed);
      return address;
    } catch {
      try {
        return find('addFunction')(typed, wasm);
      } catch {
        return 0;
      }
    }
  }

  /** @param {Entry} entry */
  giveBack(entry) {
    this.#closed[entry.key] ??= [];
    this.#closed[entry.key].push(entry);
  }
}

export const callbackTableOf = /* @__PURE__ */ perInstance(({ parts }) => new CallbackTable(parts));
