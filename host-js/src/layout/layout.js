// The one Layout class.

import { checkLayout, INSPECT, IS_LAYOUT } from '../base/brands.js';
import { checkAlignment } from '../base/checks.js';
import { CODES, COPY, fail } from '../base/errors.js';
import { ADDRESS_LIMIT } from '../base/pointers.js';
import { elements, split } from './elements.js';
import { resolveEmpty } from './path.js';
import { printLayout } from './print.js';
import { follow, recordOf } from './record.js';

/** @import { Segment } from '../memory/segment.js' */
/** @import { Kind, Member, Open, Path, Step, Walk } from './types.js' */

/**
 * The code behind a layout. It comes from the function that made the layout, and not from an import
 * here, so that a program with no structs ships none of theirs.
 * @typedef {object} Maker
 * @property {(layout: Layout) => any} accessorsOf
 * @property {typeof resolveEmpty} [resolve] a path into it
 * @property {(prototype: object, layout: Layout) => void} [defineMembers] on its records
 * @property {import('../bind/declaration.js').Kind} [kind] how a call passes a struct, union or sequence
 */

/** Everything that walks a layout recurses, so this bounds the stack. */
export const MAX_DEPTH = 64;

/**
 * The description of a C type. It never changes.
 * @template {Kind} [K=Kind]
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
    _maker,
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
    this._maker = /** @type {Maker} */ (_maker);
    /** @internal @type {import('./accessors.js').Accessors & import('./accessors.js').Conversions} */
    this._access = this._maker.accessorsOf(this);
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
   * into a sequence, or `'*'` for an index that is given when the path is used.
   * @template {Layout} L
   * @template {readonly Step[]} const Steps
   * @this {L}
   * @param {Steps} steps
   * @returns {Path<Walk<L, Steps>, Open<Steps>>}
   */
  path(...steps) {
    return Object.freeze((this._maker.resolve ?? resolveEmpty)(this, steps));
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

  /** @internal @param {Segment} segment */
  _record(segment) {
    return recordOf(segment, this);
  }

  /** @internal @param {Segment} segment @param {number} offset @param {number} count */
  _follow(segment, offset, count) {
    return follow(segment, this, offset, count);
  }

  /** @internal */
  get [COPY]() {
    return CODES;
  }

  /** @internal */
  [INSPECT]() {
    return `Layout(${this}, ${this.byteLength} bytes, aligned to ${this.alignment})`;
  }
}
