// How a layout's value gets in and out of a segment. A layout makes its accessors once, from
// constants that the engine folds into a caller's loop.

import { badArgument, show } from '../errors.js';
import { I32, U16, U32, U64 } from '../scalars.js';
import { Segment } from '../segment.js';
import { segmentOf } from './record.js';
import { read, write } from './values.js';

/** @import { Scalar } from '../scalars.js' */
/** @import { Layout } from './layout.js' */

/**
 * Neither checks the alignment.
 * @typedef {object} Accessors
 * @property {(this: Segment, offset: number) => any} get
 * @property {(this: Segment, offset: number, value: any) => void} set
 */

/**
 * Only a scalar has these. What memory holds is `raw`: for a big-endian value an unsigned integer,
 * because swapped bytes that were read as a float could be a NaN, and change.
 * @typedef {object} Conversions
 * @property {Scalar} raw
 * @property {(raw: any) => any} decode
 * @property {(number: any) => any} encode
 * @property {Accessors['set']} store writes a raw value
 */

/** @type {(value: any) => any} */
const same = (value) => value;

/** @type {any} */
const scratch = /* @__PURE__ */ new DataView(/* @__PURE__ */ new ArrayBuffer(8));

/** @type {(from: Scalar, to: Scalar) => (value: any) => any} */
function swapper(from, to) {
  /** @param {Scalar} type as in "Float32" */
  const nameOf = ({ Type }) => /** @type {Function} */ (Type).name.replace('Array', '');
  const put = scratch[`set${nameOf(from)}`];
  const take = scratch[`get${nameOf(to)}`];
  return (value) => {
    put.call(scratch, 0, value, true);
    return take.call(scratch, 0, false);
  };
}

/** @type {(layout: Layout) => Accessors & Conversions} */
export function accessorsOf(layout) {
  const { kind, _type: type } = layout;
  if (!type) {
    return /** @type {Accessors & Conversions} */ ({
      get(offset) {
        return read(this, layout, offset);
      },
      set(offset, value) {
        write(this, layout, offset, value);
      },
    });
  }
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
    get: isPlain
      ? load
      : function (offset) {
          return decode(load.call(this, offset));
        },
    set: isPlain
      ? store
      : function (offset, value) {
          store.call(this, offset, encode(toNumber(this, layout, value)));
        },
  };
}

/** @type {(name: string | undefined, expected: string, value: unknown) => never} */
export function refuse(name, expected, value) {
  badArgument(name === undefined ? 'the value' : `member ${show(name)}`, expected, value);
}

/**
 * The number that stands for a scalar's value in `segment`, checked.
 * @param {Segment} segment
 * @param {Layout} layout
 * @param {any} value
 * @param {string} [name] of the member
 * @returns {any}
 */
export function toNumber(segment, { kind, _type }, value, name) {
  if (kind === 'bool')
    return typeof value === 'boolean' ? +value : refuse(name, 'a boolean', value);
  if (_type?.accepts(value)) return value;
  if (kind !== 'pointer') {
    refuse(name, `a ${/[iu]64/.test(kind) ? 'bigint' : 'number'} that fits ${kind}`, value);
  }
  // From 2 GiB up, a raw export gives an address as a negative number.
  if (value === null || I32.accepts(value)) return value >>> 0;
  // A callback has a life and an address, as a segment has.
  const { _life: life, _address: address } = segmentOf(value) ?? Object(value);
  const { store } = segment._life;
  if (!life?.store.memory || (store.memory && store !== life.store)) {
    refuse(name, 'an address, null, or a native segment or callback of the same runtime', value);
  }
  life.check();
  return address;
}
