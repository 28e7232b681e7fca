// Finding an arena's state from the cell that C names it by.

/** @import { ArenaState } from '../arena/state.js' */

/**
 * C gives a closed arena's cell to the next one, so a run of scopes uses one cell. Its entry is
 * kept at hand, since a Map would add a third to the cost of each (bench: calls/scope).
 */
export class WatchedArenas {
  /** @type {Map<number, ArenaState | undefined>} */
  #others = new Map();
  #cell = 0;
  /** @type {ArenaState | undefined} */
  #state = undefined;

  /** @param {number} cell */
  get(cell) {
    return cell === this.#cell ? this.#state : this.#others.get(cell);
  }

  /** @type {(cell: number, state: ArenaState | undefined) => void} */
  set(cell, state) {
    if (cell !== this.#cell) {
      // Cells are reused, and a deletion would make the Map rehash every few arenas.
      this.#others.set(this.#cell, this.#state).set(cell, undefined);
      this.#cell = cell;
    }
    this.#state = state;
  }
}
