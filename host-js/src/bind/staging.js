// Bytes outside the module, where structs are put together before its memory is touched.

import { newBytes } from '../memory/bulk.js';

/** @import { Store } from '../memory/store.js' */

/** Together these bound what is kept between calls, for all runtimes. */
const SIZE = 16 * 1024;
const MOST_SPARES = 4;

/** Up to this size, a loop costs less than making a view to copy from (bench: calls/structs). */
const LOOP_LIMIT = 128;

/** @type {Staging[]} */
const spares = [];

export class Staging {
  /** @param {number} size */
  constructor(size) {
    this.bytes = newBytes(size);
    this.buffer = this.bytes.buffer;
    this.data = new DataView(this.buffer);
  }

  /**
   * Room for `size` bytes, which hold anything.
   * @param {number} size
   */
  static take(size) {
    return size > SIZE ? new Staging(size) : (spares.pop() ?? new Staging(SIZE));
  }

  /**
   * Room for `size` bytes, all zero, so that C finds no old data in padding.
   * @param {number} size
   */
  static takeZeroed(size) {
    const staging = Staging.take(size);
    if (size > LOOP_LIMIT) staging.bytes.fill(0, 0, size);
    else for (let i = 0; i < size; i += 4) staging.data.setInt32(i, 0);
    return staging;
  }

  giveBack() {
    if (this.bytes.length === SIZE && spares.length < MOST_SPARES) spares.push(this);
  }

  /** @type {(store: Store, address: number, size: number) => void} */
  copyTo(store, address, size) {
    if (size > LOOP_LIMIT || size % 4 !== 0) {
      store.bytesTo(address + size).set(new Uint8Array(this.buffer, 0, size), address);
      return;
    }
    const to = store.dataTo(address + size);
    for (let i = 0; i < size; i += 4) to.setInt32(address + i, this.data.getInt32(i, true), true);
  }
}
