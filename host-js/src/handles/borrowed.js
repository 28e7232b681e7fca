// Handles for objects that stay C's. Nobody closes those, so an object has one within each root, and
// walking a tree for ever takes no more memory than the tree has nodes.

import { fail } from '../base/errors.js';
import { lifeOfViews } from '../memory/life.js';
import { findPlace } from '../module/places.js';
import { HandleState } from './state.js';
import { handleTypeOf } from './type.js';
import { liveWithin, rootOf } from './within.js';

/** @import { Life } from '../memory/life.js' */
/** @import { Owner } from './owner.js' */
/** @import { HandleType } from './type.js' */

/** The type of the states behind records and views. No declaration can have this name. */
const MEMORY = '';

class BorrowedState extends HandleState {
  /** Whether its type has a free, and its declaration does not say whose the object is. */
  isUnclaimed = false;

  get label() {
    return this.type.name === MEMORY ? "C's memory" : super.label;
  }

  checkCanFree() {
    if (!this.isUnclaimed || this.destructor !== null) return;
    fail(
      'unsupported',
      `${this.label} may be C's own, so closing it would free nothing; say which, with the note "-> owned" or "-> borrowed" (c.owned or c.borrowed)`,
    );
  }

  /** @param {HandleState} [released] */
  retireAliases(released) {
    if (released && (this.type.places.frees || otherReferenceTo(released))) return;
    for (const place of this.type.places.near(this.address)) {
      const other = stateAt(place, this.type, this.address);
      if (other && other !== this && !other.isOwned) other.retire();
    }
  }
}

/**
 * The state that a place stands for, if that is a handle of this object.
 * @type {(place: any, type: HandleType, address: number) => HandleState | undefined}
 */
function stateAt(place, type, address) {
  if (place.type !== type || place.address !== address) return undefined;
  return place instanceof HandleState ? place : place.state.deref();
}

/**
 * Another owned handle of the same object, if there is one.
 * @param {HandleState} state
 */
export function otherReferenceTo(state) {
  const { type, address } = state;
  const place = findPlace(
    type.places,
    address,
    (it) => it !== state.place && stateAt(it, type, address)?.isOwned,
  );
  return place ? stateAt(place, type, address) : undefined;
}

/**
 * The state for a pointer that stays C's: that of an owned handle of the object, if there is one.
 * @type {(type: HandleType, address: number, layout: HandleState['layout'], parent?: Owner, isUnclaimed?: boolean) => HandleState}
 */
export function borrow(type, address, layout, parent, isUnclaimed = false) {
  const root = parent && rootOf(parent);
  /** @type {HandleState | undefined} */
  let known;
  findPlace(type.places, address, (place) => {
    const state = stateAt(place, type, address);
    if (state?.isOwned || (state && state.root === (root ?? state))) known = state;
    return known?.isOwned;
  });
  if (known) {
    if (!known.isOwned) known.layout ??= layout;
    return known;
  }
  const state = new BorrowedState(type, address, false, null, layout);
  state.isUnclaimed = isUnclaimed;
  if (root) state.root = root;
  if (parent) liveWithin(state, parent);
  if (root instanceof HandleState) /** @type {any} */ (root.place).weaken?.(state);
  type.places.add(state.place);
  return state;
}

/** The ancestor that each owner was last found to have. @type {WeakMap<Owner, Owner>} */
const lastAncestors = /* @__PURE__ */ new WeakMap();

/**
 * A list of siblings that each live within the one before asks this of each, so the answer is kept.
 * @type {(owner: Owner | undefined, ancestor: Owner) => boolean}
 */
export function isWithin(owner, ancestor) {
  if (!owner || !ancestor.children?.size) return owner === ancestor;
  const above = new Set([owner]);
  for (const next of above) {
    if (next === ancestor || lastAncestors.get(next) === ancestor) {
      lastAncestors.set(owner, ancestor);
      return true;
    }
    for (const parent of next.parents ?? []) above.add(parent);
  }
  return false;
}

/**
 * As `borrow`, for one that is declared to live within the parent. If it was found before, through
 * something else, it now ends with either.
 * @type {(type: HandleType, address: number, layout: HandleState['layout'], parent: Owner) => HandleState}
 */
export function borrowWithin(type, address, layout, parent) {
  const state = borrow(type, address, layout, parent);
  if (!state.isOwned) alsoWithin(state, parent);
  return state;
}

/** @type {(state: HandleState, parent: Owner) => void} */
export function alsoWithin(state, parent) {
  // A node's own parent may be declared within it, but cannot end before it.
  if (!state.parents?.has(parent) && !isWithin(parent, state)) liveWithin(state, parent);
}

/**
 * The life of memory that ends with a parent, or when C frees that address.
 * @type {(parent: Owner, home: Life, address: number) => Life}
 */
export function lifeWithin(parent, home, address) {
  const type = handleTypeOf(parent.instance, MEMORY);
  const life = lifeOfViews(borrowWithin(type, address - (address % 8), undefined, parent));
  if (life.home === life) Object.assign(life, { home, ref: home.ref });
  return life;
}
