// What the members that are pointers share: buffers, strings and handles.

import { badMember } from '../base/checks.js';
import { show } from '../base/errors.js';
import { pointer } from '../layout/constructors.js';
import { segmentOf } from '../memory/recognise.js';
import { pointedInto } from '../module/instance.js';
import { leafLayout } from './leaf.js';

/** @import { Layout } from '../layout/layout.js' */
/** @import { Segment } from '../memory/segment.js' */
/** @import { Store } from '../memory/store.js' */

/** @type {(name: string | undefined) => string} */
export const memberLabel = (name) => (name === undefined ? 'a member' : `member ${show(name)}`);

/**
 * Checks that what a member is assigned is an open segment in the module's memory.
 * @type {(home: Store, value: unknown, name: string | undefined, expected: string) => Segment}
 */
export function checkTargetSegment(home, value, name, expected) {
  const segment = segmentOf(value);
  if (segment?._life.store !== pointedInto(home).store) badMember(name, expected, value);
  segment._life.check();
  return segment;
}

/**
 * The object that lends a struct's members to C, if the struct is the copy of an argument.
 * @type {(struct: Segment) => import('../calls/layouts.js').Lender | undefined}
 */
export function lenderOf({ _life }) {
  const owner = /** @type {any} */ (_life.owner);
  return owner?.lendMember && owner;
}

/** @type {(kind: 'buffer' | 'string' | 'handle' | 'function', leaf: import('./leaf.js').MemberLeaf) => Layout} */
export const pointerLeaf = (kind, leaf) =>
  leafLayout(kind, { ...leaf, stored: pointer, isPointer: true });
