// Debug mode. The rest of the library calls these hooks only where a runtime has a Debugger.

import { fail, SegmentError } from '../base/errors.js';
import { describe } from '../memory/access.js';
import { sharedBytes } from '../memory/overlap.js';
import { Guards } from './guards.js';
import { here, placeOf } from './places.js';
import { RangeIndex } from './ranges.js';

/** @import { ArenaState } from '../arena/state.js' */
/** @import { HandleState } from '../bind/handle-state.js' */
/** @typedef {import('../memory/borrow.js').Borrow<any>} Borrow */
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
  /** @type {RangeIndex<Borrow>} */
  #borrowed = new RangeIndex();

  /** @param {import('../module/instance.js').ModuleInstance} instance */
  constructor(instance) {
    if (!globalThis.WeakRef) {
      fail('unsupported', 'debug mode needs WeakRef; in workerd, set the flag enable_weak_ref');
    }
    this.instance = instance;
    /**
     * Each live borrow and, in read mode, its bytes as they were.
     * @type {Map<Borrow, Uint8Array | null>}
     */
    this.borrows = new Map();
    /** @type {FinalizationRegistry<ArenaState>} */
    this.collected = new FinalizationRegistry((state) => {
      if (state.closed || state.life?.isAlive === false) return;
      const reason = `was garbage-collected while open, with ${instance.backend.liveBytes(state)} live bytes`;
      instance.report(new SegmentError('memory', state.explain(reason)));
    });
    /** @type {FinalizationRegistry<HandleState>} */
    this.collectedHandles = new FinalizationRegistry((state) => {
      if (!state.isDropped) return;
      const reason = `was garbage-collected while open${this.#madeAt(state)}`;
      instance.report(new SegmentError('memory', `${state.label} ${reason}`));
    });
  }

  /** @param {ArenaState} state @returns {ArenaTrace} */
  #traceOf(state) {
    const trace = this.#traces.get(state) ?? { allocations: new RangeIndex() };
    this.#traces.set(state, trace);
    return trace;
  }

  /** @param {import('../arena/arena.js').Arena} arena */
  opened(arena) {
    this.#traceOf(arena._state).opened = here();
    this.collected.register(arena, arena._state, arena._state);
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

  /** @type {(handle: object, state: HandleState) => void} */
  watchHandle(handle, state) {
    if (!this.#origins.has(state)) this.#origins.set(state, here());
    if (state.isOwned) this.collectedHandles.register(handle, state, state);
  }

  /**
   * Lines to add to what a later use of the handle is told.
   * @param {HandleState} state
   */
  handleEnded(state) {
    this.collectedHandles.unregister(state);
    return `${this.#madeAt(state)}\n  closed at ${placeOf(here())}`;
  }

  /** @param {HandleState} state */
  #madeAt(state) {
    return `\n  made at ${placeOf(this.#origins.get(state))}`;
  }

  /** @param {ArenaState} state */
  originOf(state) {
    return placeOf(this.#traces.get(state)?.opened);
  }

  /**
   * Lines to add to a message about the arena.
   * @param {ArenaState} state
   */
  history(state) {
    const trace = this.#traces.get(state);
    const opened = trace?.opened ? `\n  opened at ${placeOf(trace.opened)}` : '';
    return opened + (trace?.ended ? `\n  ${trace.verb} at ${placeOf(trace.ended)}` : '');
  }

  /** @param {ArenaState} state @param {number} address @param {number} size */
  allocated(state, address, size) {
    const allocation = { address, size, origin: here() };
    for (const set of this.#traceOf(state).allocations.setsAt(address, size)) set.add(allocation);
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
    const where = origin ? `\n  allocated at ${placeOf(origin)}` : '';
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
    const { owner, store } = segment._life;
    if (!store.memory || !owner?.hasGuards) return;
    const found = allocationAt(this.#traceOf(owner).allocations, _address);
    if (!found) return;
    const guards = new Guards(store, found.address, found.size);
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

/** @type {(allocations: RangeIndex<Allocation> | undefined, at: number) => Allocation | undefined} */
const allocationAt = (allocations, at) =>
  [...(allocations?.setsAt(at, 0)[0] ?? [])].find(
    ({ address, size }) => address <= at && at <= address + size,
  );

/** @param {ArrayBufferView} view */
function bytesOf(view) {
  return new Uint8Array(view.buffer, view.byteOffset, view.byteLength);
}
