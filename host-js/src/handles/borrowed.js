// Handles for objects that C still owns. Users do not close these, so each object has just one
// handle under each root. Walking a tree repeatedly then needs no more handles than the tree has
// nodes.

import { fail } from '../base/errors.js';
import { lifeOfViews } from '../memory/life.js';
import { perInstance } from '../module/per-instance.js';
import { findPlace, Places, placesNear } from '../module/places.js';
import { HandleState } from './state.js';
import { handleTypeOf } from './type.js';
import { alsoWithin, liveWithin, rootOf } from './within.js';

/** @import { Life } from '../memory/life.js' */
/** @import { Owner } from './owner.js' */
/** @import { HandleType } from './type.js' */

/** The type of the states behind records and views. No declaration can have this name. */
const MEMORY = '';

/**
 * The handles that are within another object. One object may have very many, so they are stored
 * separately from the rest.
 */
const innerPlacesOf = /* @__PURE__ */ perInstance((instance) => new Places(instance));

/** For each root, the handles within it, by type and address. @type {WeakMap<Owner, Map<HandleType, Map<number, HandleState>>>} */
const members = /* @__PURE__ */ new WeakMap();

/** @type {(root: Owner, type: HandleType) => Map<number, HandleState>} */
function handlesIn(root, type) {
  const byType = members.get(root) ?? new Map();
  if (!byType.has(type)) members.set(root, byType.set(type, new Map()));
  return byType.get(type);
}

class BorrowedState extends HandleState {
  /** Whether its type has a `free`, but its declaration does not say who owns the object. */
  isUnclaimed = false;

  get label() {
    return this.type.name === MEMORY ? 'the block' : super.label;
  }

  checkCanFree() {
    if (!this.isUnclaimed || this.destructor !== null) return;
    fail(
      'unsupported',
      `${this.label} may be C's own, so closing it would free nothing; say which, with the note "-> owned" or "-> borrowed" (c.owned or c.borrowed)`,
    );
  }

  leaveTable() {
    if (this.root === this) return super.leaveTable();
    innerPlacesOf(this.instance).remove(this.place);
    handlesIn(this.root, this.type).delete(this.address);
  }

  /** @param {HandleState} [released] */
  retireAliases(released) {
    const { type, address } = this;
    if (released) {
      // The object may be shared, so close only the handles that were found higher in the same
      // tree.
      if (type.places.frees || otherReferenceTo(released)) return;
      for (let above = rootAbove(released); above; above = rootAbove(above))
        handlesIn(above, type).get(address)?.retire();
    } else {
      for (const places of [type.places, innerPlacesOf(this.instance)]) {
        for (const place of placesNear(places, address)) {
          const other = stateAt(place, type, address);
          if (other && other !== this && !other.isOwned) other.retire();
        }
      }
    }
  }
}

/** The root of what an owned handle was declared within. @param {Owner} owner */
function rootAbove({ parents }) {
  const [parent] = parents ?? [];
  return parent instanceof HandleState ? parent.root : undefined;
}

/**
 * The state behind a place, if the place is a handle of this object.
 * @type {(place: any, type: HandleType, address: number) => HandleState | undefined}
 */
function stateAt(place, type, address) {
  if (place.type !== type || place.address !== address) return undefined;
  return place instanceof HandleState ? place : place.state.deref();
}

/** @type {(type: HandleType, address: number, test: (state: HandleState) => boolean) => HandleState | undefined} */
function findState(type, address, test) {
  const place = findPlace(type.places, address, (it) => {
    const state = stateAt(it, type, address);
    return state && test(state);
  });
  return place ? stateAt(place, type, address) : undefined;
}

/**
 * Another owned handle of the same object, if there is one.
 * @param {HandleState} state
 */
export const otherReferenceTo = (state) =>
  findState(state.type, state.address, (it) => it.isOwned && it !== state);

/**
 * The state for a pointer that C still owns. If the object has an owned handle, this is its state.
 * @type {(type: HandleType, address: number, layout: HandleState['layout'], parent?: Owner, isUnclaimed?: boolean) => HandleState}
 */
export function borrow(type, address, layout, parent, isUnclaimed = false) {
  const owned = findState(type, address, (it) => it.isOwned);
  if (owned) return owned;
  const root = parent && rootOf(parent);
  const known =
    (root && handlesIn(root, type).get(address)) ??
    findState(type, address, (it) => it === (root ?? it));
  if (known) {
    known.layout ??= layout;
    return known;
  }
  const state = new BorrowedState(type, address, false, null, layout);
  state.isUnclaimed = isUnclaimed;
  if (root instanceof HandleState) /** @type {any} */ (root.place).weaken?.(state);
  (parent ? innerPlacesOf(type.instance) : type.places).add(state.place);
  if (parent && root) {
    state.root = root;
    handlesIn(root, type).set(address, state);
    liveWithin(state, parent);
  }
  return state;
}

/**
 * Like `borrow`, for a handle that is declared to live within the parent. If it was found earlier
 * through another parent, it now closes with either.
 * @type {(type: HandleType, address: number, layout: HandleState['layout'], parent: Owner) => HandleState}
 */
export function borrowWithin(type, address, layout, parent) {
  const state = borrow(type, address, layout, parent);
  if (!state.isOwned) alsoWithin(state, parent);
  return state;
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
