// Debug mode. The rest of the library calls these hooks only where a runtime has a Debugger.

import { describe } from './access.js';
import { RESET } from './arena-state.js';
import { CHECKED } from './backend/abi.js';
import { fail, SegmentError } from './errors.js';

/** @import { ArenaState } from './arena-state.js' */
/** @import { Segment } from './segment.js' */
/** @typedef {import('./borrow.js').Borrow<any>} Borrow */

/**
 * A place is a stack as text: the Error itself would keep the Arena from being collected.
 * @typedef {object} ArenaTrace
 * @property {string} [opened]
 * @property {string} [ended]
 * @property {string} [verb] how it last ended
 * @property {Map<number, { size: number, origin?: string }>} allocations by address
 * @property {ArenaTrace['allocations']} [freeing] those of the lifetime that last ended
 */

/** These three are also those of src/debug.c, whose guards this file reads. */
export const GUARD_SIZE = 16;
export const GUARD_BYTE = 0xfd;
export const POISON_BYTE = 0xdd;

/** @type {(bytes: Uint8Array, address: number, size: number) => void} */
export function setGuards(bytes, address, size) {
  bytes.fill(GUARD_BYTE, address - GUARD_SIZE, address);
  bytes.fill(GUARD_BYTE, address + size, address + size + GUARD_SIZE);
}

/**
 * What has happened to the guards, or '' if they are whole.
 * @type {(bytes: Uint8Array, address: number, size: number) => string}
 */
export function checkGuards(bytes, address, size) {
  for (let i = 0; i < GUARD_SIZE; i++) {
    if (bytes[address + size + i] !== GUARD_BYTE) return 'write past the end';
    if (bytes[address - 1 - i] !== GUARD_BYTE) return 'write before the start';
  }
  return '';
}

/**
 * How many bytes two segments have in common, if that is above 0.
 * @type {(a: Segment, b: Segment) => number}
 */
export function sharedBytes(a, b) {
  if (a._life.store.buffer !== b._life.store.buffer) return 0;
  return Math.min(a._address + a._size, b._address + b._size) - Math.max(a._address, b._address);
}

/** V8 keeps ten frames by default, and a close that goes through C has used those up. */
function here() {
  const errors = /** @type {any} */ (Error);
  const limit = errors.stackTraceLimit;
  errors.stackTraceLimit = 20;
  const { stack } = new Error();
  errors.stackTraceLimit = limit;
  return stack;
}

/**
 * The first frame outside the library or, in a bundle that has no such frame, all of them.
 * @param {string | undefined} stack
 */
function placeOf(stack) {
  const library = String(import.meta.url).replace(/[^/]*$/, '');
  const frames = stack?.split('\n').filter((line) => /:\d+:\d+\)?$/.test(line)) ?? [];
  const own = frames.filter((line) => !line.includes(library));
  const chosen = library.endsWith('/host-js/src/') && own.length ? own.slice(0, 1) : frames;
  return chosen.map((line) => line.trim().replace(/^at /, '')).join(' < ');
}

/** @type {(state: ArenaState) => ArenaTrace} */
const traceOf = (state) => (state.trace ??= { allocations: new Map() });

export class Debugger {
  /** @param {import('./machine.js').Machine} machine */
  constructor(machine) {
    this.machine = machine;
    /**
     * Each live borrow and, in read mode, its bytes as they were.
     * @type {Map<Borrow, Uint8Array | null>}
     */
    this.borrows = new Map();
    /** @type {FinalizationRegistry<ArenaState>} */
    this.collected = new FinalizationRegistry((state) => {
      if (state.closed || state.life?.isAlive === false) return;
      const reason = `was garbage-collected while open, with ${machine.backend.liveBytes(state)} live bytes`;
      machine.report(new SegmentError('memory', state.explain(reason)));
    });
  }

  /** @param {import('./arena.js').Arena} arena */
  opened(arena) {
    traceOf(arena._state).opened = here();
    this.collected.register(arena, arena._state, arena._state);
  }

  /** @param {ArenaState} state @param {number} ending */
  ending(state, ending) {
    const trace = traceOf(state);
    trace.ended = here();
    trace.verb = ending === RESET ? 'reset' : 'closed';
    trace.freeing = trace.allocations;
    trace.allocations = new Map();
    if (ending !== RESET) this.collected.unregister(state);
  }

  /** @param {ArenaState} state */
  originOf(state) {
    return placeOf(state.trace?.opened);
  }

  /**
   * Lines to add to a message about the arena.
   * @param {ArenaState} state
   */
  history({ trace }) {
    const opened = trace?.opened ? `\n  opened at ${placeOf(trace.opened)}` : '';
    return opened + (trace?.ended ? `\n  ${trace.verb} at ${placeOf(trace.ended)}` : '');
  }

  /** @param {ArenaState} state @param {number} address @param {number} size */
  allocated(state, address, size) {
    traceOf(state).allocations.set(address, { size, origin: here() });
  }

  /**
   * The error for an allocation whose guards have changed.
   * @param {ArenaState} state
   * @param {string} problem
   * @param {number} address
   * @param {number} size
   */
  corruption(state, problem, address, size) {
    const { allocations, freeing } = traceOf(state);
    const origin = (allocations.get(address) ?? freeing?.get(address))?.origin;
    const what = `the ${size}-byte allocation at address ${address} of ${state.label}`;
    const where = origin ? `\n  allocated at ${placeOf(origin)}` : '';
    return new SegmentError('corrupt', `${problem} of ${what}${where}`);
  }

  /**
   * The damage to the guards of the allocation that a held segment lies in, if JavaScript made
   * it. They are mended, so that the one fault is not found again.
   * @param {Segment} segment
   * @returns {SegmentError | undefined}
   */
  inspect(segment) {
    const { _address } = segment;
    const { owner, store, handle } = segment._life;
    const allocations = store.memory && owner?.trace?.allocations;
    // C's own arenas have guards only if C asked for them.
    if (!allocations || (handle && !(handle.flags & CHECKED))) return;
    const address = allocations.has(_address)
      ? _address
      : [...allocations].find(([at, { size }]) => at <= _address && _address <= at + size)?.[0];
    const size = allocations.get(address ?? 0)?.size;
    if (!address || size === undefined) return;
    const bytes = store.reach(address + size + GUARD_SIZE);
    const problem = checkGuards(bytes, address, size);
    if (!problem) return;
    setGuards(bytes, address, size);
    return this.corruption(owner, problem, address, size);
  }

  /** @param {Borrow} borrow */
  checkBorrow(borrow) {
    const { _segment: a, _writes } = borrow;
    for (const other of this.borrows.keys()) {
      const overlap = sharedBytes(a, other._segment);
      if (overlap > 0 && (_writes || other._writes)) {
        fail('corrupt', `${overlap} bytes of ${describe(a)} are borrowed twice, once for writing`);
      }
    }
  }

  /** @param {Borrow} borrow */
  beginBorrow(borrow) {
    this.borrows.set(borrow, borrow._writes ? null : bytesOf(borrow.view).slice());
  }

  /** @param {Borrow} borrow */
  endBorrow(borrow) {
    const before = this.borrows.get(borrow);
    const { view, _copy: copy } = borrow;
    this.borrows.delete(borrow);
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

/** @param {ArrayBufferView} view */
function bytesOf(view) {
  return new Uint8Array(view.buffer, view.byteOffset, view.byteLength);
}
