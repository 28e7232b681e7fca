// The one Layout class.

import { INSPECT, IS_LAYOUT } from '../base/brands.js';
import { checkAlignment } from '../base/checks.js';
import { COPY, fail, SegmentError } from '../base/errors.js';
import { ADDRESS_LIMIT } from '../base/pointers.js';
import { lifeOfViews } from '../memory/life.js';
import { checkLayout } from '../memory/recognise.js';
import { elements, split } from './elements.js';
import { isSameLayout } from './equality.js';
import { resolveEmpty } from './path.js';
import { printLayout } from './print.js';
import { follow, recordOf, segmentOver, targetOf } from './record.js';

/** @import { Life } from '../memory/life.js' */
/** @import { Segment } from '../memory/segment.js' */
/** @import { Store } from '../memory/store.js' */
/** @import { LayoutKind, Member, Open, Path, Step, Walk } from './types.js' */

/**
 * The code that all scalars share, or that all groups share. The function that makes a layout
 * supplies it, instead of an import here, so that a program with no structs ships no code for them.
 * @typedef {object} Family
 * @property {(layout: Layout) => any} accessorsOf
 * @property {typeof resolveEmpty} [resolve] a path into it
 * @property {any} [lowering] how it crosses in calls: see bind/published.js
 * @property {(prototype: object, layout: Layout) => void} [defineMembers] on its records
 * @property {(struct: Segment, offset: number, address: number) => Life} [lifeBehind] the life of what
 *   a pointer leads to, if that need not be the pointer's own
 */

/**
 * The conversions of a layout that is not a scalar and has no parts, such as a bit-field.
 * @typedef {object} Leaf
 * @property {string} name which tells it from every leaf that differs
 * @property {Layout} [stored] the scalar that its bytes hold
 * @property {(segment: Segment, offset: number) => any} get
 * @property {(segment: Segment, offset: number) => any} [live] what a record gives, if not the value
 * @property {(home: Store, value: unknown, name?: string, parent?: any) => any} check gives what `store` takes
 * @property {(checked: any) => number} [sizeOf] the bytes that it takes, if those are not the layout's
 * @property {(segment: Segment, checked: any) => any} [prepare] allocates, before anything is stored
 * @property {(segment: Segment, offset: number, checked: any) => void} store
 * @property {Bits} [bits] of a bit-field
 * @property {string | number} [measures] the member that it is the length of, and which then writes it
 * @property {boolean} [isPointer]
 */

/**
 * @typedef {object} Bits
 * @property {number} width
 * @property {number} shift from the start of its first byte
 * @property {(position: number, isPacked: boolean) => [position: number, Layout]} placeAt where it goes
 *   in a struct, in bits, if that one is the first free
 */

/** Everything that walks a layout recurses, so this bounds the stack. */
export const MAX_DEPTH = 64;

/**
 * The description of a C type. It never changes.
 * @template {LayoutKind} [K=LayoutKind]
 * @template [Inner=unknown]
 */
export class Layout {
  /**
   * @internal
   * @param {Partial<Layout>} parts
   */
  constructor({
    kind,
    byteLength = 0,
    alignment = 1,
    order = 'le',
    _type,
    _family,
    _leaf,
    _flexible,
    _isPartial = false,
    _name,
    inner,
    count = 0,
    members = [],
  }) {
    const parts = kind === 'sequence' ? [checkLayout(inner)] : members.map(({ layout }) => layout);
    const isGroup = kind === 'struct' || kind === 'union';
    const depth = parts.reduce((most, part) => Math.max(most, part.depth + 1), +isGroup);
    const fields = members.filter(({ name, layout }) => name !== null && layout.kind !== 'padding');
    if (parts.some((part) => part.alignment > alignment)) {
      fail('layout', `a part of this ${kind} needs more alignment than ${alignment}`);
    }
    if (depth > MAX_DEPTH) fail('layout', `layouts nest at most ${MAX_DEPTH} deep`);
    if (byteLength >= ADDRESS_LIMIT)
      fail('overflow', `a ${kind} of ${byteLength} bytes is too large`);
    /** @readonly */
    this.kind = /** @type {K} */ (kind);
    /** @readonly @type {number} */
    this.byteLength = byteLength;
    /** @readonly @type {number} */
    this.alignment = alignment;
    /** @readonly @type {'le' | 'be'} */
    this.order = order;
    /** The typed array that holds a scalar. @readonly @type {import('../base/scalars.js').ArrayType | undefined} */
    this.array = _type?.Type;
    /** @internal @type {import('../base/scalars.js').Scalar | undefined} */
    this._type = _type;
    /** A sequence's element, a pointer's target, or a group's layouts by name. @readonly */
    this.inner = /** @type {Inner} */ (
      isGroup
        ? Object.freeze(Object.fromEntries(fields.map(({ name, layout }) => [name, layout])))
        : inner
    );
    /** A sequence's length. @readonly @type {number} */
    this.count = count;
    /** A struct's or union's members, in order. @readonly @type {readonly Member[]} */
    this.members = Object.freeze(members.map((member) => Object.freeze(member)));
    /** The members that have a name and a value. @internal */
    this._fields = /** @type {(Member & { name: string })[]} */ (fields);
    /** How deeply it nests: 0 for a scalar. @internal @type {number} */
    this.depth = depth;
    /** @internal */
    this._family = /** @type {Family} */ (_family);
    /** @internal @type {Leaf | undefined} */
    this._leaf = _leaf;
    /**
     * Returns the size of the value at a position, if this layout is or ends in a flexible array.
     * @internal
     * @type {((segment: Segment, offset: number) => number) | undefined}
     */
    this._flexible = _flexible;
    /** Whether the members that a value leaves out are zero. @internal @type {boolean} */
    this._isPartial = _isPartial;
    /** Whether it holds strings, buffers or handles. @internal @type {boolean} */
    this._hasPointers = _leaf?.isPointer ?? parts.some((part) => part._hasPointers);
    /** C's name for a struct or a union, where the command has read it. @internal @type {string | undefined} */
    this._name = _name;
    /** @internal @type {import('./accessors.js').Accessors & import('./accessors.js').Conversions} */
    this._access = this._family.accessorsOf(this);
    Object.freeze(this);
  }

