// The places in a module's function table through which C calls JavaScript.

import { fail } from '../base/errors.js';
import { withSignature } from '../module/wasm.js';

/**
 * The function in the table never changes, since glue may cache it. Only `run` does.
 * @typedef {{ address: number, run: (...raws: any[]) => unknown }} Entry
 */

/** So that C calling a closed callback does not run a newer one, so many close before one is reused. */
const QUARANTINE = 256;

export class CallbackTable {
  /** The entries of closed callbacks by Wasm type, oldest first. @type {Record<string, Entry[]>} */
  #closed = {};

  /** @param {import('../module/instance.js').Parts} parts */
  constructor(parts) {
    this.parts = parts;
  }

  /**
   * @param {string} wasm a Wasm type
   * @returns {Entry}
   */
  take(wasm) {
    const closed = this.#closed[wasm];
    if (closed?.length > QUARANTINE) return /** @type {Entry} */ (closed.shift());
    /** @type {Entry} */
    const entry = { address: 0, run: () => {} };
    let typed;
    try {
      typed = withSignature(wasm, (/** @type {any[]} */ ...raws) => entry.run(...raws));
    } catch (error) {
      fail('unsupported', 'a callback needs an engine that compiles Wasm at run time', error);
    }
    entry.address =
      this.#add(typed, wasm) ||
      fail(
        'unsupported',
        'a callback needs a table that can grow: try wasmHook, or link with --export-table --growable-table, or with -sALLOW_TABLE_GROWTH -sEXPORTED_RUNTIME_METHODS=addFunction',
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

  /** @type {(wasm: string, entry: Entry) => void} */
  giveBack(wasm, entry) {
    this.#closed[wasm] ??= [];
    this.#closed[wasm].push(entry);
  }
}
