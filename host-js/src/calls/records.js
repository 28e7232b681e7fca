// c.record and c.view: memory that is used where it lies, and never copied.

import { HANDLE_STATE, RECORD_LAYOUT } from '../base/brands.js';
import { badArgument } from '../base/checks.js';
import { fail } from '../base/errors.js';
import { checkBounds } from '../memory/access.js';
import { Life, lifeOfViews } from '../memory/life.js';
import { segmentOf } from '../memory/recognise.js';
import { checkPlace, Segment } from '../memory/segment.js';
import { lastingLife } from '../module/segments.js';
import { checkArrayAt } from './arrays.js';
import { Argument } from './call.js';
import { NULLABLE, WRITES } from './flags.js';
import { addressIn } from './pointers.js';

/** @import { Layout } from '../layout/layout.js' */
/** @import { Call, Element } from './call.js' */

/** A layout in a few words: by C's name if it has one. @param {Layout} layout */
function nameOf(layout) {
  const text = layout._name ?? `${layout}`;
  return text.length > 100 ? `${text.slice(0, 96)} ...` : text;
}

/** @type {(call: Call, index: number, value: any, flags: number, layout: Layout) => number} */
export function takeRecord(call, index, value, flags, layout) {
  if (value === null && flags & NULLABLE) return 0;
  const argument = new Argument(call, index, value, flags);
  const segment = segmentOf(value);
  if (!segment?._life.store.memory) badArgument('it', 'a record in native memory', value);
  const address = addressIn(call.store, segment);
  segment._check((flags & WRITES) !== 0, 1);
  argument.hold(segment);
  const given = value[RECORD_LAYOUT];
  if (given && given !== layout && !given.equals(layout))
    fail('argument', `it must be a record of ${nameOf(layout)}, not of ${nameOf(given)}`);
  checkPlace(segment, layout, 0);
  checkBounds(segment, 0, layout._sizeAt(segment, 0));
  return address;
}

/**
 * The life of C's own memory: that of what it is within, or else one that never ends.
 * @type {(call: Call, within: any) => Life}
 */
function lifeWithin(call, within) {
  if (within instanceof Life) return within;
  const handle = within?.[HANDLE_STATE];
  if (handle) return lifeOfViews(handle);
  return segmentOf(within)?._life ?? lastingLife(call.site.instance);
}

/** @type {(call: Call, index: number, address: number, flags: number, layout: Layout, within?: unknown) => unknown} */
export function recordAt(call, index, address, flags, layout, within) {
  call.at = index;
  return address ? layout._recordAt(lifeWithin(call, within), address, !(flags & WRITES)) : null;
}

/** @type {(call: Call, index: number, address: number, flags: number, element: Element, count: number, within?: unknown) => Segment} */
export function viewAt(call, index, address, flags, { size, alignment }, count, within) {
  checkArrayAt(call, index, address, count * size, alignment);
  return new Segment(lifeWithin(call, within), address, count * size, !(flags & WRITES));
}
