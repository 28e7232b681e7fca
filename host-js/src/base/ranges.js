// Finding what lies near an address without looking at everything.

/** Few enough allocations share one for a search to be short. */
const PAGE = 4096;

/** @template T */
export class RangeIndex {
  /** @type {Map<number, Set<T>>} */
  #pages = new Map();

  /**
   * The set of each page that a range or its end touches. Add an item to them all, or look in them.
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
