// Reading and writing the value that a layout describes.

import { RECORD_LAYOUT, RECORD_SEGMENT } from '../base/brands.js';
import { fail, show } from '../base/errors.js';
import { withBytes } from '../memory/access.js';
import { Segment } from '../memory/segment.js';
import { refuse, toNumber } from './accessors.js';

/** @import { Store } from '../memory/store.js' */
/** @import { Layout } from './layout.js' */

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

/** @typedef {{ layout: Layout, offset: number, number: any }} Leaf one scalar to be written */

/** A value that is checked and ready to write. */
class Plan {
  /** @type {Leaf[]} */
  leaves = [];
  /** Whether any two leaves may share bytes. */
  overlaps = false;

  /** @param {Store} home the memory that pointers must point into */
  constructor(home) {
    this.home = home;
  }

  /**
   * @param {Layout} layout
   * @param {number} offset
   * @param {any} value
   * @param {boolean} mayOverlap whether several members of a union may be given
   * @param {string} [name]
   */
  add(layout, offset, value, mayOverlap, name) {
    const inner = /** @type {any} */ (layout.inner);
    // A record stands for what its bytes hold now, which is every member of each union.
    const viewed = inner && value?.[RECORD_LAYOUT];
    if (layout.array) {
      this.leaves.push({ layout, offset, number: toNumber(this.home, layout, value, name) });
    } else if (viewed && !viewed.array) {
      this.add(layout, offset, read(value[RECORD_SEGMENT], viewed, 0), true, name);
    } else if (layout.kind === 'sequence') {
      if (value?.length !== layout.count) refuse(name, `an array of ${layout.count}`, value);
      const items = viewed ? [...value] : value;
      for (let i = 0; i < layout.count; i++) {
        this.add(inner, offset + i * inner.byteLength, items[i], mayOverlap, name);
      }
    } else if (inner) {
      if (typeof value !== 'object' || !value) refuse(name, 'an object', value);
      const fields = layout._fields;
      let written = 0;
      for (let i = 0; i < fields.length; i++) {
        const { name: key, offset: start, layout: part } = fields[i];
        const end = start + part.byteLength;
        // Of members that share bytes, as a union's do, one is enough.
        if (start < written || (i + 1 < fields.length && fields[i + 1].offset < end)) {
          if (!Object.hasOwn(value, key)) continue;
          this.overlaps ||= start < written;
          if (start < written && !mayOverlap) {
            fail('argument', `member ${show(key)} overlaps another; give only one`);
          }
        }
        written = Math.max(written, end);
        this.add(part, offset + start, value[key], mayOverlap, key);
      }
    }
  }

  /**
   * Checks that leaves which share bytes agree on them. Many bytes read as the same NaN or `true`,
   * so those leaves are written first, and the exact ones over them.
   * @param {number} size
   */
  reconcile(size) {
    /** @type {(leaf: Leaf) => number} */
    const isVague = ({ layout, number }) => +(layout.kind === 'bool' || Number.isNaN(number));
    this.leaves.sort((a, b) => isVague(b) - isVague(a));
    const trial = Segment.of(new ArrayBuffer(size));
    this.store(trial, 0);
    for (const { layout, offset, number } of this.leaves) {
      const given = layout.kind === 'f32' ? Math.fround(number) : number;
      const found = toNumber(this.home, layout, read(trial, layout, offset));
      if (found !== given && !Object.is(found, given)) {
        fail('argument', 'the members of a union disagree; give only one');
      }
    }
  }

  /** @param {Segment} segment @param {number} base */
  store(segment, base) {
    for (const { layout, offset, number } of this.leaves) {
      const { store, encode } = layout._access;
      store.call(segment, base + offset, encode(number));
    }
  }
}

/**
 * Checks a value, which runs its getters, and gives what writes it.
 * @param {Store} home
 * @param {Layout} layout
 * @param {unknown} value
 * @param {boolean} mayOverlap whether several members of a union may be given, if they agree
 * @param {string} [name] of the member that the value is
 */
export function planWrite(home, layout, value, mayOverlap, name) {
  const plan = new Plan(home);
  plan.add(layout, 0, value, mayOverlap, name);
  if (plan.overlaps) plan.reconcile(layout.byteLength);
  return plan;
}

/**
 * The accessors of a layout that is no scalar. The setter writes all of a value or none of it, and
 * padding and unnamed members keep their bytes.
 * @type {(layout: Layout) => any}
 */
export const groupAccessors = (layout) => ({
  /** @this {Segment} @param {number} offset */
  get(offset) {
    return read(this, layout, offset);
  },
  /** @this {Segment} @param {number} offset @param {unknown} value */
  set(offset, value) {
    const plan = planWrite(this._life.store, layout, value, false);
    // Checked after the value's getters have run, and held so that no store can fail.
    withBytes(this, offset, layout.byteLength, true, () => plan.store(this, offset));
  },
});
