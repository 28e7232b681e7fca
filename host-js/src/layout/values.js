// Reading and writing the value that a layout describes.

import { checkAligned, checkBounds, reach } from '../access.js';
import { badArgument, fail, show } from '../errors.js';
import { Segment } from '../segment.js';
import { refuse, toNumber } from './accessors.js';
import { checkLayout } from './layout.js';
import { segmentOf } from './record.js';

/** @import { Layout } from './layout.js' */

/** @param {unknown} segment @returns {Segment} */
export function checkSegment(segment) {
  return segment instanceof Segment ? segment : badArgument('a segment', 'a Segment', segment);
}

/**
 * Checks that the whole layout fits at `offset`, and is aligned there.
 * @param {Segment} segment
 * @param {Layout} layout
 * @param {number} offset
 */
export function checkPlace(segment, layout, offset) {
  checkBounds(checkSegment(segment), offset, checkLayout(layout).byteLength);
  checkAligned(segment, offset, layout.alignment);
}

/**
 * @param {Segment} segment
 * @param {Layout} layout
 * @param {number} offset
 * @returns {any}
 */
export function read(segment, layout, offset) {
  if (layout.array) return layout._access.get.call(segment, offset);
  segment._life.check();
  const inner = /** @type {any} */ (layout.inner);
  if (layout.kind === 'sequence') {
    const items = [];
    for (let i = 0; i < layout.count; i++) {
      items.push(read(segment, inner, offset + i * inner.byteLength));
    }
    return items;
  }
  // The copy has every name as its own key already, so even `__proto__` is simply assigned.
  const value = inner && { ...inner };
  for (const field of layout._fields)
    value[field.name] = read(segment, field.layout, offset + field.offset);
  return value;
}

/**
 * Checks a value, and lists the stores that write it as setter, offset, number, setter, ...
 * @param {any[]} stores
 * @param {Segment} segment
 * @param {Layout} layout
 * @param {number} offset
 * @param {any} value
 * @param {string} [name]
 */
function plan(stores, segment, layout, offset, value, name) {
  const inner = /** @type {any} */ (layout.inner);
  if (layout.array) {
    const { store, encode } = layout._access;
    stores.push(store, offset, encode(toNumber(segment, layout, value, name)));
  } else if (layout.kind === 'sequence') {
    if (value?.length !== layout.count) refuse(name, `an array of ${layout.count}`, value);
    const items = segmentOf(value) ? [...value] : value;
    for (let i = 0; i < layout.count; i++) {
      plan(stores, segment, inner, offset + i * inner.byteLength, items[i], name);
    }
  } else if (inner) {
    if (typeof value !== 'object' || !value) refuse(name, 'an object', value);
    const fields = layout._fields;
    let written = 0;
    for (let i = 0; i < fields.length; i++) {
      const { name: key, offset: start, layout: part } = fields[i];
      const end = start + part.byteLength;
      // Of members that share bytes, as a union's do, exactly one is given.
      if (start < written || (i + 1 < fields.length && fields[i + 1].offset < end)) {
        if (!Object.hasOwn(value, key)) continue;
        if (start < written)
          fail('argument', `member ${show(key)} overlaps another; give only one`);
      }
      written = end;
      plan(stores, segment, part, offset + start, value[key], key);
    }
  }
}

/**
 * Writes all of a value or none of it. Padding and unnamed members keep their bytes.
 * @param {Segment} segment
 * @param {Layout} layout
 * @param {number} offset
 * @param {unknown} value
 * @returns {void}
 */
export function write(segment, layout, offset, value) {
  if (layout.array) return layout._access.set.call(segment, offset, value);
  /** @type {any[]} */
  const stores = [];
  plan(stores, segment, layout, offset, value);
  // Checked after the plan, which runs the value's getters, and held so that no store can fail.
  reach(segment, offset, layout.byteLength, true);
  segment._life.hold();
  try {
    for (let i = 0; i < stores.length; i += 3)
      stores[i].call(segment, stores[i + 1], stores[i + 2]);
  } finally {
    segment._life.release();
  }
}
