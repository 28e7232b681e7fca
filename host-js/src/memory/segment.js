// The one Segment class. The work of its methods is done in the files that they import. It has no
// subclasses, because they would make every call site polymorphic, which is 11 to 48 times slower
// in V8.

import { INSPECT, SEGMENT } from '../base/brands.js';
import { badArgument, checkAlignment, checkFunction, checkSize } from '../base/checks.js';
import { COPY, fail, SegmentError } from '../base/errors.js';
import { arraySet } from '../base/intrinsics.js';
import {
  F32,
  F64,
  I8,
  I16,
  I32,
  I64,
  isI8,
  isI16,
  isI32,
  isI64,
  isU8,
  isU16,
  isU32,
  isU64,
  U8,
  U16,
  U32,
  U64,
} from '../base/scalars.js';
import { settle } from '../base/settle.js';
import {
  access,
  checkAccess,
  checkAligned,
  checkBounds,
  elementOffset,
  refuseRange,
  refuseValue,
} from './access.js';
import { Borrow } from './borrow.js';
import { copy, copyOut, fill, mismatch, move } from './bulk.js';
import { byteArrayLength, heapRange } from './heap.js';
import { isSameRange, offsetIn, overlap } from './overlap.js';
import { hexDump, printSegment } from './print.js';
import { checkLayout } from './recognise.js';
import { getString, setString } from './strings.js';

/** @import { Life } from './life.js' */
/** @import { Layout } from '../layout/layout.js' */
/** @import { Elements, InputOf, RecordOf, ValueOf } from '../layout/types.js' */
/** @import { Encoding } from '../text/encodings.js' */
/** @import { BorrowOptions } from './borrow.js' */
/** @import { Bytes } from './heap.js' */
/** @import { ArrayType, TypedArray } from '../base/scalars.js' */

const { isInteger } = Number;

// Three things keep the accessors fast in V8 (bench: access). A local constant, unlike a function
// declaration or an import, costs no load and no check at each call. Their bytecode is small, since
// a caller can inline only so much. And an access that is sure to fail leaves by `throw`: once a
// call that may return has been taken, every loop reloads its segments' fields on each turn.

/**
 * Where the value at `offset` is in a typed array of `length` elements of `1 << shift` bytes, or -1
 * if the access needs the slow path.
 * @type {(segment: Segment, offset: number, shift: number, length: number) => number}
 */
const indexOf = (segment, offset, shift, length) => {
  const size = 1 << shift;
  if (isInteger(offset) && offset >= 0 && offset + size <= segment._size) {
    const address = segment._address + offset;
    const index = address >>> shift; // as indexAt, which is an import
    if ((address & (size - 1)) === 0 && index < length >>> 0) return index;
    if (segment._life.ended === '') return -1;
  }
  throw refuseRange(segment, offset, size, false);
};

/** This is apart from the constructor, which must be small to be inlined (bench: calls/callback). */
const refuseNew = () => fail('argument', 'use Segment.of or arena.allocate, not new');

/**
 * A bounded window on memory: native, in a module's linear memory, or heap, in a JavaScript buffer.
 * Every access checks bounds, lifetime, thread and write permission. Views and properties touch no
 * memory, and work after a close.
 */
export class Segment {
  #isSegment = true;

  /**
   * @internal
   * @param {Life} life
   * @param {number} address
   * @param {number} size
   * @param {boolean} readOnly
   */
  constructor(life, address, size, readOnly) {
    if (typeof readOnly !== 'boolean') refuseNew();
    /** @internal */
    this._life = life;
    /** @internal */
    this._address = address;
    /** @internal */
    this._size = size;
    /** @internal */
    this._readOnly = readOnly;
  }

  /** @internal @returns {Segment | undefined} */
  get [SEGMENT]() {
    return #isSegment in this ? this : undefined;
  }

  /**
   * Checks an access to the whole segment. Calls reach the checks through this method, so that a
   * program with no segments ships none of them.
   * @internal
   * @type {(writing: boolean, alignment: number) => void}
   */
  _check(writing, alignment) {
    checkAccess(this, 0, this._size, writing);
    if (alignment > 1) checkAligned(this, 0, alignment);
  }

