// What the members that are pointers share: buffers, strings and handles.

import { fail, show } from '../../base/errors.js';
import { refuse } from '../../layout/accessors.js';
import { pointer } from '../../layout/constructors.js';
import { segmentOf } from '../../memory/segment.js';
import { PointerCodec } from '../pointer-codec.js';
import { leafLayout } from './leaf.js';

/** @import { Layout, Leaf, Maker } from '../../layout/layout.js' */
/** @import { Segment } from '../../memory/segment.js' */
/** @import { Store } from '../../memory/store.js' */

/**
 * The module that a store's pointers point into.
 * @param {Store} store
 */
export const pointedInto = ({ instance }) =>
  instance ?? fail('unsupported', 'a heap segment has no memory for a pointer to point into');

/** @type {(name: string | undefined) => string} */
export const memberLabel = (name) => (name === undefined ? 'a member' : `member ${show(name)}`);

/**
 * Checks that what a member is assigned is an open segment in the module's memory.
 * @type {(home: Store, value: unknown, name: string | undefined, expected: string) => Segment}
 */
export function checkTargetSegment(home, value, name, expected) {
  const segment = segmentOf(value);
  if (segment?._life.store !== pointedInto(home).store) refuse(name, expected, value);
  segment._life.check();
  return segment;
}

/** @type {(kind: 'buffer' | 'string' | 'handle', leaf: Leaf, own: Partial<Maker>) => Layout} */
export const pointerMember = (kind, leaf, own) =>
  leafLayout(kind, pointer, { ...own, Codec: PointerCodec, leaf: { ...leaf, isPointer: true } });