  /**
   * The same size at another alignment. 1 makes a member packed.
   * @param {number} alignment
   * @returns {Layout<K, Inner>}
   */
  withAlignment(alignment) {
    checkAlignment(alignment);
    return new Layout({ ...this, alignment });
  }

  /**
   * A scalar in the other byte order.
   * @param {'le' | 'be'} order
   * @returns {Layout<K, Inner>}
   */
  withOrder(order) {
    if (!this.array || (order !== 'le' && order !== 'be')) {
      fail('argument', `only a scalar has an order, 'le' or 'be'`);
    }
    return new Layout({ ...this, order });
  }

  /**
   * A pointer that can be followed. Give a function for a struct that points to its own kind.
   * @template {Layout | Function} Target
   * @this {Layout<'pointer'>}
   * @param {Target} target
   * @returns {Layout<'pointer', Target>}
   */
  to(target) {
    if (this.kind !== 'pointer') fail('argument', 'only a pointer has a target');
    return new Layout({
      ...this,
      inner: typeof target === 'function' ? target : checkLayout(target),
    });
  }

  /**
   * Resolves a way into this layout. A step is a member's name, `{ member: position }`, an index
   * into a sequence, `'*'` for an index that is given when the path is used, `{ start, step }` for
   * one that strides, or `'->'` to follow a pointer.
   * @template {Layout} L
   * @template {readonly Step[]} const Steps
   * @this {L}
   * @param {Steps} steps
   * @returns {Path<Walk<L, Steps>, Open<Steps>>}
   */
  path(...steps) {
    return Object.freeze((this._family.resolve ?? resolveEmpty)(this, steps));
  }

  /**
   * Whether `other` is a layout of the same shape, with the same names.
   * @param {unknown} other
   * @returns {boolean}
   */
  equals(other) {
    return other instanceof Layout && isSameLayout(this, other, new Map());
  }

  /** @returns {string} as in `struct { tag: u8 @0, x: f64 @8 }` */
  toString() {
    return printLayout(this, 2);
  }

  // A segment's methods come here, so that a program without layouts ships none of their code.

  /** @internal */
  get [IS_LAYOUT]() {
    return true;
  }

  /** @internal @param {Segment} segment */
  _elements(segment) {
    return elements(segment, this);
  }

  /** @internal @param {Segment} segment @param {number} parts */
  _split(segment, parts) {
    return split(segment, this, parts);
  }

  /** @internal @param {Segment} segment @param {number} offset */
  _record(segment, offset) {
    // A flexible array may grow into all that follows.
    return recordOf(segment.asSlice(offset, this._flexible ? undefined : this.byteLength), this);
  }

  /**
   * A record over C's own memory.
   * @internal
   * @type {(life: Life, address: number, readOnly: boolean) => any}
   */
  _recordAt(life, address, readOnly) {
    return recordOf(segmentOver(life, address, this, 1, readOnly), this);
  }

  /**
   * The record of a handle's own struct.
   * @internal
   * @type {(handle: import('../memory/life.js').Viewed, address: number) => any}
   */
  _recordIn(handle, address) {
    return this._recordAt(lifeOfViews(handle), address, false);
  }

  /** @internal @param {Segment} segment @param {number} offset */
  _sizeAt(segment, offset) {
    return this._flexible?.(segment, offset) ?? this.byteLength;
  }

  /** What a pointer points to. @internal @returns {Layout} */
  _target() {
    return targetOf(this);
  }

  /** @internal @param {Segment} segment @param {number} offset @param {number} count */
  _follow(segment, offset, count) {
    return follow(segment, this, offset, count);
  }

  /** @internal */
  get [COPY]() {
    return SegmentError;
  }

  /** @internal */
  [INSPECT]() {
    return `Layout(${this}, ${this.byteLength} bytes, aligned to ${this.alignment})`;
  }
}
