// A running module's memory, allocator and stack: all that a call of scalars, arrays and strings
// needs. instance.js adds segments and arenas.

import { fail, SegmentError, show } from '../base/errors.js';
import { ADDRESS_LIMIT, fromWasm, MAX_ALIGNMENT } from '../base/pointers.js';
import { Store } from '../memory/store.js';
import { Recovery } from './recovery.js';

/** @import { Backend, Parts } from './instance.js' */

/** After so many growths, more will come. */
const FEW_GROWTHS = 16;

export class BareInstance {
  #growths = 0;

  /**
   * @param {Parts} parts
   * @param {Pick<Backend, 'mark' | 'unwind'>} backend
   * @param {(error: unknown) => void} [onReport]
   */
  constructor(parts, backend, onReport) {
    const { bare, memory } = parts;
    this.parts = parts;
    this.backend = backend;
    /** @type {Store} */
    this.store = bare ? bare.store : new Store(memory.buffer, MAX_ALIGNMENT, memory);
    /** @type {(error: unknown) => void} */
    this.report = onReport ?? ((error) => console.warn(error));
    /** @type {Recovery} */
    this.recovery = bare ? bare.recovery : new Recovery(this);
  }

  /**
   * @param {number} size
   * @returns {number} an unsigned address, or 0
   */
  malloc(size) {
    if (size >= ADDRESS_LIMIT) return 0;
    const { parts, store, recovery } = this;
    try {
      const address = fromWasm(recovery.protect(parts.malloc, size));
      // wasi-libc grows memory by only what it lacks, and each growth takes longer than the last.
      if (store.bytes.length === 0 && !parts.glue && ++this.#growths > FEW_GROWTHS) {
        parts.free(parts.malloc(store.bytesTo(0).length >>> 3));
      }
      return address;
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

  /** @param {number} address */
  free(address) {
    this.parts.free(address);
  }
}
