// Adds the features that a user can reach from a struct's layout: declaring calls, and making
// paths. A program that never sees such a layout ships no code for either.

import { resolve } from '../layout/path.js';
import { GROUPS } from '../members/groups.js';
import { OBJECTS } from './kinds/objects.js';
import { structKind } from './kinds/struct.js';

/**
 * Every struct, union or sequence goes through this before a user sees it.
 * @type {<T>(layout: T) => T}
 */
export function published(layout) {
  GROUPS.resolve = resolve;
  GROUPS.lowering ??= { kind: structKind, objects: OBJECTS };
  return layout;
}
