// How a scalar's value gets in and out of a segment. A layout makes its accessors once, from
// constants that the engine folds into a caller's loop.

import { isBool, U16, U32, U64 } from '../base/scalars.js';
import { Segment } from '../memory/segment.js';
import { addressForMember, refuseMember } from './member-checks.js';

/** @import { Scalar } from '../base/scalars.js' */
/** @import { Layout } from './layout.js' */

/**
 * Neither checks the alignment.
 * @typedef {object} Accessors
 * @property {(this: Segment, offset: number) => any} get
 * @property {(this: Segment, offset: number, value: any, name?: string) => void} set `name` is that of
 *   the member, for messages
 * @property {(home: import('../memory/store.js').Store, value: unknown, mayOverlap?: boolean) => Planned} plan
 *   checks a value, whose pointers must point into `home`
 */

/**
 * A value that is checked and ready to write.
 * @typedef {{ size: number, store(segment: Segment, offset: number): void }} Planned
 */

/**
 * Only scalars have these. `raw` is the value as it lies in memory. For a big-endian value it is an
 * unsigned integer, because swapped bytes that are read as a float could be a NaN, and be altered.
 * @typedef {object} Conversions
 * @property {Scalar} raw
 * @property {(raw: any) => any} decode
 * @property {(number: any) => any} encode
 * @property {Accessors['set']} store writes a raw value
 * @property {(struct: Segment, offset: number, value: unknown, name?: string) => void} [assigned] is told
 *   what a pointer member was given
 */

/** @type {(value: any) => any} */
const same = (value) => value;

/** @type {any} */
const swapping = /* @__PURE__ */ new DataView(/* @__PURE__ */ new ArrayBuffer(8));

/** @type {(from: Scalar, to: Scalar) => (value: any) => any} */
function swapper(from, to) {
  /** @param {Scalar} type as in "Float32" */
  const nameOf = (type) => type.arrayName.replace('Array', '');
  const put = swapping[`set${nameOf(from)}`];
  const take = swapping[`get${nameOf(to)}`];
  return (value) => {
    put.call(swapping, 0, value, true);
    return take.call(swapping, 0, false);
  };
}

/** @type {(layout: Layout) => Accessors & Conversions} */
export function scalarAccessors(layout) {
  const type = /** @type {Scalar} */ (layout._type);
  const { kind } = layout;
  const swaps = layout.order === 'be' && type.size > 1;
  const raw = swaps ? [U16, U32, U64][type.size >> 2] : type;
  const [load, store] = ['get', 'set'].map(
    (verb) => /** @type {any} */ (Segment.prototype)[verb + raw.name.toUpperCase()],
  );
  const decode = swaps ? swapper(raw, type) : kind === 'bool' ? Boolean : same;
  const encode = swaps ? swapper(type, raw) : same;
  const isPlain = !swaps && kind === type.name;
  return {
    raw,
    decode,
    encode,
    store,
    plan(home, value) {
      const number = encode(toNumber(home, layout, value));
      return { size: type.size, store: (segment, offset) => store.call(segment, offset, number) };
    },
    get: isPlain
      ? load
      : function (offset) {
          return decode(load.call(this, offset));
        },
    set: isPlain
      ? store
      : function (offset, value, name) {
          store.call(this, offset, encode(toNumber(this._life.store, layout, value, name)));
        },
  };
}

/**
 * The number that stands for a scalar's value in `store`, checked.
 * @param {import('../memory/store.js').Store} store
 * @param {Layout} layout
 * @param {any} value
 * @param {string} [name] of the member
 * @returns {any}
 */
export function toNumber(store, { kind, _type }, value, name) {
  if (kind === 'bool') return isBool(value) ? +value : refuseMember(kind, value, name);
  if (kind === 'pointer') return addressForMember(store, value, name);
  return _type?.accepts(value) ? value : refuseMember(kind, value, name);
}
