// One running Wasm instance as the layers below Runtime see it: its memory, allocator and stack.

import { fail, SegmentError, show } from '../base/errors.js';
import { ADDRESS_LIMIT, fromWasm, MAX_ALIGNMENT } from '../base/pointers.js';
import { Store } from '../memory/store.js';
import { Recovery } from './recovery.js';
import { Scratch } from './scratch.js';

/** @import { BorrowWatcher, CoreRef, Holder } from '../memory/life.js' */

/**
 * What load or attach has found in a module.
 * @typedef {object} Parts
 * @property {{ readonly buffer: ArrayBufferLike }} memory
 * @property {Record<string, any>} exports
 * @property {(name: string) => any} find a function by its C name
 * @property {(size: number) => number} malloc
 * @property {(address: number) => void} free
 * @property {() => number} [stackSave]
 * @property {(pointer: number) => void} [stackRestore]
 * @property {WebAssembly.Global} [stackPointer] the same, where it is exported
 * @property {Record<string, any>} [glue] Emscripten's module object
 * @property {Record<string, any>} [asyncify] its `Asyncify`
 * @property {() => number | undefined} [stackEnd] the lowest address of the C stack
 * @property {WebAssembly.Global} [errno] its address
 * @property {() => number} [highHalf] of the last 64-bit result, where the build splits those in two
 * @property {() => void} [afterCall] throws if C has damaged the allocator that memseg gave it
 * @property {WebAssembly.Table} [table]
 * @property {WebAssembly.Module} [module]
 */

/**
 * What calls need of the C core, where the module has it.
 * @typedef {object} LinkedCore
 * @property {() => number} mark notes what C has borrowed and is closing, before a call
 * @property {(mark: number) => void} unwind finishes what C began since, after a trap
 * @property {() => Error | undefined} corruption what C has said of a `corrupt` status
 * @property {() => Holder & { life: { ref: CoreRef | null } | null }} global the arena that never ends
 */

/**
 * The hooks of debug mode. Their arguments belong to the layers that call them, and debug/ has
 * their full types.
 * @typedef {BorrowWatcher & Record<'beginCall' | 'watchHandle' | 'handleEnded', (...subjects: any[]) => any>} DebugHooks
 */

/** After so many growths, more will come. */
const FEW_GROWTHS = 16;

/** @type {WeakMap<Store, Instance>} */
const instances = /* @__PURE__ */ new WeakMap();

/**
 * The instance that the pointers among a store's bytes point into.
 * @type {(store: Store) => Instance}
 */
export const pointedInto = ({ home }) =>
  (home && instances.get(home)) ??
  fail('unsupported', 'a heap segment has no memory for a pointer to point into');

export class Instance {
  #growths = 0;

  /**
   * @param {Parts} parts
   * @param {(error: unknown) => void} [onReport]
   * @param {LinkedCore | null} [core]
   * @param {(instance: Instance) => DebugHooks} [makeDebugger]
   */
  constructor(parts, onReport, core = null, makeDebugger = undefined) {
    const { memory } = parts;
    this.parts = parts;
    this.core = core;
    this.store = new Store(memory.buffer, MAX_ALIGNMENT, memory);
    instances.set(this.store, this);
    /** @type {(error: unknown) => void} */
    this.report = onReport ?? ((error) => console.warn(error));
    /** @type {Recovery} */
    this.recovery = new Recovery(this);
    /** @type {Scratch} */
    this.scratch = new Scratch(this);
    /** @type {DebugHooks | null} */
    this.debug = makeDebugger?.(this) ?? null;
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
