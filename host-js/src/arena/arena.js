// The one Arena class, over either back end.

import { INSPECT } from '../base/brands.js';
import { badArgument, checkAlignment, checkFunction, checkSize } from '../base/checks.js';
import { COPY, fail, SegmentError } from '../base/errors.js';
import { fromWasm, isAddress } from '../base/pointers.js';
import { declareCallback } from '../bind/bind.js';
import { openDeferred } from '../callbacks/site.js';
import { checkAccess } from '../memory/access.js';
import { copyArrayIn, outsideArraySize, scalarOfArray } from '../memory/arrays.js';
import { copy, holding } from '../memory/bulk.js';
import { Callback } from '../memory/callback.js';
import { checkLayout } from '../memory/recognise.js';
import { Segment, toSegment } from '../memory/segment.js';
import { putString } from '../memory/strings.js';
import { rebase } from '../module/segments.js';
import { encodedLength } from '../text/encode.js';
import { codecOf } from '../text/encodings.js';
import { own } from './own.js';
import { printArena } from './print.js';
import { ArenaState, CLOSE, RESET, RETIRE } from './state.js';

/** @import { CallbackOptions, CallbackParameter, CallbackResult, Handler } from '../bind/types.js' */
/** @import { Bytes } from '../memory/heap.js' */

/** As malloc on wasm32: enough for any C type, and for SIMD. */
const DEFAULT_ALIGNMENT = 16;

/**
 * A lifetime. Ending it runs its cleanups, last first, frees all that it allocated, and makes every
 * segment of it `closed`.
 */
export class Arena {
  #isArena = true;

  /**
   * @internal
   * @param {ArenaState} state
   */
  constructor(state) {
    if (state?.isPlain === undefined) fail('argument', 'use runtime.arena, not new');
    /** @internal */
    this._state = state;
    /** @internal @type {any} */
    this._result = undefined;
    state.setArena(this);
  }

  /**
   * Whether a value was made here, and is no copy, proxy or heir of one.
   * @internal
   * @param {any} value
   * @returns {value is Arena}
   */
  static _is(value) {
    return typeof value === 'object' && value !== null && #isArena in value;
  }

  get name() {
    return this._state.name;
  }

  /** The most bytes that may be asked for between resets, or Infinity. */
  get budget() {
    return this._state.budget;
  }

  get isShared() {
    return this._state.shared;
  }

  get isAlive() {
    const { closed, life } = this._state;
    return !closed && (life?.isAlive ?? true);
  }

  /**
   * The bytes asked for since it was opened or reset; 0 once it is closed.
   * @returns {number}
   */
  get liveBytes() {
    return this._state.closed ? 0 : this._state.liveBytes;
  }

  /**
   * Zeroed memory.
   * @overload
   * @param {number} size
   * @param {number} [alignment] a power of two; 16 by default
   * @returns {Segment}
   */
  /**
   * Zeroed memory for values of a layout.
   * @overload
   * @param {{ byteLength: number, alignment: number }} layout
   * @param {number} [count] 1 by default
   * @returns {Segment}
   */
  /** @param {any} size @param {number} [alignment] */
  allocate(size, alignment) {
    return typeof size === 'object' && size?.alignment
      ? allocateArray(this._state, size, alignment)
      : allocate(this._state, size, alignment, true);
  }

  /**
   * Memory that holds whatever was there before.
   * @param {number} size
   * @param {number} [alignment]
   */
  allocateUnzeroed(size, alignment) {
    return allocate(this._state, size, alignment, false);
  }

  /**
   * Memory that holds a value of a layout.
   * @template {import('../layout/layout.js').Layout} L
   * @param {L} layout
   * @param {import('../layout/types.js').InputOf<L>} value
   * @returns {Segment}
   */
  allocateFrom(layout, value) {
    const plan = checkLayout(layout)._access.plan(this._state.instance.store, value);
    const segment = allocate(this._state, plan.size, layout.alignment, true);
    plan.store(segment, 0);
    return segment;
  }

  /**
   * A terminated string.
   * @param {string} text
   * @param {import('../text/encodings.js').Encoding} [encoding] UTF-8 by default
   * @returns {Segment}
   */
  allocateString(text, encoding) {
    const codec = codecOf(encoding);
    const segment = this.allocateUnzeroed(encodedLength(text, codec) + codec.unit, codec.unit);
    putString(segment, 0, segment._size, text, codec, codec.unit);
    return segment;
  }

  /**
   * A new segment, aligned to 16, with the bytes of `source`.
   * @param {Bytes} source
   */
  copyIn(source) {
    const state = this._state;
    const { instance } = state;
    // Another thread could close a shared arena under the copy, so that takes the way that holds it.
    const type = state.shared ? undefined : scalarOfArray(source);
    const size = type === undefined ? 0 : outsideArraySize(instance.store, source);
    if (type === undefined || size === 0)
      return copySegmentIn(state, rebase(instance.store, toSegment(source)));
    const to = state.allocate(size, DEFAULT_ALIGNMENT, false);
    copyArrayIn(instance.store, type, to._address, size, source);
    return to;
  }

  /**
   * A segment over memory that C handed out. The arena does not free it.
   * @param {number} address as C returned it: from 2 GiB up, that may be negative
   * @param {number} size
   */
  wrap(address, size) {
    checkSize(size, 'a size');
    if (!isAddress(address) || (address === 0 && size > 0))
      badArgument('an address', 'a pointer', address);
    const life = this._state.current();
    life.store.bytesTo(fromWasm(address) + size);
    return new Segment(life, fromWasm(address), size, false);
  }

