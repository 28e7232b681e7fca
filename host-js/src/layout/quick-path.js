// The fast way through a path. The checks of the root take the place of an accessor's own, where
// calling one would make both (the layout/member benchmark).

import { indexAt } from '../base/pointers.js';

/** @import { Segment } from '../memory/segment.js' */
/** @import { Layout } from './layout.js' */
/** @import { Path } from './types.js' */

/**
 * The length, the load and the store of each of a life's views. They are written out for the reason
 * that Segment's accessors are: each needs its own type feedback.
 * @type {Record<string, [(v: any) => number, (v: any, i: number) => any, (v: any, i: number, x: any) => void]>}
 */
const VIEWS = {
  i8: [(v) => v.i8.length, (v, i) => v.i8[i], (v, i, x) => (v.i8[i] = x)],
  u8: [(v) => v.u8.length, (v, i) => v.u8[i], (v, i, x) => (v.u8[i] = x)],
  i16: [(v) => v.i16.length, (v, i) => v.i16[i], (v, i, x) => (v.i16[i] = x)],
  u16: [(v) => v.u16.length, (v, i) => v.u16[i], (v, i, x) => (v.u16[i] = x)],
  i32: [(v) => v.i32.length, (v, i) => v.i32[i], (v, i, x) => (v.i32[i] = x)],
  u32: [(v) => v.u32.length, (v, i) => v.u32[i], (v, i, x) => (v.u32[i] = x)],
  i64: [(v) => v.i64.length, (v, i) => v.i64[i], (v, i, x) => (v.i64[i] = x)],
  u64: [(v) => v.u64.length, (v, i) => v.u64[i], (v, i, x) => (v.u64[i] = x)],
  f32: [(v) => v.f32.length, (v, i) => v.f32[i], (v, i, x) => (v.f32[i] = x)],
  f64: [(v) => v.f64.length, (v, i) => v.f64[i], (v, i, x) => (v.f64[i] = x)],
};

/**
 * Gives a path to an aligned little-endian number, with at most one open index, accessors made of
 * constants that the engine folds into a caller's loop. Whatever they decline goes to `path`.
 * @param {Path<any, any>} path
 * @param {Layout} root
 * @param {number} offset
 * @param {import('./path.js').OpenStep[]} open
 * @returns {Path<any, any>}
 */
export function quicken(path, root, offset, open) {
  const { _type: type, kind, order, alignment: own } = path.layout;
  if (!type || kind === 'bool' || order === 'be' || own < type.size || open.length > 1) return path;
  const [lengthOf, load, store] = VIEWS[type.name];
  const { accepts, shift } = type;
  const mask = root.alignment - 1;
  const start = offset;
  const size = root.byteLength;
  const rank = open.length;
  const { count, stride } = open[0] ?? {};

  /** @type {(segment: Segment, base: number, index: any) => boolean} */
  const fits = (segment, base, index) =>
    segment !== undefined &&
    segment !== null &&
    typeof base === 'number' &&
    base >>> 0 === base &&
    base <= segment._size - size &&
    ((segment._address + base) & mask) === 0 &&
    (mask < 8 || mask < segment._life.store.alignment) &&
    (!rank || (typeof index === 'number' && index >>> 0 === index && index < count));

  // No spread here, and no instanceof or ?. above: each adds a quarter or more to an access.
  return {
    layout: path.layout,
    offset: path.offset,
    slice: path.slice,
    get(segment, base = 0, ...rest) {
      if (rest.length === rank && fits(segment, base, rank && rest[0])) {
        const views = segment._life.alignedViews;
        const slot = indexAt(segment._address + base + start + (rank && rest[0] * stride), shift);
        if (slot < lengthOf(views) >>> 0) return load(views, slot);
      }
      return path.get(segment, base, ...rest);
    },
    set(segment, base, /** @type {any[]} */ ...rest) {
      if (rest.length === rank + 1 && fits(segment, base, rest[0]) && !segment._readOnly) {
        const views = segment._life.alignedViews;
        const slot = indexAt(segment._address + base + start + (rank && rest[0] * stride), shift);
        const value = rank ? rest[1] : rest[0];
        if (slot < lengthOf(views) >>> 0 && accepts(value)) return void store(views, slot, value);
      }
      path.set(segment, base, .../** @type {[any]} */ (rest));
    },
  };
}
