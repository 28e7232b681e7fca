// Debug mode. The rest of the library calls these hooks only where a runtime has a Debugger.

import { fail, SegmentError } from '../base/errors.js';
import { RangeIndex } from '../base/ranges.js';
import { Handle } from '../handles/handle.js';
import { describe } from '../memory/access.js';
import { sharedBytes } from '../memory/overlap.js';
import { DebugCall } from './debug-call.js';
import { GUARD_SIZE, Guards } from './guards.js';
import { here, placeOf } from './places.js';

/** @import { HandleState } from '../handles/state.js' */
/** @typedef {import('../memory/borrow.js').Borrow<any>} Borrow */
/**
 * What debug mode needs of an arena's state.
 * @typedef {import('../memory/life.js').Holder & { closed: boolean, hasGuards: boolean, liveBytes: number,
 *   life: import('../memory/life.js').Life | null, explain(reason: string): string }} ArenaState
 */
/** @typedef {{ address: number, size: number, origin?: string }} Allocation */

/**
 * A place is a stack as text: the Error itself would keep the Arena from being collected.
 * @typedef {object} ArenaTrace
 * @property {string} [opened]
 * @property {string} [ended]
 * @property {string} [verb] how it last ended
 * @property {RangeIndex<Allocation>} allocations
 * @property {ArenaTrace['allocations']} [freeing] those of the lifetime that last ended
 */

export class Debugger {
  /** @type {WeakMap<ArenaState, ArenaTrace>} */
  #traces = new WeakMap();
  /** Where each handle was made. @type {WeakMap<HandleState, string | undefined>} */
  #origins = new WeakMap();
  /** @type {WeakMap<HandleState, WeakRef<Handle>>} */
  #handles = new WeakMap();
  /** @type {RangeIndex<Borrow>} */
  #borrowed = new RangeIndex();
  /** The names of the functions that have been called. @type {Set<string>} */
  #bound = new Set();
  /** In a debug build, what checks its C. @type {import('./checker.js').Checker | undefined} */
  checker;
  guardSize = GUARD_SIZE;

  /** @param {import('../module/instance.js').Instance} instance */
  constructor(instance) {
    if (!globalThis.WeakRef) {
      fail('unsupported', 'debug mode needs WeakRef; in workerd, set the flag enable_weak_ref');
    }
    this.instance = instance;
    const { find, findGlobal } = instance.parts;
    const stackLow = findGlobal('__stack_low');
    /** Gives the lowest address of the C stack, if the module shows it. @type {() => number | undefined} */
    this.stackEnd = find('emscripten_stack_get_end') ?? (() => stackLow?.value);
    /**
     * Each live borrow and, in read mode, its bytes as they were.
     * @type {Map<Borrow, Uint8Array | null>}
     */
    this.borrows = new Map();
    /** @type {FinalizationRegistry<ArenaState>} */
    this.collected = new FinalizationRegistry((state) => {
      if (state.closed || state.life?.isAlive === false) return;
      const reason = `was garbage-collected while open, with ${state.liveBytes} live bytes`;
      instance.report(new SegmentError('memory', state.explain(reason)));
    });
    /** @type {FinalizationRegistry<HandleState>} */
    this.collectedHandles = new FinalizationRegistry((state) => {
      if (state.ended || state.parents !== null || this.#handles.get(state)?.deref()) return;
      const reason = `was garbage-collected while open${this.#madeAt(state)}`;
      instance.report(new SegmentError('memory', `${state.label} ${reason}`));
    });
  }

  /** @param {string | undefined} stack */
  #placeOf(stack) {
    return placeOf(stack, this.#bound);
  }

  /** @param {ArenaState} state @returns {ArenaTrace} */
  #traceOf(state) {
    const trace = this.#traces.get(state) ?? { allocations: new RangeIndex() };
    this.#traces.set(state, trace);
    return trace;
  }

  /** @param {import('../calls/call.js').Site} site */
  newCall(site) {
    this.#bound.add(site.name);
    return new DebugCall(site, this);
  }

  /** @type {(address: number, size: number) => Guards} */
  guardsAround(address, size) {
    return new Guards(this.instance.store, address, size);
  }

  /** @type {(arena: object, state: ArenaState) => void} */
  opened(arena, state) {
    this.#traceOf(state).opened = here();
    this.collected.register(arena, state, state);
  }

  /** @param {ArenaState} state @param {boolean} isReset */
  ending(state, isReset) {
    const trace = this.#traceOf(state);
    trace.ended = here();
    trace.verb = isReset ? 'reset' : 'closed';
    trace.freeing = trace.allocations;
    trace.allocations = new RangeIndex();
    if (!isReset) this.collected.unregister(state);
  }

