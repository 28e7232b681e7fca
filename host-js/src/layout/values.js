// Reading and writing the value that a layout describes.

import { RECORD_LAYOUT, SEGMENT } from '../base/brands.js';
import { badMember } from '../base/checks.js';
import { fail, show } from '../base/errors.js';
import { withBytes } from '../memory/access.js';
import { Segment } from '../memory/segment.js';
import { toNumber } from './accessors.js';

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
  if (layout._leaf) return layout._leaf.get(segment, offset);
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
  for (const { name, layout: part, offset: at } of layout._fields) {
    value[name] = read(segment, part, offset + at);
    // A member of a union that is not in use has no value.
    if (value[name] === undefined) delete value[name];
  }
  return value;
}

/** @typedef {{ layout: Layout, offset: number, number: any, value?: unknown, name?: string }} Piece one scalar or leaf to be written */

/**
 * Where a member starts and ends. Those of a bit-field are fractions of a byte.
 * @type {(member: import('./types.js').Member) => [number, number]}
 */
function extentOf({ offset, layout: { byteLength, _leaf } }) {
  const bits = _leaf?.bits;
  const start = offset + (bits?.shift ?? 0) / 8;
  return [start, start + (bits ? bits.width / 8 : byteLength)];
}

/** A value that is checked and ready to write. */
class Plan {
  /** @type {Piece[]} */
  pieces = [];
  /** The partial values, whose bytes are zeroed first. @type {Omit<Piece, 'number'>[]} */
  partials = [];
  /** Whether any two pieces may share bytes. */
  overlaps = false;
  /** Whether what is being added is inside a partial value. */
  #isInPartial = false;

  /**
   * @param {Store} home the memory that pointers must point into
   * @param {number} size which a flexible array adds to
   */
  constructor(home, size) {
    this.home = home;
    this.size = size;
  }

  /**
   * @param {Layout} layout
   * @param {number} offset
   * @param {any} value
   * @param {boolean} mayOverlap whether several members of a union may be given
   * @param {string} [name]
   * @param {unknown} [parent] the value of the struct that it is a member of
   */
  add(layout, offset, value, mayOverlap, name, parent) {
    const inner = /** @type {any} */ (layout.inner);
    const { _leaf: leaf, _isPartial: isPartial } = layout;
    // A record stands for what its bytes hold now, which is every member of each union.
    const viewed = inner && value?.[RECORD_LAYOUT];
    if (layout.array) {
      this.pieces.push({
        layout,
        offset,
        number: toNumber(this.home, layout, value, name),
        value,
        name,
      });
    } else if (leaf) {
      const number = leaf.check(this.home, value, name, parent);
      this.pieces.push({ layout, offset, number });
      this.size = Math.max(this.size, offset + (leaf.sizeOf?.(number) ?? 0));
    } else if (viewed && !viewed.array) {
      this.add(layout, offset, read(value[SEGMENT], viewed, 0), true, name);
    } else if (layout.kind === 'sequence') {
      const count = this.#isInPartial && value?.length < layout.count ? value.length : layout.count;
      if (value?.length !== count) badMember(name, `an array of ${count}`, value);
      const items = viewed ? [...value] : value;
      for (let i = 0; i < count; i++) {
        this.add(inner, offset + i * inner.byteLength, items[i], mayOverlap, name);
      }
    } else if (inner) {
      if (typeof value !== 'object' || !value) badMember(name, 'an object', value);
      const wasInPartial = this.#isInPartial;
      if (isPartial) this.partials.push({ layout, offset });
      this.#isInPartial ||= isPartial;
      this.#addMembers(layout, offset, value, mayOverlap);
      this.#isInPartial = wasInPartial;
    }
  }

  /** @type {(layout: Layout, offset: number, value: any, mayOverlap: boolean) => void} */
  #addMembers(layout, offset, value, mayOverlap) {
    const fields = layout._fields;
    // Otherwise a misspelt member would be left zero in silence.
    for (const key of this.#isInPartial ? Object.keys(value) : []) {
      if (!Object.hasOwn(/** @type {object} */ (layout.inner), key)) {
        fail('argument', `${layout} has no member ${show(key)}`);
      }
    }
    let written = 0;
    for (let i = 0; i < fields.length; i++) {
      const { name: key, layout: part } = fields[i];
      const [start, end] = extentOf(fields[i]);
      // Of members that share bytes, as a union's do, one is enough.
      if (start < written || (i + 1 < fields.length && extentOf(fields[i + 1])[0] < end)) {
        if (!Object.hasOwn(value, key)) continue;
        this.overlaps ||= start < written;
        if (start < written && !mayOverlap) {
          fail('argument', `member ${show(key)} overlaps another; give only one`);
        }
      }
      written = Math.max(written, end);
      const measured = part._leaf?.measures;
      if (measured !== undefined && value[measured] !== undefined) continue;
      const member = value[key];
      if (member === undefined && this.#isInPartial) continue;
      this.add(part, offset + fields[i].offset, member, mayOverlap, key, value);
    }
  }

  /**
   * Checks that pieces which share bytes agree on them. Many bytes read as the same NaN or `true`,
   * so those pieces are written first, and the exact ones over them.
   */
  reconcile() {
    const disagree = () => fail('argument', 'the members of a union disagree; give only one');
    if (this.pieces.some(({ layout }) => layout._leaf?.isPointer)) disagree();
    /** @type {(piece: Piece) => number} */
    const isVague = ({ layout, number }) => +(layout.kind === 'bool' || Number.isNaN(number));
    this.pieces.sort((a, b) => isVague(b) - isVague(a));
    const trial = Segment.of(new ArrayBuffer(this.size));
    this.store(trial, 0);
    for (const { layout, offset, number } of this.pieces) {
      const given = layout.kind === 'f32' ? Math.fround(number) : number;
      const stored = read(trial, layout, offset);
      const found = layout._leaf?.check(this.home, stored) ?? toNumber(this.home, layout, stored);
      if (found !== given && !Object.is(found, given)) disagree();
    }
  }

  /** @param {Segment} segment @param {number} base */
  store(segment, base) {
    for (const piece of this.pieces) {
      const prepare = piece.layout._leaf?.prepare;
      if (prepare) piece.number = prepare(segment, piece.number);
    }
    for (const { layout, offset } of this.partials) {
      segment.asSlice(base + offset, layout.byteLength).fill(0);
    }
    for (const { layout, offset, number, value, name } of this.pieces) {
      const { store, encode, assigned } = layout._access;
      if (layout.array) store.call(segment, base + offset, encode(number));
      else layout._leaf?.store(segment, base + offset, number);
      assigned?.(segment, base + offset, value, name);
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
  const plan = new Plan(home, layout.byteLength);
  plan.add(layout, 0, value, mayOverlap, name);
  if (plan.overlaps) plan.reconcile();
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
  /** @this {Segment} @param {number} offset @param {unknown} value @param {string} [name] */
  set(offset, value, name) {
    const plan = planWrite(this._life.store, layout, value, false, name);
    // Checked after the value's getters have run, and held so that no store can fail.
    withBytes(this, offset, plan.size, true, () => plan.store(this, offset));
  },
  /** @type {import('./accessors.js').Accessors['plan']} */
  plan: (home, value, mayOverlap = false) => planWrite(home, layout, value, mayOverlap),
});

/** The family of the layouts that are not scalars and have no parts. */
export const LEAVES = { accessorsOf: groupAccessors };
