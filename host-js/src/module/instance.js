// One running Wasm instance as the layers below Runtime see it. Runtime is the public object around it.

import { Debugger } from '../debug/debugger.js';
import { Life } from '../memory/life.js';
import { Segment } from '../memory/segment.js';
import { BareInstance } from './bare-instance.js';

/** @import { ArenaState } from '../arena/state.js' */
/** @import { Store } from '../memory/store.js' */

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
 * @property {{ currData: unknown, whenDone(): Promise<unknown> }} [asyncify] its `Asyncify`
 * @property {() => number | undefined} [stackEnd] the lowest address of the C stack
 * @property {WebAssembly.Global} [errno] its address
 * @property {() => number} [highHalf] of the last 64-bit result, where the build splits those in two
 * @property {() => void} [afterCall] throws if C has damaged the allocator that memseg gave it
 * @property {WebAssembly.Table} [table]
 * @property {WebAssembly.Module} [module]
 * @property {{ store: Store, recovery: import('./recovery.js').Recovery }} [bare] the instance through which it is being called already
 */

/**
 * Where arenas come from.
 * @typedef {object} Backend
 * @property {string} name
 * @property {(instance: ModuleInstance) => void} start
 * @property {(state: ArenaState) => void} open
 * @property {() => ArenaState} global
 * @property {(state: ArenaState) => Life} newLife after a reset
 * @property {(state: ArenaState, size: number, alignment: number, zeroed: boolean) => number}
 *   allocate the address, or 0; in debug mode, between guards
 * @property {(state: ArenaState, store: Store) => Life} lend a life of the arena over a heap store
 * @property {(state: ArenaState, cleanup: () => void) => void} defer
 * @property {(state: ArenaState, ending: number) => void} end
 * @property {(state: ArenaState) => void} finish frees a retired arena at JavaScript's last release
 * @property {(state: ArenaState) => number} liveBytes
 * @property {() => { liveBytes: number, openArenas: number }} stats
 * @property {() => ArenaState[]} list
 * @property {() => Error | undefined} corruption what C has said of a `corrupt` status, if it can
 * @property {() => number} mark notes what C has borrowed and is closing, before a call
 * @property {(mark: number) => void} unwind finishes what C began since, after a trap
 */

export class ModuleInstance extends BareInstance {
  /**
   * @param {Parts} parts
   * @param {Backend} backend
   * @param {{ debug?: boolean, onReport?: (error: unknown) => void }} options
   * @param {import('../arena/arena.js').MakeCallback} makeCallback
   */
  constructor(parts, backend, { debug, onReport }, makeCallback) {
    super(parts, backend, onReport);
    /** @type {Backend} */
    this.backend = backend;
    this.makeCallback = makeCallback;
    this.store.setInstance(this);
    this.debug = debug ? new Debugger(this) : null;
    backend.start(this);
    /** The life of native memory that no arena owns. */
    this.forever = new Life(this.store, null, null, backend.global().current().ref);
  }

  /**
   * Memory that no arena owns, as a segment.
   * @type {(address: number, size: number) => Segment}
   */
  segmentAt(address, size) {
    return new Segment(this.forever, address, size, false);
  }

  /**
   * Makes native a heap segment that views this module's own memory, which growth would detach.
   * @param {Segment} segment
   */
  rebase(segment) {
    const { store } = segment._life;
    if (store.memory || store.buffer !== this.parts.memory.buffer) return segment;
    segment._life.check();
    return new Segment(this.forever, segment._address, segment._size, segment._readOnly);
  }

  /**
   * Makes every later allocation and call fail, once this thread has no stack in the module.
   * @param {() => never} refuse
   */
  shutDown(refuse) {
    this.parts.malloc = refuse;
    this.recovery.shutDown(refuse);
  }
}
