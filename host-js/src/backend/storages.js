// The buffers that C has been lent, and the numbers by which it reaches them.
//
// C's offsets have 32 bits, so it sees a larger buffer as several storages, each with a base of its
// own. C finds an overlap only within one storage, so parts that overlap must share a storage.

import { fail, show } from '../base/errors.js';
import { ADDRESS_LIMIT } from '../base/pointers.js';
import { isTooLargeToView } from '../memory/heap.js';
import { Numbered } from './numbered.js';

/** @import { Store } from '../memory/store.js' */

/** How far from its base a storage reaches. C keeps the largest size_t for an offset that is invalid. */
const REACH = ADDRESS_LIMIT - 2;
/** A new storage leaves this much before its first part, for later parts that overlap that one. */
const MARGIN = 2 ** 30;

/** @typedef {{ store: Store, loans: number, storages: Storage[] }} Lent one buffer */

class Storage {
  /** The number by which C refers to it. */
  number = 0;
  /** Where the parts that C has been given start and end. */
  start = Infinity;
  end = 0;

  /**
   * @param {Store} store
   * @param {number} buffer the number of that store's buffer
   * @param {number} base the byte of the buffer that is C's offset 0
   */
  constructor(store, buffer, base) {
    this.store = store;
    this.buffer = buffer;
    this.base = base;
    /** Whether another thread may change its bytes. */
    this.isShared = show(store.buffer) === 'SharedArrayBuffer';
    this.isWhole = !isTooLargeToView(store);
  }

  /** @type {(start: number, end: number) => boolean} */
  reaches(start, end) {
    return start >= this.base && end - this.base <= REACH;
  }

  /**
   * The bytes from its base, of which there are at least `count`. It throws if they have gone.
   * @param {number} count
   */
  bytesTo(count) {
    const { store, base } = this;
    return this.isWhole ? store.bytesTo(count) : new Uint8Array(store.buffer, base, count);
  }
}

/** Where a new storage for a part starts. It keeps the part's alignment. @type {(store: Store, start: number, end: number) => number} */
function baseFor(store, start, end) {
  if (!isTooLargeToView(store)) return 0;
  const base = Math.max(0, start - MARGIN, Math.min(start, end - REACH + 8));
  return base - (base % 8);
}

export class Storages {
  /** @type {Numbered<Lent>} */
  #buffers = new Numbered();
  /** @type {Map<ArrayBufferLike, number>} */
  #numbers = new Map();
  /** @type {Numbered<Storage>} */
  #storages = new Numbered();

  /** Begins a loan, and returns the number of its buffer. @param {Store} store */
  lend(store) {
    const number =
      this.#numbers.get(store.buffer) ?? this.#buffers.add({ store, loans: 0, storages: [] });
    this.#numbers.set(store.buffer, number);
    this.#buffers.get(number).loans++;
    return number;
  }

  /** @param {number} buffer what `lend` gave */
  release(buffer) {
    if (--this.#buffers.get(buffer).loans > 0) return;
    const { store, storages } = this.#buffers.take(buffer);
    this.#numbers.delete(store.buffer);
    for (const { number } of storages) this.#storages.take(number);
  }

  /** @param {number} number as C has it */
  storageOf(number) {
    return this.#storages.get(number);
  }

  /**
   * The storage through which C is given a part of a buffer.
   * @type {(buffer: number, start: number, end: number) => Storage}
   */
  storageFor(buffer, start, end) {
    const { store, storages } = this.#buffers.get(buffer);
    const [met, other] = storages.filter((it) => it.start < end && start < it.end);
    const storage =
      met ??
      storages.find((it) => it.reaches(start, end)) ??
      new Storage(store, buffer, baseFor(store, start, end));
    if (other || !storage.reaches(start, end)) {
      const what = met ? 'the parts of a buffer that overlap' : 'a segment';
      fail('unsupported', `${what} must lie within 4 GiB, which is as far as C in Wasm reaches`);
    }
    if (storage.number === 0) {
      storage.number = this.#storages.add(storage);
      storages.push(storage);
    }
    storage.start = Math.min(storage.start, start);
    storage.end = Math.max(storage.end, end);
    return storage;
  }
}
