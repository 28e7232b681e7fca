// Lets C's readers copy a run of a JavaScript buffer at once. This is the other half of
// include/memseg/internal/ahead_inline.h.
//
// Only JavaScript can change an unshared buffer or end its loan. So the copy is emptied at every way
// from C into JavaScript: an import, a callback, and the end of the call. No copy is granted where
// there may be a way that is not ours.

import { fromWasm } from '../base/pointers.js';
import { Chore } from '../module/recovery.js';
import { wordAt, X_HOST } from './abi.js';

/** @import { Core } from './core.js' */

/** The members of mseg__copy_ahead, as indices of 32-bit words. */
const SIZE = 1024;
const WANTED = 1025;

/**
 * Besides what is pending, a module with the core always has one doubt. A second is a callback, or
 * raw exports in use.
 * @param {import('../module/recovery.js').Recovery} recovery
 */
const isUndisturbed = ({ doubts, pending }) => doubts - pending.length === 1;

export class ReadAhead {
  /** The address of the copy, or 0 until the module has started. */
  #address = 0;
  /** Whether the running call will empty the copy as it ends. If not, the copy is empty. */
  #isDue = false;
  #ending = new Chore(() => this.#startOver());
  #core;
  #readExactly;

  /**
   * @param {Core} core
   * @param {Record<string, Record<string, any>>} imports all ours, which this replaces with wrappers
   */
  constructor(core, imports) {
    this.#core = core;
    this.#readExactly = imports.env.mseg_import_read;
    for (const group of Object.values(imports))
      for (const [name, it] of Object.entries(group)) group[name] = this.#watch(it);
    imports.env.mseg_import_read = this.#read.bind(this);
  }

  start() {
    const { parts, recovery } = this.#core.instance;
    const { mark } = recovery;
    this.#address = fromWasm(parts.exports.mseg_js_read_ahead(this.#core.result(X_HOST)));
    // Each call and each callback takes a mark as it begins.
    recovery.mark = () => {
      if (this.#isDue) this.#interrupt();
      return mark();
    };
  }

  #words() {
    return this.#core.words(wordAt(this.#address) + WANTED + 1);
  }

  #empty() {
    this.#words()[wordAt(this.#address) + SIZE] = 0;
  }

  #startOver() {
    this.#empty();
    this.#isDue = false;
  }

  /** A call that a size rule makes, before another has ended, must empty its own copy as it ends. */
  #interrupt() {
    if (isUndisturbed(this.#core.instance.recovery)) this.#startOver();
    else this.#empty();
  }

  /**
   * Wraps an import, so that no copy exists while it runs.
   * @type {(run: (...raws: any[]) => unknown) => (...raws: any[]) => unknown}
   */
  #watch(run) {
    return (...raws) => {
      if (this.#address === 0) return run(...raws);
      const { recovery } = this.#core.instance;
      this.#empty();
      recovery.doubts++;
      try {
        return run(...raws);
      } finally {
        recovery.doubts--;
      }
    };
  }

  /** @type {(storage: number, offset: number, address: number, size: number) => number} */
  #read(storage, offset, address, size) {
    if (fromWasm(address) === this.#address && this.#grant(storage, offset)) return 0;
    return this.#readExactly(storage, offset, address, size);
  }

  /** @type {(storage: number, offset: number) => boolean} */
  #grant(storage, offset) {
    const { instance, storages } = this.#core;
    if (!isUndisturbed(instance.recovery) || storages.storageOf(storage).isShared) return false;
    const at = wordAt(this.#address);
    const wanted = this.#words()[at + WANTED];
    // A buffer that has shrunk may still have the one value that C needs.
    if (this.#readExactly(storage, offset, this.#address, wanted) !== 0) return false;
    if (!this.#isDue) instance.recovery.add(this.#ending);
    this.#isDue = true;
    this.#words()[at + SIZE] = wanted;
    return true;
  }
}