  /**
   * Holds the segment for a call and returns it, in the simple case. Otherwise it returns nothing.
   * @internal
   * @param {{ store: object, held: unknown }} call
   * @param {unknown} writing
   * @param {{ size: number, alignment: number }} element
   */
  _holdFor(call, writing, { size, alignment }) {
    const life = this._life;
    const isFree =
      call.held === null && life.store === call.store && life.direct && life.home.links === null;
    const isWhole =
      (this._address & (alignment - 1)) === 0 && (size === 1 || this._size % size === 0);
    if (!isFree || !isWhole || (writing && this._readOnly)) return;
    life.holds++;
    call.held = life;
    return this;
  }

  /**
   * A heap segment over a buffer, or over a view's own bytes, with no copy. It never closes.
   * @param {ArrayBufferLike | ArrayBufferView} source
   * @param {{ alignment?: number }} [options] the most that it accepts; 8 by default
   * @returns {Segment}
   */
  static of(source, options) {
    const { _life, _address, _size } = heapRange(source, options);
    return new Segment(_life, _address, _size, false);
  }

  get byteLength() {
    return this._size;
  }

  /** Its place in linear memory or, of a heap segment, in its buffer. */
  get address() {
    return this._address;
  }

  get isNative() {
    return this._life.store.memory !== null;
  }

  get isReadOnly() {
    return this._readOnly;
  }

  /** Whether its lifetime goes on. Of a shared arena, the answer may be stale at once. */
  get isAlive() {
    return this._life.isAlive;
  }

  /** The greatest alignment that it accepts at offset 0. */
  get maxAlignment() {
    const bits = this._address | this._life.store.alignment;
    return (bits & -bits) >>> 0;
  }

  /**
   * A view of part of it.
   * @param {number} offset
   * @param {number} [size] by default, to the end
   * @param {number} [alignment] what the slice must start at
   * @returns {Segment}
   */
  asSlice(offset, size, alignment) {
    if (size !== undefined) checkSize(size, 'a size');
    checkBounds(this, offset, size ?? 0);
    if (alignment !== undefined) {
      checkAlignment(alignment);
      checkAligned(this, offset, alignment);
    }
    const length = size ?? this._size - offset;
    return new Segment(this._life, this._address + offset, length, this._readOnly);
  }

  /** @returns {Segment} */
  asReadOnly() {
    return new Segment(this._life, this._address, this._size, true);
  }

  /**
   * Sets every byte.
   * @param {number} value from 0 to 255
   */
  fill(value) {
    fill(this, value);
    return this;
  }

  /**
   * Copies all of `source` into this segment. The two may overlap.
   * @param {Bytes} source
   * @param {number} [offset] where it goes
   */
  copyFrom(source, offset = 0) {
    const length = this._life.direct ? byteArrayLength(source) : 0;
    if (length === 0) copy(this, offset, toSegment(source));
    else arraySet(checkAccess(this, offset, length, true), source, this._address + offset);
    return this;
  }

  /**
   * Copies all of this segment into `target`. The two may overlap.
   * @param {Bytes} target
   * @param {number} [offset] where it goes, in bytes
   */
  copyTo(target, offset = 0) {
    const size = this._size;
    if (offset === 0 && size > 0 && this._life.direct && byteArrayLength(target) >= size) {
      move(
        /** @type {Uint8Array} */ (target),
        0,
        checkAccess(this, 0, size, false),
        this._address,
        size,
      );
    } else copy(toSegment(target), offset, this);
  }

  /**
   * A new array with this segment's bytes.
   * @template {TypedArray} [T=Uint8Array]
   * @param {ArrayType<T>} [Type]
   * @returns {ReturnType<T['slice']>}
   */
  copyOut(Type = /** @type {any} */ (Uint8Array)) {
    return /** @type {any} */ (copyOut(this, Type));
  }

  /**
   * The first offset that differs: the shorter size if one is a proper prefix of the other, and -1
   * if they are equal.
   * @param {Bytes} other
   * @returns {number}
   */
  mismatch(other) {
    return mismatch(this, toSegment(other));
  }

  /**
   * Lends the segment as a typed array until `use` returns or throws, or its promise settles.
   * @template {TypedArray} T
   * @template R
   * @overload
   * @param {ArrayType<T>} Type
   * @param {(view: T, borrow: Borrow<T>) => R} use
   * @param {BorrowOptions} [options]
   * @returns {R}
   */
  /**
   * Lends the segment as a typed array until the borrow is released, as by `using`.
   * @template {TypedArray} T
   * @overload
   * @param {ArrayType<T>} Type
   * @param {BorrowOptions} [options]
   * @returns {Borrow<T>}
   */
  /** @param {ArrayType} Type @param {any} [use] @param {BorrowOptions} [options] */
  borrow(Type, use, options) {
    if (typeof use !== 'function') {
      if (options !== undefined) checkFunction(use, 'the second of three arguments');
      return new Borrow(this, Type, use);
    }
    const borrow = new Borrow(this, Type, options);
    return settle(borrow, use, borrow.view);
  }

