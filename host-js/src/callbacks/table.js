// The places in a module's function table through which C calls JavaScript.

import { fail } from '../base/errors.js';
import { addToTable } from '../module/functions.js';
import { perInstance } from '../module/per-instance.js';
import { withSignature } from '../module/wasm.js';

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
  pool = null;

  /** @param {import('../module/instance.js').Parts} parts */
  constructor(parts) {
    this.parts = parts;
  }

  /**
   * @param {string} wasm a Wasm type
   * @param {(run: Entry['run']) => Function} [suspending] if C waits for the promise that `run` gives
   * @returns {Entry}
   */
  take(wasm, suspending) {
    const key = suspending ? `async ${wasm}` : wasm;
    const closed = this.#closed[key];
    if (closed?.length > QUARANTINE) return /** @type {Entry} */ (closed.shift());
    /** @type {Entry} */
    const entry = { address: 0, key, run: () => {} };
    /** @type {Entry['run']} */
    const run = (...raws) => entry.run(...raws);
    entry.address = suspending ? 0 : (this.pool?.add(wasm, run) ?? 0);
    if (entry.address !== 0) return entry;
    const imported = suspending?.(run) ?? run;
    let typed;
    try {
      typed = withSignature(wasm, imported);
    } catch (error) {
      return (
        closed?.shift() ??
        fail(
          'unsupported',
          'this callback needs an engine that compiles Wasm at run time; `memseg build` adds synchronous ones',
          error,
        )
      );
    }
    const { table, addFunction } = /** @type {any} */ (this.parts);
    entry.address = addFunction?.(typed, wasm) ?? addToTable(table, typed);
    return entry;
  }

  /** @param {Entry} entry */
  giveBack(entry) {
    this.#closed[entry.key] ??= [];
    this.#closed[entry.key].push(entry);
  }
}

export const callbackTableOf = /* @__PURE__ */ perInstance(({ parts }) => new CallbackTable(parts));
