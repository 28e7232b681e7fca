// One running Wasm instance as the layers below Runtime see it: its memory, allocator and stack.

import { fail } from '../base/errors.js';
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
 * @property {(name: string) => WebAssembly.Global | undefined} findGlobal
 * @property {(size: number) => number} malloc
 * @property {(address: number) => void} free
 * @property {() => number} [stackSave]
 * @property {(pointer: number) => void} [stackRestore]
 * @property {Record<string, any>} [glue] Emscripten's module object
 * @property {Record<string, any>} [asyncify] its `Asyncify`
 * @property {() => void} [afterCall] throws if C has damaged the allocator that memseg gave it
 * @property {WebAssembly.Table} [table]
 * @property {(typed: Function, wasm: string) => number} [addFunction] where the table may be hidden, or unable to grow
 * @property {(thrown: unknown) => boolean} [isJump] whether it is how Emscripten leaves C's frames
 * @property {WebAssembly.Module} [module]
 * @property {import('./frees.js').Frees} [frees] if the module reports them
 */

/**
 * What calls need of the C core, where the module has it.
 * @typedef {object} LinkedCore
 * @property {(mark: number, stack: number) => void} unwind finishes what C began since, after a trap
 * @property {() => Error | undefined} corruption what C has said of a `corrupt` status
 * @property {() => Holder & { life: { ref: CoreRef | null } | null }} global the arena that never ends
 */

/**
 * The hooks of debug mode. Their arguments belong to the layers that call them, and debug/ has
 * their full types.
 * @typedef {BorrowWatcher & Record<'newCall' | 'handleOf' | 'handleEnded', (...subjects: any[]) => any>} DebugHooks
 */

/**
 * The instance that the pointers among a store's bytes point into.
 * @type {(store: Store) => Instance}
 */
export const pointedInto = ({ home }) =>
  home?.instance ?? fail('unsupported', 'a heap segment has no memory for a pointer to point into');

/**
 * Makes a new view of a module's memory. Its buffer is resizable only in engines where such views
 * are safe to keep.
 * @param {Store} store
 */
function viewMemory(store) {
  const { buffer } = /** @type {{ buffer: ArrayBuffer }} */ (store.memory);
  store.buffer = buffer;
  store.bytes = new Uint8Array(buffer, 0, buffer.byteLength);
  store.data = new DataView(buffer, 0, store.bytes.length);
  store.arrays = [];
  store.isPlain = null;
  store.views?.renewAll(store);
  return store.bytes;
}

export class Instance {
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
    this.store = new Store(memory.buffer, MAX_ALIGNMENT, memory, viewMemory);
    this.store.instance = this;
    /** @type {(error: unknown) => void} */
    this.report = onReport ?? ((error) => console.warn(error));
    /** The module's malloc, which guards.js may wrap. */
    this.allocate = parts.malloc;
    /** @type {Recovery} */
    this.recovery = new Recovery(this);
    /** @type {Scratch} */
    this.scratch = new Scratch(this);
    /** Null until C may have kept a copy. @type {import('./retained.js').Retained | null} */
    this.retained = null;
    /** @type {DebugHooks | null} */
    this.debug = makeDebugger?.(this) ?? null;
  }

  /**
   * @param {number} size
   * @returns {number} an unsigned address, or 0
   */
  malloc(size) {
    return size < ADDRESS_LIMIT ? fromWasm(this.allocate(size)) : 0;
  }
}