  /**
   * A state refers to its Handle only weakly here, so that one which is dropped can be reported.
   * @param {HandleState} state
   */
  handleOf(state) {
    const known = this.#handles.get(state)?.deref();
    if (known) return known;
    const handle = new Handle(state);
    this.#handles.set(state, new WeakRef(handle));
    if (!this.#origins.has(state)) this.#origins.set(state, here());
    if (state.isOwned) this.collectedHandles.register(handle, state, state);
    return handle;
  }

  /**
   * Lines to add to what a later use of the handle is told.
   * @param {HandleState} state
   */
  handleEnded(state) {
    this.collectedHandles.unregister(state);
    return `${this.#madeAt(state)}\n  closed at ${this.#placeOf(here())}`;
  }

  /** @param {HandleState} state */
  #madeAt(state) {
    return `\n  made at ${this.#placeOf(this.#origins.get(state))}`;
  }

  /** @param {ArenaState} state */
  originOf(state) {
    const inC = this.checker?.originOf(/** @type {any} */ (state).data);
    return inC || this.#placeOf(this.#traces.get(state)?.opened);
  }

  /**
   * Lines to add to a message about the arena.
   * @param {ArenaState} state
   */
  history(state) {
    const trace = this.#traces.get(state);
    const opened = trace?.opened ? `\n  opened at ${this.#placeOf(trace.opened)}` : '';
    return opened + (trace?.ended ? `\n  ${trace.verb} at ${this.#placeOf(trace.ended)}` : '');
  }

  /** @param {ArenaState} state @param {number} address @param {number} size */
  allocated(state, address, size) {
    const allocation = { address, size, origin: here() };
    for (const set of this.#traceOf(state).allocations.setsAt(address, size)) set.add(allocation);
    if (state.hasGuards) this.checker?.narrow(address, size, `allocation of ${state.label}`);
  }

  /**
   * The error for an allocation whose guards have changed.
   * @param {ArenaState} state
   * @param {string} problem
   * @param {{ address: number, size: number }} allocation
   */
  corruption(state, problem, { address, size }) {
    const { allocations, freeing } = this.#traceOf(state);
    const origin = (allocationAt(allocations, address) ?? allocationAt(freeing, address))?.origin;
    const what = `the ${size}-byte allocation at address ${address} of ${state.label}`;
    const where = origin ? `\n  allocated at ${this.#placeOf(origin)}` : '';
    return new SegmentError('corrupt', `${problem} of ${what}${where}`);
  }

  /**
   * The damage to the guards of the allocation that a held segment lies in, if JavaScript made
   * it. They are mended, so that the one fault is not found again.
   * @param {import('../memory/access.js').Range} segment
   * @returns {SegmentError | undefined}
   */
  inspect(segment) {
    const { _address } = segment;
    const { store } = segment._life;
    const owner = /** @type {ArenaState | null} */ (segment._life.owner);
    if (!store.memory || !owner?.hasGuards) return;
    const found = allocationAt(this.#traceOf(owner).allocations, _address);
    if (!found) return;
    const guards = this.guardsAround(found.address, found.size);
    const problem = guards.describeDamage();
    if (!problem) return;
    guards.set();
    return this.corruption(owner, problem, guards);
  }

  /** @param {Borrow} borrow */
  #near({ _segment }) {
    return this.#borrowed.setsAt(_segment._address, _segment._size);
  }

  /** @param {Borrow} borrow */
  checkBorrow(borrow) {
    const { _segment: a, _writes } = borrow;
    for (const other of this.#near(borrow).flatMap((set) => [...set])) {
      const overlap = sharedBytes(a, other._segment);
      if (overlap > 0 && (_writes || other._writes)) {
        fail('corrupt', `${overlap} bytes of ${describe(a)} are borrowed twice, once for writing`);
      }
    }
  }

  /** @param {Borrow} borrow */
  beginBorrow(borrow) {
    for (const set of this.#near(borrow)) set.add(borrow);
    this.borrows.set(borrow, borrow._writes ? null : bytesOf(borrow.view).slice());
  }

  /** @param {Borrow} borrow */
  endBorrow(borrow) {
    const before = this.borrows.get(borrow);
    const { view, _copy: copy } = borrow;
    this.borrows.delete(borrow);
    for (const set of this.#near(borrow)) set.delete(borrow);
    if (view[0] === undefined) return;
    const changed = before ? bytesOf(view).findIndex((byte, i) => byte !== before[i]) : -1;
    // Detached, a view that has escaped reaches nothing. Node 20 has no transfer method.
    if (copy?.buffer.transfer) copy.buffer.transfer(0);
    else if (copy) globalThis.structuredClone?.(0, { transfer: [copy.buffer] });
    if (changed >= 0) {
      fail(
        'corrupt',
        `byte ${changed} of ${describe(borrow._segment)} was written in a read borrow`,
      );
    }
  }
}

/** @param {import('../module/instance.js').Instance} instance */
export const debugging = (instance) => new Debugger(instance);

/** @type {(allocations: RangeIndex<Allocation> | undefined, at: number) => Allocation | undefined} */
const allocationAt = (allocations, at) =>
  [...(allocations?.setsAt(at, 0)[0] ?? [])].find(
    ({ address, size }) => address <= at && at <= address + size,
  );

/** @param {ArrayBufferView} view */
function bytesOf(view) {
  return new Uint8Array(view.buffer, view.byteOffset, view.byteLength);
}