  /**
   * Whether `other` is a segment over the very same bytes. It is `mismatch` that compares contents.
   * @param {unknown} other
   * @returns {boolean}
   */
  equals(other) {
    return other instanceof Segment && #isSegment in other && isSameRange(this, other);
  }

  /**
   * The view of this segment that `other` also covers, or null if they share no byte.
   * @param {Segment} other
   * @returns {Segment | null}
   */
  overlap(other) {
    return overlap(this, checkSegment(other));
  }

  /**
   * Where this view starts in `segment`: `bounds` unless it lies wholly inside.
   * @param {Segment} segment
   * @returns {number}
   */
  offsetIn(segment) {
    return offsetIn(this, checkSegment(segment));
  }

  /**
   * One slice for each element.
   * @param {Layout} layout
   * @returns {Elements<Segment>}
   */
  elements(layout) {
    return checkLayout(layout)._elements(this);
  }

  /**
   * Runs of whole elements, as for one thread each. They differ by at most one, the longer first.
   * @param {Layout} layout
   * @param {number} parts
   * @returns {Segment[]}
   */
  split(layout, parts) {
    return checkLayout(layout)._split(this, parts);
  }

  /**
   * Reads a value: a struct as a plain object, a sequence as an array.
   * @template {Layout} L
   * @param {L} layout
   * @param {number} [offset]
   * @returns {ValueOf<L>}
   */
  get(layout, offset = 0) {
    checkPlace(this, layout, offset);
    return layout._access.get.call(this, offset);
  }

  /**
   * Writes all of a value or, if it fails, none of it.
   * @template {Layout} L
   * @param {L} layout
   * @param {number} offset
   * @param {InputOf<L>} value
   */
  set(layout, offset, value) {
    checkPlace(this, layout, offset);
    layout._access.set.call(this, offset, value);
  }

  /** @template {Layout} L @param {L} layout @param {number} index @returns {ValueOf<L>} */
  getAt(layout, index) {
    return this.get(layout, elementOffset(index, checkLayout(layout).byteLength));
  }

  /** @template {Layout} L @param {L} layout @param {number} index @param {InputOf<L>} value */
  setAt(layout, index, value) {
    this.set(layout, elementOffset(index, checkLayout(layout).byteLength), value);
  }

  /**
   * A live view, whose members are properties that read and write this segment.
   * @template {Layout} L
   * @param {L} layout
   * @param {number} [offset]
   * @returns {RecordOf<L>}
   */
  record(layout, offset = 0) {
    checkPlace(this, layout, offset);
    return layout._record(this, offset);
  }

  /**
   * What the pointer at `offset` points to, with this segment's lifetime, or null.
   * @param {Layout<'pointer'>} pointer made with `c.pointer.to`
   * @param {number} [offset]
   * @param {number} [count] of targets; Infinity reaches to the end of memory, as for a C string
   * @returns {Segment | null}
   */
  follow(pointer, offset = 0, count = 1) {
    return checkLayout(pointer)._follow(this, offset, count);
  }

  /**
   * Reads up to a terminator or, given a size in bytes, exactly that.
   * @param {number} [offset]
   * @param {Encoding} [encoding] utf8 by default
   * @param {number} [size]
   * @returns {string}
   */
  getString(offset = 0, encoding, size) {
    return getString(this, offset, encoding, size);
  }

  /**
   * Writes text and, unless told not to, a terminator.
   * @param {number} offset
   * @param {string} text
   * @param {Encoding} [encoding] utf8 by default
   * @param {{ terminated?: boolean }} [options]
   * @returns {number} the bytes written
   */
  setString(offset, text, encoding, options) {
    return setString(this, offset, text, encoding, options);
  }

  /** @returns {string} offsets, hex and ASCII, 16 bytes to a line */
  hexDump() {
    return hexDump(this);
  }

  /** @returns {string} */
  toString() {
    return printSegment(this);
  }

  /** @internal */
  get [COPY]() {
    return SegmentError;
  }

  /** @internal */
  [INSPECT]() {
    return printSegment(this);
  }

