// c.record and c.view: memory that is used in place, and never copied.

import { RECORD_LAYOUT } from '../base/brands.js';
import { badArgument } from '../base/checks.js';
import { fail } from '../base/errors.js';
import { checkBounds } from '../memory/access.js';
import { segmentOf } from '../memory/recognise.js';
import { checkPlace, Segment } from '../memory/segment.js';
import { placesOf } from '../module/places.js';
import { CMemory, lifeAt } from '../module/segments.js';
import { checkArrayAt } from './arrays.js';
import { Argument } from './call.js';
import { NULLABLE, WRITES } from './flags.js';
import { addressIn } from './pointers.js';

/** @import { Life } from '../memory/life.js' */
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
 * Returns the life of C's memory, given the address whose block it must end with.
 * @typedef {(call: Call, address: number, parent: any) => Life} Home
 */

/** The home of memory that has no parent. @type {Home} */
const alone = (call, address) => lifeAt(call.site.instance, address);

/**
 * The home of memory that is lent to a callback. The handler may have C free it.
 * @type {Home}
 */
export function lent({ site: { instance } }, address, life) {
  if (!instance.parts.frees) return life;
  const memory = new CMemory(instance, address);
  // Like the rest of the loan, it has no holder that could keep it.
  Object.assign(memory.life, { owner: null, home: life, ref: null });
  life.watched ??= [];
  life.watched.push(memory);
  placesOf(instance).add(memory);
  return memory.life;
}

/**
 * Returns a segment over a result, if that lies in an argument: see results.js.
 * @typedef {(call: Call, address: number, size: number | undefined, readOnly: boolean) => Segment | undefined} Lookup
 */

/** @type {(call: Call, index: number, address: number, flags: number, layout: Layout, home?: Home, parent?: unknown, lookUp?: Lookup) => unknown} */
export function recordAt(call, index, address, flags, layout, home = alone, parent, lookUp) {
  if (address === 0) return null;
  call.at = index;
  const readOnly = !(flags & WRITES);
  const part = lookUp?.(call, address, layout._flexible ? undefined : layout.byteLength, readOnly);
  if (part) return layout._recordAt(part._life, part._address, part._readOnly);
  return layout._recordAt(home(call, address, parent), address, readOnly);
}

/** @type {(call: Call, index: number, address: number, flags: number, element: Element, count: number, home?: Home, parent?: unknown, lookUp?: Lookup) => Segment} */
export function viewAt(call, index, address, flags, element, count, home = alone, parent, lookUp) {
  const size = count * element.size;
  const readOnly = !(flags & WRITES);
  checkArrayAt(call, index, address, size, element.alignment);
  return (
    lookUp?.(call, address, size, readOnly) ??
    new Segment(home(call, lastByteOf(address, size), parent), address, size, readOnly)
  );
}

/**
 * A view is tied to its last byte, which is released whether C frees the block or only shortens it.
 * @type {(address: number, size: number) => number}
 */
export const lastByteOf = (address, size) => address + Math.max(size - 1, 0);
