// Handles for objects that stay C's.

import { HandleState, liveWithin, rootOf } from './state.js';

/** @import { Handle } from './handle.js' */
/** @import { Owner } from './owner.js' */
/** @import { HandleTable } from './table.js' */

/**
 * The handles within each root that are not owned. Nobody closes those, so each object has one, and
 * walking a tree for ever takes no more memory than the tree has nodes.
 * @type {WeakMap<Owner, Map<number, HandleState>>}
 */
const borrowed = /* @__PURE__ */ new WeakMap();

/** @param {Owner} root */
function borrowedIn(root) {
  const known = borrowed.get(root) ?? new Map();
  borrowed.set(root, known);
  return known;
}

/**
 * The handle for a pointer that stays C's.
 * @type {(table: HandleTable, address: number, layout: HandleState['layout'], parent?: Owner) => Handle}
 */
export function borrowHandle(table, address, layout, parent) {
  const siblings = parent && borrowedIn(rootOf(parent));
  const known = table.find(address) ?? siblings?.get(table.keyOf(address));
  if (known) return known.handle;
  const state = new HandleState(table, address, false, null, layout);
  siblings?.set(table.keyOf(address), state);
  state.siblings = siblings ?? null;
  if (parent) liveWithin(state, parent);
  return state.handle;
}