  // Single values: little-endian, at any alignment. An offset counts bytes, an index elements;
  // an index that is no integer goes on as an offset, to be refused there.
  // They are written out because closures made from a table would share one set of type feedback,
  // and every typed array access in them would turn megamorphic.

  /** @param {number} offset @returns {number} */
  getI8(offset) {
    const view = this._life.views.i8;
    const i = indexOf(this, offset, 0, view.length);
    return i >= 0 ? view[i] : access(this, offset, I8);
  }
  /** @param {number} offset @param {number} value */
  setI8(offset, value) {
    const view = this._life.views.i8;
    const i = indexOf(this, offset, 0, view.length);
    if (this._readOnly || !isI8(value)) throw refuseValue(this, I8, value);
    if (i >= 0) view[i] = value;
    else access(this, offset, I8, true, value);
  }
  /** @param {number} index */
  getI8At(index) {
    return this.getI8(index);
  }
  /** @param {number} index @param {number} value */
  setI8At(index, value) {
    this.setI8(index, value);
  }

  /** @param {number} offset @returns {number} */
  getU8(offset) {
    const view = this._life.views.u8;
    const i = indexOf(this, offset, 0, view.length);
    return i >= 0 ? view[i] : access(this, offset, U8);
  }
  /** @param {number} offset @param {number} value */
  setU8(offset, value) {
    const view = this._life.views.u8;
    const i = indexOf(this, offset, 0, view.length);
    if (this._readOnly || !isU8(value)) throw refuseValue(this, U8, value);
    if (i >= 0) view[i] = value;
    else access(this, offset, U8, true, value);
  }
  /** @param {number} index */
  getU8At(index) {
    return this.getU8(index);
  }
  /** @param {number} index @param {number} value */
  setU8At(index, value) {
    this.setU8(index, value);
  }

  /** @param {number} offset @returns {number} */
  getI16(offset) {
    const view = this._life.views.i16;
    const i = indexOf(this, offset, 1, view.length);
    return i >= 0 ? view[i] : access(this, offset, I16);
  }
  /** @param {number} offset @param {number} value */
  setI16(offset, value) {
    const view = this._life.views.i16;
    const i = indexOf(this, offset, 1, view.length);
    if (this._readOnly || !isI16(value)) throw refuseValue(this, I16, value);
    if (i >= 0) view[i] = value;
    else access(this, offset, I16, true, value);
  }
  /** @param {number} index */
  getI16At(index) {
    return this.getI16(isInteger(index) ? index * 2 : index);
  }
  /** @param {number} index @param {number} value */
  setI16At(index, value) {
    this.setI16(isInteger(index) ? index * 2 : index, value);
  }

  /** @param {number} offset @returns {number} */
  getU16(offset) {
    const view = this._life.views.u16;
    const i = indexOf(this, offset, 1, view.length);
    return i >= 0 ? view[i] : access(this, offset, U16);
  }
  /** @param {number} offset @param {number} value */
  setU16(offset, value) {
    const view = this._life.views.u16;
    const i = indexOf(this, offset, 1, view.length);
    if (this._readOnly || !isU16(value)) throw refuseValue(this, U16, value);
    if (i >= 0) view[i] = value;
    else access(this, offset, U16, true, value);
  }
  /** @param {number} index */
  getU16At(index) {
    return this.getU16(isInteger(index) ? index * 2 : index);
  }
  /** @param {number} index @param {number} value */
  setU16At(index, value) {
    this.setU16(isInteger(index) ? index * 2 : index, value);
  }

  /** @param {number} offset @returns {number} */
  getI32(offset) {
    const view = this._life.views.i32;
    const i = indexOf(this, offset, 2, view.length);
    return i >= 0 ? view[i] : access(this, offset, I32);
  }
  /** @param {number} offset @param {number} value */
  setI32(offset, value) {
    const view = this._life.views.i32;
    const i = indexOf(this, offset, 2, view.length);
    if (this._readOnly || !isI32(value)) throw refuseValue(this, I32, value);
    if (i >= 0) view[i] = value;
    else access(this, offset, I32, true, value);
  }
  /** @param {number} index */
  getI32At(index) {
    return this.getI32(isInteger(index) ? index * 4 : index);
  }
  /** @param {number} index @param {number} value */
  setI32At(index, value) {
    this.setI32(isInteger(index) ? index * 4 : index, value);
  }

