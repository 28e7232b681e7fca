// Direct access to one region for a limited time.
//
// A view is never revoked, and a borrow checks at its release whether the view was detached.
// Revoking with `memory.grow(0)` would empty a foreign module's own HEAPU8, and cost up to 3 ms.

import { badArgument, checkOptions } from '../base/checks.js';
import { fail } from '../base/errors.js';
import { countOf, viewOf } from '../base/scalars.js';
import { checkAccess, checkAligned, describe } from './access.js';
import { move, newBytes } from './bulk.js';

/**
 * @typedef {object} BorrowOptions
 * @property {'read' | 'write' | 'readwrite'} [mode] By default readwrite, or read on a read-only
 *   segment. Write promises to replace every byte, and its copy starts zeroed.
 * @property {boolean} [copy] `true` demands a copy, which no growth of memory can detach. `false`
 *   demands the memory itself.
 */

const OPTIONS = { mode: 'string', copy: 'boolean' };

/**
 * A typed array over a segment, which holds its arena open until it is released.
 * @template {import('../base/scalars.js').TypedArray} T
 */
export class Borrow {
  /**
   * @internal
   * @param {import('./segment.js').Segment} segment
   * @param {import('../base/scalars.js').ArrayType<T>} Type
   * @param {BorrowOptions} [options]
   */
  constructor(segment, Type, options) {
    if (options !== undefined) checkOptions(options, OPTIONS);
    const { _life: life, _address: address, _size: size } = segment;
    const mode = options?.mode ?? (segment._readOnly ? 'read' : 'readwrite');
    if (mode !== 'readwrite' && mode !== 'read' && mode !== 'write') {
      badArgument('mode', 'read, write or readwrite', mode);
    }
    const count = countOf(Type, size);
    const bytes = checkAccess(segment, 0, size, mode !== 'read');
    checkAligned(segment, 0, Type.BYTES_PER_ELEMENT);
    life.owner?.instance.recovery.enter();
    const debug = life.owner?.instance.debug;
    const copy = (options?.copy ?? debug) ? newBytes(size) : null;

    /** @internal */
    this._segment = segment;
    /** @internal */
    this._writes = mode !== 'read';
    /** @internal */
    this._copy = copy;
    /** @internal */
    this._active = true;
    /** @internal @type {any} */
    this._result = undefined;
    /**
     * The elements. Do not keep it past the release.
     * @readonly
     */
    this.view = viewOf(Type, copy ? copy.buffer : life.store.buffer, copy ? 0 : address, count);

    debug?.checkBorrow(this);
    life.hold();
    if (copy && mode !== 'write') move(copy, 0, bytes, address, size);
    debug?.beginBorrow(this);
  }

  /** Whether `view` is a copy, which the release writes back. */
  get isCopy() {
    return this._copy !== null;
  }

  /**
   * Ends the borrow, whatever it throws: `detached` if the view lost its bytes meanwhile, and
   * `closed` the second time, or if the callback that was lent the segment has returned.
   */
  release() {
    if (!this._active) fail('closed', 'the borrow was released already');
    this._segment._life.owner?.instance.recovery.enter();
    this.#release();
  }

  #release() {
    this._active = false;
    const { _life: life, _address: address, _size: size } = this._segment;
    const copy = this._copy;
    try {
      // A hold cannot keep a callback's argument alive or stop C's free, so the memory may have
      // been reused.
      if ((!life.owner || life.owner.isFreed) && (this._writes || !copy)) life.check();
      if (size > 0 && this.view[0] === undefined && (this._writes || !copy)) {
        const advice = copy ? 'do not transfer it' : 'allocate first, or pass { copy: true }';
        fail('detached', `the view of ${describe(this._segment)} was detached in use; ${advice}`);
      }
      if (copy && this._writes) life.store.bytesTo(address + size).set(copy, address);
    } finally {
      try {
        life.owner?.instance.debug?.endBorrow(this);
      } finally {
        life.release();
      }
    }
  }

  /** Releases, unless that is done. */
  [Symbol.dispose]() {
    this._end(false);
  }

  /**
   * @internal
   * @param {boolean} failed the borrower has thrown, and its exception wins
   */
  _end(failed) {
    try {
      if (this._active) this.#release();
    } catch (error) {
      if (!failed) throw error;
      if (/** @type {any} */ (error)?.code !== 'detached') {
        this._segment._life.owner?.instance.report(error);
      }
    }
  }
}
