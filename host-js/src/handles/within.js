// Handles that end with something else.

import { adopt } from './owner.js';
import { HandleState } from './state.js';

/** @import { Owner } from './owner.js' */

/** @type {(owner: Owner) => Owner} */
export const rootOf = (owner) => (owner instanceof HandleState ? owner.root : owner);

/** @type {(state: HandleState, parent: Owner) => void} */
export function liveWithin(state, parent) {
  adopt(parent, state);
  if (parent instanceof HandleState && parent.ended) state.end(parent.ended);
}

/** The ancestor that each owner was last found to have. @type {WeakMap<Owner, Owner>} */
const lastAncestors = /* @__PURE__ */ new WeakMap();

/**
 * In a list where each sibling lives within the previous one, every node asks this, so the answer
 * is cached.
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

/** @type {(state: HandleState, parent: Owner) => void} */
export function alsoWithin(state, parent) {
  // A node's own parent may be declared within it, but cannot end before it.
  if (!state.parents?.has(parent) && !isWithin(parent, state)) liveWithin(state, parent);
}