  /** @param {number} offset @returns {number} */
  getU32(offset) {
    const view = this._life.views.u32;
    const i = indexOf(this, offset, 2, view.length);
    return i >= 0 ? view[i] : access(this, offset, U32);
  }
  /** @param {number} offset @param {number} value */
  setU32(offset, value) {
    const view = this._life.views.u32;
    const i = indexOf(this, offset, 2, view.length);
    if (this._readOnly || !isU32(value)) throw refuseValue(this, U32, value);
    if (i >= 0) view[i] = value;
    else access(this, offset, U32, true, value);
  }
  /** @param {number} index */
  getU32At(index) {
    return this.getU32(isInteger(index) ? index * 4 : index);
  }
  /** @param {number} index @param {number} value */
  setU32At(index, value) {
    this.setU32(isInteger(index) ? index * 4 : index, value);
  }

  /** @param {number} offset @returns {bigint} */
  getI64(offset) {
    const view = this._life.views.i64;
    const i = indexOf(this, offset, 3, view.length);
    return i >= 0 ? view[i] : access(this, offset, I64);
  }
  /** @param {number} offset @param {bigint} value */
  setI64(offset, value) {
    const view = this._life.views.i64;
    const i = indexOf(this, offset, 3, view.length);
    if (this._readOnly || !isI64(value)) throw refuseValue(this, I64, value);
    if (i >= 0) view[i] = value;
    else access(this, offset, I64, true, value);
  }
  /** @param {number} index */
  getI64At(index) {
    return this.getI64(isInteger(index) ? index * 8 : index);
  }
  /** @param {number} index @param {bigint} value */
  setI64At(index, value) {
    this.setI64(isInteger(index) ? index * 8 : index, value);
  }

  /** @param {number} offset @returns {bigint} */
  getU64(offset) {
    const view = this._life.views.u64;
    const i = indexOf(this, offset, 3, view.length);
    return i >= 0 ? view[i] : access(this, offset, U64);
  }
  /** @param {number} offset @param {bigint} value */
  setU64(offset, value) {
    const view = this._life.views.u64;
    const i = indexOf(this, offset, 3, view.length);
    if (this._readOnly || !isU64(value)) throw refuseValue(this, U64, value);
    if (i >= 0) view[i] = value;
    else access(this, offset, U64, true, value);
  }
  /** @param {number} index */
  getU64At(index) {
    return this.getU64(isInteger(index) ? index * 8 : index);
  }
  /** @param {number} index @param {bigint} value */
  setU64At(index, value) {
    this.setU64(isInteger(index) ? index * 8 : index, value);
  }

  /** @param {number} offset @returns {number} */
  getF32(offset) {
    const view = this._life.views.f32;
    const i = indexOf(this, offset, 2, view.length);
    return i >= 0 ? view[i] : access(this, offset, F32);
  }
  /** @param {number} offset @param {number} value */
  setF32(offset, value) {
    const view = this._life.views.f32;
    const i = indexOf(this, offset, 2, view.length);
    if (this._readOnly || typeof value !== 'number') throw refuseValue(this, F32, value);
    if (i >= 0) view[i] = value;
    else access(this, offset, F32, true, value);
  }
  /** @param {number} index */
  getF32At(index) {
    return this.getF32(isInteger(index) ? index * 4 : index);
  }
  /** @param {number} index @param {number} value */
  setF32At(index, value) {
    this.setF32(isInteger(index) ? index * 4 : index, value);
  }

  /** @param {number} offset @returns {number} */
  getF64(offset) {
    const view = this._life.views.f64;
    const i = indexOf(this, offset, 3, view.length);
    return i >= 0 ? view[i] : access(this, offset, F64);
  }
  /** @param {number} offset @param {number} value */
  setF64(offset, value) {
    const view = this._life.views.f64;
    const i = indexOf(this, offset, 3, view.length);
    if (this._readOnly || typeof value !== 'number') throw refuseValue(this, F64, value);
    if (i >= 0) view[i] = value;
    else access(this, offset, F64, true, value);
  }
  /** @param {number} index */
  getF64At(index) {
    return this.getF64(isInteger(index) ? index * 8 : index);
  }
  /** @param {number} index @param {number} value */
  setF64At(index, value) {
    this.setF64(isInteger(index) ? index * 8 : index, value);
  }
}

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

/** @param {Bytes} source */
export const toSegment = (source) => (source instanceof Segment ? source : Segment.of(source));
