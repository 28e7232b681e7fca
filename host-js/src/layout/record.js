// Live views: objects whose every property access is a checked access to memory.

import { INSPECT, RECORD_LAYOUT, SEGMENT } from '../base/brands.js';
import { checkSize } from '../base/checks.js';
import { COPY, fail, SegmentError } from '../base/errors.js';
import { checkAligned } from '../memory/access.js';
import { checkLayout } from '../memory/recognise.js';
import { checkPlace, Segment } from '../memory/segment.js';
import { checkIndex } from './path.js';

/** @import { Layout } from './layout.js' */

/** @typedef {{ [SEGMENT]: Segment, [key: string | symbol]: any }} Live */

/** @type {WeakMap<Layout, Live>} */
const prototypes = /* @__PURE__ */ new WeakMap();

/** @param {Layout} pointer */
export function targetOf({ kind, inner }) {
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
  const target = targetOf(pointer);
  if (count !== Infinity) checkSize(count, 'a count');
  if (!segment._life.store.memory)
    fail('unsupported', 'a heap segment has no memory for a pointer to point into');
  const address = pointer._access.get.call(segment, offset);
  if (!address) return null;
  const life = pointer._family.lifeBehind?.(segment, offset, address) ?? segment._life;
  return segmentOver(life, address, target, count, segment._readOnly);
}

/**
 * The segment over values of a layout at an address that C gave.
 * @type {(life: import('../memory/life.js').Life, address: number, layout: Layout, count: number, readOnly: boolean) => Segment}
 */
export function segmentOver(life, address, layout, count, readOnly) {
  const { store } = life;
  /** @param {number} size */
  const over = (size) => {
    store.bytesTo(address + size);
    return new Segment(life, address, size, readOnly);
  };
  const rest = () => Math.max(0, (store.memory?.buffer.byteLength ?? 0) - address);
  const segment = over(count === Infinity ? rest() : layout.byteLength * count);
  checkAligned(segment, 0, layout.alignment);
  return count === 1 && layout._flexible ? over(layout._sizeAt(segment, 0)) : segment;
}

/**
 * What a record gives for a member or an element: a value, or another record.
 * @param {Layout} layout
 * @returns {(this: Segment, offset: number) => unknown}
 */
export function getterOf(layout) {
  const live = layout._leaf?.live;
  if (live) {
    return function (offset) {
      return live(this, offset);
    };
  }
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
        return get.call(this[SEGMENT], offset);
      },
      /** @this {Live} */
      set(value) {
        set.call(this[SEGMENT], offset, value, name);
      },
    });
  }
}

/** @param {Layout} layout */
function prototypeOf(layout) {
  /** @type {any} */
  const prototype = {
    [COPY]: SegmentError,
    [RECORD_LAYOUT]: layout,
    /** @this {Live} */
    toJSON() {
      return layout._access.get.call(this[SEGMENT], 0);
    },
    /** @this {Live} */
    [INSPECT]() {
      const segment = this[SEGMENT];
      try {
        return layout._access.get.call(segment, 0);
      } catch {
        return segment;
      }
    },
  };
  if (layout.kind === 'struct' || layout.kind === 'union') {
    layout._family.defineMembers?.(prototype, layout);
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
        return get.call(this[SEGMENT], index * byteLength);
      }),
    );
    /** @this {Live} @param {number} index @param {unknown} value */
    prototype.set = function (index, value) {
      set.call(this[SEGMENT], checkIndex(index, count) * byteLength, value);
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
  record[SEGMENT] = segment;
  return Object.preventExtensions(record);
}
