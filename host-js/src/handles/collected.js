// Handles that are freed when the garbage collector finds that they have been dropped.
//
// The collected object is the handle's state, which its Handle, its records and the handles within
// it all refer to. So the instance's places, and the handle's parent, must refer to that family
// only weakly.

import { HandleState } from './state.js';

/** @import { Place } from '../module/places.js' */
/** @import { Owner } from './owner.js' */

/** @type {FinalizationRegistry<WeakPlace> | undefined} */
let registry;

class WeakPlace {
  /** @type {Place | null} */ next = null;
  /** @type {Place | null} */ previous = this;
  /** @type {import('./kept.js').Kept | null} */
  kept = null;
  /** Makes an empty state of the same class, which is closed in place of the collected one. */
  #remake;
  /** @type {HandleState | undefined} */
  #remade;

  /** @param {HandleState} state */
  constructor(state) {
    const { type, address, isOwned, free, parents, constructor: State } = state;
    // The parents of an owned handle must outlive its destructor. Any other handle's parents belong
    // to its family.
    const above = isOwned
      ? { parents }
      : { root: new HandleState(type, 0, false, null, undefined) };
    this.#remake = remaker(State, [type, address, isOwned, free], above);
    this.type = type;
    this.address = address;
    this.state = new WeakRef(state);
    registry ??= new FinalizationRegistry((place) => place.current().retire());
    registry.register(state, this);
    state.place = this;
  }

  /** Makes the place of a handle that lives within this one weak too. @param {HandleState} child */
  weaken(child) {
    return new WeakPlace(child);
  }

  /** Makes a parent refer to this place instead of the state. @param {Owner} parent */
  weakenIn(parent) {
    const state = this.current();
    if (!state.isOwned || !parent.children?.delete(state)) return;
    if (!(parent.children instanceof WeakChildren))
      parent.children = new WeakChildren(parent.children);
    /** @type {WeakChildren} */ (parent.children).add(this);
  }

  /** @param {string} how */
  freed(how) {
    this.current().freed(how);
  }

  /** @returns {HandleState} */
  current() {
    const { kept, previous } = this;
    const state = this.state.deref();
    if (state) return state;
    this.#remade ??= Object.assign(this.#remake(), {
      place: this,
      kept,
      isGone: previous === this,
    });
    return this.#remade;
  }
}

/**
 * This is a separate function so that its closure does not capture the state.
 * @type {(State: any, parts: unknown[], fields: object) => () => HandleState}
 */
const remaker = (State, parts, fields) => () => Object.assign(new State(...parts), fields);

/** The children of an owner, some of which may be collected. @extends {Set<any>} */
class WeakChildren extends Set {
  /** @param {any} child */
  delete(child) {
    return super.delete(child) || super.delete(child.place);
  }

  /** @returns {any} */
  *[Symbol.iterator]() {
    for (const child of this.values()) yield child instanceof WeakPlace ? child.current() : child;
  }
}

/** @param {HandleState} state an owned one that has just been made */
export function makeCollected(state) {
  state.leaveTable();
  // The place shares this set, and so also has the parents that the handle gains later.
  state.parents ??= new Set();
  const place = new WeakPlace(state);
  state.type.places.add(place);
  for (const parent of state.parents) place.weakenIn(parent);
  // Debug mode would report it as a leak.
  state.instance.debug?.handleEnded(state);
}
