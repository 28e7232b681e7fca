// Handles for objects that C names by an id: an integer or a struct, passed by value. An id has no
// address, so each type keeps its own table.

import { fail } from '../base/errors.js';
import { perInstance } from '../module/per-instance.js';
import { HandleState } from './state.js';
import { liveWithin } from './within.js';

/** @import { Instance } from '../module/instance.js' */
/** @import { Owner } from './owner.js' */

/** @typedef {import('./type.js').HandleType & { places: IdTable }} IdType */

/** @type {(id: any) => unknown} */
const keyOf = (id) => (typeof id === 'object' ? `${Object.values(id).map(keyOf)}` : id);

/** @type {<T>(id: T) => T} */
function frozen(id) {
  if (typeof id === 'object' && id) Object.values(id).forEach(frozen);
  return Object.freeze(id);
}

/** The open handles of one type. This replaces the instance's places, which hold only addresses. */
class IdTable {
  /** @type {Map<unknown, Set<IdState>>} */
  #byKey = new Map();

  /** The handles of one id, oldest first. @param {unknown} key */
  statesOf(key) {
    return [...(this.#byKey.get(key) ?? [])];
  }

  /** @param {IdState} state */
  add(state) {
    this.#byKey.set(state.key, (this.#byKey.get(state.key) ?? new Set()).add(state));
  }

  /** @param {IdState} state */
  remove(state) {
    const others = this.#byKey.get(state.key);
    others?.delete(state);
    if (others?.size === 0) this.#byKey.delete(state.key);
    else if (state.isOwned && !this.statesOf(state.key).some(({ isOwned }) => isOwned))
      for (const other of this.statesOf(state.key)) other.freed('was destroyed');
  }

  firstNear() {
    return null;
  }
}

export class IdState extends HandleState {
  /** Whether its type has a `free`, but its declaration does not say who owns the object. */
  isUnclaimed = false;

  /**
   * @param {IdType} type
   * @param {unknown} id
   * @param {boolean} isOwned
   * @param {Function | null} free which takes the id
   */
  constructor(type, id, isOwned, free) {
    super(type, 0, isOwned, free && (() => free(id)), undefined);
    this.id = frozen(id);
    this.key = keyOf(id);
    this.table = /** @type {IdTable} */ (type.places);
    this.table.add(this);
  }

  get handle() {
    return Object.assign(super.handle, { id: this.id });
  }

  /** @param {unknown} id */
  isId(id) {
    return keyOf(id) === this.key;
  }

  /**
   * The call that returned this id has failed, so the id may be invalid, or belong to another
   * object.
   */
  abandon() {
    this.isOwned = false;
    this.free = null;
  }

  checkCanFree() {
    super.checkCanFree();
    if (this.isUnclaimed && this.destructor === null)
      fail(
        'unsupported',
        `${this.label} may be C's own; say whose it is, with the note "-> owned" or "-> borrowed" (c.owned or c.borrowed)`,
      );
  }

  retireAliases() {
    for (const other of this.table.statesOf(this.key))
      if (other !== this && !this.isOwned && !other.isOwned) other.retire();
  }
}

/** @type {(instance: Instance) => Map<string, IdType>} */
const typesOf = /* @__PURE__ */ perInstance(() => new Map());

/** @type {(instance: Instance, name: string) => IdType} */
export function idTypeOf(instance, name) {
  const types = typesOf(instance);
  if (!types.has(name))
    types.set(name, { instance, name, places: /** @type {any} */ (new IdTable()) });
  return /** @type {IdType} */ (types.get(name));
}

/**
 * The state for an id that C still owns. If the id has an open handle, this is its state.
 * @type {(type: IdType, id: unknown, parent?: Owner, isUnclaimed?: boolean) => IdState}
 */
export function borrowId(type, id, parent, isUnclaimed = false) {
  const open = /** @type {IdTable} */ (type.places)
    .statesOf(keyOf(id))
    .filter(({ ended }) => !ended);
  const known = open.find(({ isOwned }) => isOwned) ?? open[0];
  if (known) return known;
  const state = Object.assign(new IdState(type, id, false, null), { isUnclaimed });
  if (parent) liveWithin(state, parent);
  return state;
}
