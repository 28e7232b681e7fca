// The core's imports: access to JavaScript's buffers, and notifications of cleanups, endings, frees
// and faults.

import { fail } from '../base/errors.js';
import { fromWasm } from '../base/pointers.js';
import { move } from '../memory/bulk.js';
import { runCleanup } from '../module/postponed.js';

const DETACHED = 14;

/**
 * For a single value, a loop costs less than making a view does (bench: reader).
 * @type {typeof move}
 */
function cross(to, at, from, start, size) {
  if (size > 8) move(to, at, from, start, size);
  else for (let i = 0; i < size; i++) to[at + i] = from[start + i];
}

/** @param {import('./core.js').Core} core */
export function coreImports(core) {
  /**
   * A failure becomes a status, since an exception would skip C's own clean-up.
   * @type {(use: (heap: Uint8Array, offset: number, address: number, size: number) => void) =>
   *   (storage: number, offset: number, address: number, size: number) => number}
   */
  const crossing = (use) => (storage, offset, address, size) => {
    let heap;
    try {
      heap = core.storages.storageOf(storage).bytesTo(fromWasm(offset) + fromWasm(size));
    } catch {
      return DETACHED;
    }
    use(heap, fromWasm(offset), fromWasm(address), fromWasm(size));
    return 0;
  };
  /** @param {number} end */
  const memory = (end) => core.instance.store.bytesTo(end);

  const compareExchange = crossing((heap, offset, address, size) => {
    const { buffer } = memory(address + 16);
    const Type = /** @type {any} */ (size === 4 ? Uint32Array : BigUint64Array);
    const values = new Type(buffer, address, 16 / size);
    values[0] = Atomics.compareExchange(
      new Type(heap.buffer, heap.byteOffset + offset, 1),
      0,
      values[0],
      values[8 / size],
    );
  });

  return {
    mseg_import_read: crossing((heap, offset, address, size) =>
      cross(memory(address + size), address, heap, offset, size),
    ),
    mseg_import_write: crossing((heap, offset, address, size) =>
      cross(heap, offset, memory(address + size), address, size),
    ),
    /** @type {(storage: number, offset: number, size: number, values: number) => number} */
    mseg_import_compare_exchange: (storage, offset, size, values) =>
      compareExchange(storage, offset, values, size),
    /** @param {number} number */
    mseg_import_cleanup: (number) => runCleanup(core.instance, core.cleanups.take(number)),
    /** @type {(cell: number, ending: number) => number} */
    mseg_import_ending: (cell, ending) => +core.ending(fromWasm(cell), ending),
    /** @param {number} address */
    mseg_import_freed: (address) =>
      /** @type {any} */ (core.instance.parts).frees.listener(address),
    /** @type {(index: number, count: number) => never} */
    mseg_import_fault: (index, count) =>
      fail('bounds', `C used index ${fromWasm(index)} of a span of ${fromWasm(count)} elements`),
  };
}
