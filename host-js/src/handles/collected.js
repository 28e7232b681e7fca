// Handles that are freed when the garbage collector finds them dropped.
//
// What is collected is a handle's state, which its Handle, its records and the handles within it all
// refer to. So the instance's places refer to such a family only weakly.

import { HandleState } from './state.js';

/** @import { Kept } from './kept.js' */

/** @type {FinalizationRegistry<WeakPlace> | undefined} */
let registry;

class WeakPlace {
  /** @type {import('../module/places.js').Place | null} */
  next = null;
  /** @type {import('../module/places.js').Place | null} */
  previous = null;
  /** @type {Kept | null} */
  kept = null;

  /** @param {HandleState} state */
  constructor(state) {
    this.type = state.type;
    this.address = state.address;
    /** What frees the object. It is null for a handle that is not owned. */
    this.free = state.free;
    /** These must outlive its destructor. */
    this.parents = state.isOwned ? state.parents : null;
    this.state = new WeakRef(state);
    registry ??= new FinalizationRegistry((place) => place.collected());
    registry.register(state, this);
    state.place = this;
  }

  /** Makes the place of a handle that lives within this one weak too. @param {HandleState} child */
  weaken(child) {
    return new WeakPlace(child);
  }

  /** @param {string} how */
  freed(how) {
    (this.state.deref() ?? this.#revive()).freed(how);
  }

  collected() {
    if (this.previous !== this) this.#revive().retire();
  }

  /** A state in place of the one that was collected, to end as that would have. */
  #revive() {
    const state = new HandleState(
      this.type,
      this.address,
      this.free !== null,
      this.free,
      undefined,
    );
    state.place = this;
    state.kept = this.kept;
    return state;
  }
}

/** @param {HandleState} state an owned one that has just been made */
export function makeCollected(state) {
  const { places } = state.type;
  places.remove(state);
  places.add(new WeakPlace(state));
  // Debug mode would report it as a leak.
  state.instance.debug?.handleEnded(state);
}
