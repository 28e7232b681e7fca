// An index by page, for finding the items near an address without searching them all.

/** A page is small enough that few allocations share one, which keeps searches short. */
const PAGE = 4096;

/** @template T */
export class RangeIndex {
  /** @type {Map<number, Set<T>>} */
  #pages = new Map();

  /**
   * Returns the set for each page that a range or its end touches. The caller adds an item to all
   * of them, or searches them.
   * @type {(address: number, size: number) => Set<T>[]}
   */
  setsAt(address, size) {
    const sets = [];
    for (let page = Math.floor(address / PAGE); page * PAGE <= address + size; page++) {
      sets.push(this.#pages.get(page) ?? new Set());
      this.#pages.set(page, sets[sets.length - 1]);
    }
    return sets;
  }
}
