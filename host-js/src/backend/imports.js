// What the core imports: JavaScript's buffers as its host, and news of cleanups, endings and faults.

import { move } from '../bulk.js';
import { fail } from '../errors.js';

const DETACHED = 14;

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
      heap = core.storages.get(storage).store.reach((offset >>> 0) + (size >>> 0));
    } catch {
      return DETACHED;
    }
    use(heap, offset >>> 0, address >>> 0, size >>> 0);
    return 0;
  };
  /** @param {number} end */
  const memory = (end) => core.machine.store.reach(end);

  const compareExchange = crossing((heap, offset, address, size) => {
    const { buffer } = memory(address + 16);
    const Type = /** @type {any} */ (size === 4 ? Uint32Array : BigUint64Array);
    const values = new Type(buffer, address, 16 / size);
    values[0] = Atomics.compareExchange(
      new Type(heap.buffer, offset, 1),
      0,
      values[0],
      values[8 / size],
    );
  });

  return {
    mseg_import_read: crossing((heap, offset, address, size) =>
      move(memory(address + size), address, heap, offset, size),
    ),
    mseg_import_write: crossing((heap, offset, address, size) =>
      move(heap, offset, memory(address + size), address, size),
    ),
    /** @type {(storage: number, offset: number, size: number, values: number) => number} */
    mseg_import_compare_exchange: (storage, offset, size, values) =>
      compareExchange(storage, offset, values, size),
    /** @param {number} number */
    mseg_import_cleanup: (number) => core.machine.runCleanup(core.cleanups.take(number)),
    /** @type {(record: number, ending: number) => number} */
    mseg_import_ending: (record, ending) => +core.ending(record >>> 0, ending),
    /** @type {(index: number, count: number) => never} */
    mseg_import_fault: (index, count) =>
      fail('bounds', `C used index ${index >>> 0} of a span of ${count >>> 0} elements`),
  };
}
