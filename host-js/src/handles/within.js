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