  /**
   * Wraps memory, and frees it with `cleanup` when the lifetime ends. On failure it is still yours.
   * @param {number} address
   * @param {number} size
   * @param {(address: number) => void} cleanup
   */
  adopt(address, size, cleanup) {
    checkFunction(cleanup, 'a cleanup');
    const segment = this.wrap(address, size);
    this.defer(() => cleanup(segment._address));
    return segment;
  }

  /**
   * A heap segment with this arena's lifetime, which C may keep from one call to the next.
   * @param {Bytes} source
   */
  lend(source) {
    const state = this._state;
    const segment = toSegment(source);
    if (segment.isNative) badArgument('what is lent', 'a buffer or a heap segment', source);
    const life = state.current();
    if (state.shared) state.fail('unsupported');
    const { _address, _size, _readOnly, _life } = rebase(life.store, segment);
    if (_life.store.memory) return new Segment(life, _address, _size, _readOnly);
    return new Segment(state.backend.lend(state, segment), _address, _size, _readOnly);
  }

  /**
   * Runs `cleanup` when the lifetime ends. If it throws, the others still run and the memory is
   * still freed; then the call that ended the arena throws that.
   * @param {() => void} cleanup
   */
  defer(cleanup) {
    checkFunction(cleanup, 'a cleanup');
    this._state.defer(cleanup);
  }

  /**
   * Destroys a value when the lifetime ends: last first, and before the segments and callbacks
   * close. It gives the value back, and passes over null. On failure the value is still yours.
   * @template {Disposable | null} T
   * @overload
   * @param {T} value a handle, or anything else that `using` takes
   * @returns {T}
   */
  /**
   * @template T
   * @overload
   * @param {T} value
   * @param {(value: NonNullable<T>) => unknown} destroy
   * @returns {T}
   */
  /** @param {unknown} value @param {(value: any) => unknown} [destroy] */
  own(value, destroy) {
    own(this._state, value, destroy);
    return value;
  }

  /**
   * A function that C can call until the lifetime ends. If it throws, C gets `onThrow`, and the
   * bound call that led to it throws the exception once C has returned.
   * @template {readonly CallbackParameter[] | []} List
   * @template {CallbackResult} R
   * @template {CallbackOptions} [Options=CallbackOptions & { async?: false }]
   * @param {List} parameters
   * @param {R} result
   * @param {NoInfer<Handler<List, R, Options>>} handler
   * @param {Options} [options]
   * @returns {Callback}
   */
  callback(parameters, result, handler, options) {
    const state = this._state;
    const site = declareCallback(state.backend, parameters, result, handler, options);
    const life = state.current();
    return new Callback(life, openDeferred(site, state, handler, life));
  }

  /** Ends the lifetime now. During a borrow or a call it is `busy`, and nothing changes. */
  close() {
    end(this._state, CLOSE);
  }

  /** As close, but never busy: new access fails at once, and the last borrower frees. */
  retire() {
    end(this._state, RETIRE);
  }

  /** As close, but the arena lives on, with its chunks and its whole budget. Not if shared. */
  reset() {
    end(this._state, RESET);
  }

  /** @returns {string} */
  toString() {
    return printArena(this);
  }

  /** @internal */
  get [COPY]() {
    return SegmentError;
  }

  /** @internal */
  [INSPECT]() {
    return printArena(this);
  }

  /** Retires, unless it has ended. */
  [Symbol.dispose]() {
    this._end(false);
  }

  /**
   * @internal
   * @param {boolean} failed the arena's user has thrown, and that exception wins
   */
  _end(failed) {
    const { closed, shared, instance } = this._state;
    try {
      // It was opened at this depth, with room to end it.
      if (!closed) this._state.end(RETIRE);
    } catch (error) {
      // Another thread may close a shared arena at any moment.
      if (shared && /** @type {any} */ (error)?.code === 'closed') return;
      if (!failed) throw error;
      instance.report(error);
    }
  }
}

/** @type {(backend: ArenaState['backend'], name: string, budget: number, shared: boolean) => Arena} */
export function openArena(backend, name, budget, shared) {
  backend.instance.recovery.enter();
  const state = new ArenaState(backend, name, budget, shared);
  backend.open(state);
  const arena = new Arena(state);
  state.debug?.opened(arena, state);
  return arena;
}

/**
 * The Arena of a state: the same one each time, while anything refers to it.
 * @param {ArenaState} state
 */
export function arenaOf(state) {
  const { arena } = state;
  // Only debug mode may name WeakRef, which workerd can lack.
  return arena instanceof Arena ? arena : (arena?.deref() ?? new Arena(state));
}

/** @type {(state: ArenaState, size: number, alignment: number | undefined, zeroed: boolean) => Segment} */
function allocate(state, size, alignment = DEFAULT_ALIGNMENT, zeroed) {
  checkSize(size, 'a size');
  checkAlignment(alignment);
  return state.allocate(size, alignment, zeroed);
}

/** @type {(state: ArenaState, layout: { byteLength: number, alignment: number }, count?: number) => Segment} */
function allocateArray(state, { byteLength, alignment }, count = 1) {
  checkSize(count, 'a count');
  if (count > 1 && byteLength % alignment) {
    fail('layout', `elements of ${byteLength} bytes cannot all be aligned to ${alignment}`);
  }
  return allocate(state, Math.min(byteLength * count, Number.MAX_SAFE_INTEGER), alignment, true);
}

/** @type {(state: ArenaState, from: Segment) => Segment} */
function copySegmentIn(state, from) {
  checkAccess(from, 0, from._size, false);
  return holding(from, () => {
    const to = allocate(state, from._size, DEFAULT_ALIGNMENT, false);
    copy(to, 0, from);
    return to;
  });
}

/** @type {(state: ArenaState, ending: number) => void} */
function end(state, ending) {
  if (state.closed) state.fail('closed');
  state.instance.recovery.enter();
  state.end(ending);
}
