// A JavaScript function as a C function pointer, from when it opens until it closes.

import { fail } from '../base/errors.js';
import { Site } from '../calls/call.js';
import { queueOf } from '../calls/queue.js';
import { callbackTableOf } from './table.js';
import { Upcall } from './upcall.js';

/** @import { Life } from '../memory/life.js' */

/**
 * @typedef {object} CallbackType
 * @property {string} wasm
 * @property {(site: any, target?: any) => (...raws: any[]) => unknown} factory of what C calls
 * @property {unknown} fallback what C gets if the handler throws, or a function of the error for that
 * @property {typeof import('./waited.js').WAITED} [waited] if it is asynchronous
 */

/** What the calls of one callback share. */
export class CallbackSite extends Site {
  /** Null while it is not open, so that it can be collected. @type {Function | null} */
  #handler = null;
  /** That of its arena, if it has one. @type {Life | null} */
  #life = null;
  /** How many handles keep it open, though its arena has been retired. */
  #keepers = 0;
  /** @type {import('./table.js').Entry | null} */
  #entry = null;
  #run;
  /** The function pointer, once it has been opened. */
  address = 0;

  /**
   * @param {import('../module/instance.js').Instance} instance
   * @param {string} name
   * @param {CallbackType} type
   */
  constructor(instance, name, type) {
    super(instance, name);
    this.type = type;
    this.wasm = type.wasm;
    this.queue = queueOf(instance);
    /** The state of each of its calls that begins while no other runs. @type {Upcall} */
    this.upcall = new Upcall(this);
    const run = type.factory(this);
    this.#run = type.waited?.guard(this, run) ?? run;
  }

  /** @type {(handler: Function, life: Life | null) => void} */
  open(handler, life) {
    if (this.#entry === null) {
      this.#entry = callbackTableOf(this.instance).take(this.wasm, this.type.waited?.suspending);
      this.#entry.run = this.#run;
      this.address = this.#entry.address;
    }
    this.#handler = handler;
    this.#life = life;
  }

  /** Closes it, but keeps its place in the table for the next `open`. */
  pause() {
    this.#handler = null;
  }

  close() {
    this.pause();
    if (this.#entry !== null) callbackTableOf(this.instance).giveBack(this.#entry);
    this.#entry = null;
  }

  keepOpen() {
    if (this.#handler === null) return undefined;
    this.#keepers++;
    return () => void this.#keepers--;
  }

  /** The handler, if C may call it. */
  current() {
    if (this.#life !== null && this.#keepers === 0) this.#life.check();
    return (
      this.#handler ?? fail('closed', `${this.name} has ended; if C keeps it, declare it c.kept`)
    );
  }
}
