// The slots in a module's function table through which C calls JavaScript.

import { fail } from '../base/errors.js';
import { addToTable } from '../module/functions.js';
import { perInstance } from '../module/per-instance.js';
import { withSignature } from '../module/wasm.js';

/** @import { Life } from '../memory/life.js' */

/**
 * A closed callback's slot is reused only after this many others have closed, so a stale pointer
 * gets an error instead of a newer function.
 */
const QUARANTINE = 256;

/**
 * The closed callees of one type. This is a linked list, because `shift` would move a whole array on
 * each call.
 * @typedef {{ length: number, first?: any, last?: any }} Queue
 */

/** One function pointer. The function in the table never changes, since glue may cache it. */
export class Callee {
  address = 0;
  /** The callback's own code, which takes this and then C's arguments. @type {Function} */
  run = () => {};
  /** Null while it is closed, so that it can be collected. @type {Function | null} */
  handler = null;
  /** The life of its arena, if it has one. @type {Life | null} */
  life = null;
  /** How many of C's objects keep it open, though its arena has been retired. */
  keepers = 0;
  /** The callee that closed after this one. @type {Callee | null} */
  next = null;

  /**
   * @param {string} wasm its Wasm type
   * @param {Queue} closed the queue that it joins when it closes
   */
  constructor(wasm, closed) {
    this.wasm = wasm;
    this.closed = closed;
  }

  release() {
    const { closed } = this;
    this.handler = null;
    if (closed.length++) closed.last.next = this;
    else closed.first = this;
    closed.last = this;
  }
}

class CallbackTable {
  /** @type {Record<string, Queue>} */
  #closed = {};
  /** It is 0 once the table has refused a function. */
  #quarantine = QUARANTINE;
  /**
   * Returns the address of a function from the module's built-in pool, if one is left.
   * @type {((callee: Callee) => number | undefined) | null}
   */
  fromPool = null;

  /** @param {import('../module/instance.js').Parts} parts */
  constructor(parts) {
    this.parts = parts;
  }

  /**
   * @param {string} wasm a Wasm type
   * @param {(run: (...raws: any[]) => unknown) => Function} [suspending] if C waits for the promise that `run` gives
   * @returns {Callee}
   */
  take(wasm, suspending) {
    const key = suspending ? `async ${wasm}` : wasm;
    this.#closed[key] ??= { length: 0 };
    const closed = this.#closed[key];
    if (closed.length > this.#quarantine) {
      const { first } = closed;
      closed.first = first.next;
      closed.length--;
      return first;
    }
    const callee = new Callee(wasm, closed);
    try {
      callee.address = (!suspending && this.fromPool?.(callee)) || this.#add(callee, suspending);
    } catch (error) {
      if (closed.length === 0) throw error;
      this.#quarantine = 0;
      return this.take(wasm, suspending);
    }
    return callee;
  }

  /** @type {(callee: Callee, suspending?: (run: (...raws: any[]) => unknown) => Function) => number} */
  #add(callee, suspending) {
    const run = (/** @type {unknown[]} */ ...raws) => callee.run(callee, ...raws);
    const imported = suspending?.(run) ?? run;
    let typed;
    try {
      typed = withSignature(callee.wasm, imported);
    } catch (error) {
      fail(
        'unsupported',
        'this callback needs an engine that compiles Wasm at run time; `memseg build` adds synchronous ones',
        error,
      );
    }
    const { table, addFunction } = /** @type {any} */ (this.parts);
    return addFunction?.(typed, callee.wasm) ?? addToTable(table, typed);
  }
}

export const callbackTableOf = /* @__PURE__ */ perInstance(({ parts }) => new CallbackTable(parts));
