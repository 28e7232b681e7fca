// Live views: objects whose every property access is a checked access to memory.

import { checkLayout, INSPECT, RECORD_LAYOUT, RECORD_SEGMENT } from '../base/brands.js';
import { checkSize } from '../base/checks.js';
import { CODES, COPY, fail } from '../base/errors.js';
import { checkAligned } from '../memory/access.js';
import { checkPlace, Segment } from '../memory/segment.js';
import { checkIndex } from './path.js';
import { read } from './values.js';

/** @import { Layout } from './layout.js' */

/** @typedef {{ [RECORD_SEGMENT]: Segment, [key: string | symbol]: any }} Live */

/** @type {WeakMap<Layout, Live>} */
const prototypes = /* @__PURE__ */ new WeakMap();

/** @param {Layout} pointer */
function targetOf({ kind, inner }) {
  if (kind !== 'pointer' || !inner) fail('argument', 'only a c.pointer.to(layout) can be followed');
  return checkLayout(typeof inner === 'function' ? inner() : inner);
}

/**
 * @param {Segment} segment
 * @param {Layout} pointer
 * @param {number} offset
 * @param {number} count
 */
export function follow(segment, pointer, offset, count) {
  checkPlace(segment, pointer, offset);
  const { byteLength, alignment } = targetOf(pointer);
  const { store } = segment._life;
  if (count !== Infinity) checkSize(count, 'a count');
  if (!store.memory)
    fail('unsupported', 'a heap segment has no memory for a pointer to point into');
  const address = read(segment, pointer, offset);
  if (!address) return null;
  const rest = Math.max(0, store.memory.buffer.byteLength - address);
  const size = count === Infinity ? rest : byteLength * count;
  store.bytesTo(address + size);
  const target = new Segment(segment._life, address, size, segment._readOnly);
  checkAligned(target, 0, alignment);
  return target;
}

/**
 * What a record gives for a member or an element: a value, or another record.
 * @param {Layout} layout
 * @returns {(this: Segment, offset: number) => unknown}
 */
function getterOf(layout) {
  if (!layout.inner) return layout._access.get;
  return function (offset) {
    if (!layout.array) return recordOf(this.asSlice(offset, layout.byteLength), layout);
    const target = follow(this, layout, offset, 1);
    return target && recordOf(target, targetOf(layout));
  };
}

/**
 * `length`, `get(index)` and iteration over `item`.
 * @template T
 * @param {number} length
 * @param {(this: any, index: number) => T} item
 * @returns {import('./types.js').Elements<T>}
 */
export const indexed = (length, item) => ({
  length,
  get(index) {
    return item.call(this, checkIndex(index, length));
  },
  *[Symbol.iterator]() {
    for (let i = 0; i < length; i++) yield item.call(this, i);
  },
});

/**
 * Gives the records of a struct or a union a property for each member.
 * @type {(prototype: object, layout: Layout) => void}
 */
export function defineMembers(prototype, layout) {
  for (const { name, offset, layout: part } of layout._fields) {
    const get = getterOf(part);
    const { set } = part._access;
    Object.defineProperty(prototype, name, {
      enumerable: true,
      /** @this {Live} */
      get() {
        return get.call(this[RECORD_SEGMENT], offset);
      },
      /** @this {Live} */
      set(value) {
        set.call(this[RECORD_SEGMENT], offset, value);
      },
    });
  }
}

/** @param {Layout} layout */
function prototypeOf(layout) {
  /** @type {any} */
  const prototype = {
    [COPY]: CODES,
    [RECORD_LAYOUT]: layout,
    /** @this {Live} */
    toJSON() {
      return read(this[RECORD_SEGMENT], layout, 0);
    },
    /** @this {Live} */
    [INSPECT]() {
      const segment = this[RECORD_SEGMENT];
      try {
        return read(segment, layout, 0);
      } catch {
        return segment;
      }
    },
  };
  if (layout.kind === 'struct' || layout.kind === 'union') {
    layout._maker.defineMembers?.(prototype, layout);
  } else {
    // A scalar counts as a sequence of one.
    const isSequence = layout.kind === 'sequence';
    const element = isSequence ? /** @type {Layout} */ (layout.inner) : layout;
    const count = isSequence ? layout.count : 1;
    const { byteLength } = element;
    const get = getterOf(element);
    const { set } = element._access;
    Object.assign(
      prototype,
      indexed(count, function (index) {
        return get.call(this[RECORD_SEGMENT], index * byteLength);
      }),
    );
    /** @this {Live} @param {number} index @param {unknown} value */
    prototype.set = function (index, value) {
      set.call(this[RECORD_SEGMENT], checkIndex(index, count) * byteLength, value);
    };
  }
  prototypes.set(layout, prototype);
  return prototype;
}

/**
 * A record over a segment of exactly its layout's size. It takes no new properties, so that a
 * misspelt member is an error and not a lost write.
 * @param {Segment} segment
 * @param {Layout} layout
 * @returns {any}
 */
export function recordOf(segment, layout) {
  const record = Object.create(prototypes.get(layout) ?? prototypeOf(layout));
  record[RECORD_SEGMENT] = segment;
  return Object.preventExtensions(record);
}
