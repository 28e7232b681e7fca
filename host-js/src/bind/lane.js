// One parameter on the quick path: scalars, pointers, strings, native segments, and typed arrays
// that fit the scratch that is already there.
//
// Every function that was ever bound runs this same code, so it is written to stay monomorphic
// however many there are: one class, and no property read from a typed array of unknown type. Flags
// are compared with `true`, as testing a field for truth takes V8 a dozen instructions.

import { writeSegment } from '../backend/handles.js';
import { SegmentError } from '../errors.js';
import { alignUp } from '../layout/compose.js';
import { Segment } from '../segment.js';
import { encode } from '../text/encode.js';
import { KEPT, LINE } from './scratch.js';
import { Callback, SCALARS } from './values.js';

/** @import { Life } from '../life.js' */
/** @import { Machine } from '../machine.js' */
/** @import { Slot } from './signature.js' */

const TYPED_ARRAY = Object.getPrototypeOf(Uint8Array.prototype);
const { isView } = ArrayBuffer;
const { set } = TYPED_ARRAY;
const lengthOf = TYPED_ARRAY.__lookupGetter__('length');
const nameOf = TYPED_ARRAY.__lookupGetter__(Symbol.toStringTag);

/** Copying zeros is twice as fast as `fill` (the "bind/in-out" benchmark). @type {ArrayBuffer} */
let zeros;

export class Lane {
  /** What C gets. @type {any} */
  raw = null;
  /** The elements of this call's argument. */
  count = 0;
  /** What this call holds. @type {Life | null} */
  life = null;
  /** What this call has copied. @type {any} */
  array = null;
  /** Making a view costs more than a small copy, so the last is kept, with as many zeros. @type {any} */
  view = null;
  /** @type {any} */
  zeros = null;
  viewAt = 0;
  viewEnd = 0;
  viewCount = 0;
  /** The memory under `view`, which growth empties. @type {Uint8Array} */
  bytes = new Uint8Array(0);

  /**
   * @param {Machine} machine
   * @param {Slot} slot
   * @param {Lane} [previous] the one before it that takes an argument
   * @param {Lane} [length] the lane that is filled in from this one
   */
  constructor(machine, { type, label }, previous, length) {
    const { kind, of, reads = false, writes = false } = type;
    this.machine = machine;
    this.store = machine.store;
    this.scratch = machine.scratch;
    this.label = label;
    this.previous = previous;
    this.length = length;
    this.kind = kind;
    this.reads = reads;
    this.writes = writes;
    this.accepts = SCALARS[kind]?.[0];
    this.takesSegment = /^(buffer|pointer|segment)/.test(kind);
    this.unit = of?.byteLength ?? 1;
    this.misalignment = (of?.alignment ?? 1) - 1;
    this.Type = of?.array;
    this.name = (of?.order === 'le' && of.alignment <= 16 && of.array?.name) || '';
    this.isBytes = this.name === 'Uint8Array';
  }

  /**
   * Gets an argument ready. False means that it is unusual or bad, and is left to call.js.
   * @param {any} value
   */
  enter(value) {
    if (isView(value)) return this.copy(value);
    if (value instanceof Segment) return this.native(value);
    if (this.accepts === undefined) return this.string(value);
    this.raw = value;
    return this.accepts(value) || this.pointer(value);
  }

  /** @param {any} value */
  pointer(value) {
    const isLive =
      value instanceof Callback && value._life.direct && value._life.store === this.store;
    this.raw = isLive ? value._address : 0;
    return this.takesSegment && (isLive || value === null);
  }

  /** @param {Segment} segment */
  native(segment) {
    const { _life: life, _address: address, _size: size } = segment;
    const count = size / this.unit;
    if (life.store !== this.store || life.direct !== true || !this.takesSegment) return false;
    if ((count | 0) !== count || address & this.misalignment) return false;
    if (this.writes === true && segment._readOnly === true) return false;
    life.holds++;
    this.life = life;
    this.pass(address, count);
    return this.kind !== 'segment' || this.handle(segment);
  }

  /** @param {Segment} segment */
  handle(segment) {
    const { top, end } = this.scratch;
    if (!segment._life.handle || top + LINE > end) return false;
    writeSegment(/** @type {any} */ (this.machine.core), top, segment);
    this.raw = top;
    this.scratch.top += LINE;
    return true;
  }

  /**
   * @param {number} address
   * @param {number} count
   */
  pass(address, count) {
    this.raw = address;
    this.count = count;
    if (this.length !== undefined) this.length.raw = count;
  }

  /** @param {any} array */
  copy(array) {
    if (nameOf.call(array) !== this.name) return false;
    const { scratch } = this;
    const twin = this.previous?.find(array);
    const at = twin === undefined ? scratch.top : twin.viewAt;
    // A property is faster while its site sees few kinds of array, so only bytes use it. Node 20 can
    // give a detached array's old length, but never its element.
    const count =
      this.isBytes === true ? (array[0] === undefined ? 0 : array.length) : lengthOf.call(array);
    const isKept = at === this.viewAt && count === this.viewCount && this.viewEnd <= scratch.end;
    if (!((isKept && this.bytes.length > 0) || this.renew(at, count))) return false;
    if (this.reads === true) set.call(this.view, array);
    else if (twin === undefined) this.clear();
    if (twin === undefined) scratch.top = this.viewEnd;
    this.array = array;
    this.pass(at, count);
    return true;
  }

  clear() {
    if (this.zeros === null) this.bytes.fill(0, this.viewAt, this.viewEnd);
    else set.call(this.view, this.zeros);
  }

  /**
   * The lane, this one or one before it, that has copied an array.
   * @param {unknown} array
   * @returns {Lane | undefined}
   */
  find(array) {
    return this.array === array ? this : this.previous?.find(array);
  }

  /**
   * Makes the views, if there is room.
   * @param {number} at
   * @param {number} count
   */
  renew(at, count) {
    const end = at + alignUp(count * this.unit, LINE);
    if (count === 0 || end > this.scratch.end) return false;
    this.bytes = this.store.reach(end);
    this.view = new this.Type(this.store.buffer, at, count);
    if (!this.reads && count !== this.viewCount) {
      zeros ??= new ArrayBuffer(KEPT);
      this.zeros = end - at > KEPT ? null : new this.Type(zeros, 0, count);
    }
    this.viewAt = at;
    this.viewEnd = end;
    this.viewCount = count;
    return true;
  }

  /** @param {any} text */
  string(text) {
    const { scratch } = this;
    const { top, end } = scratch;
    if (this.kind !== 'string' || typeof text !== 'string') return false;
    if (top + 3 * text.length >= end || text.includes('\0')) return false;
    const bytes = this.store.reach(end);
    const size = encode(text, bytes, top) - top;
    bytes[top + size] = 0;
    scratch.top = top + alignUp(size + 1, LINE);
    this.pass(top, size);
    return true;
  }

  /**
   * Lets go of the argument. It throws nothing, so that the lanes after it get their turn.
   * @param {boolean} ran whether C was called
   */
  leave(ran) {
    const { life, array } = this;
    this.life = this.array = null;
    if (life === null) {
      if (this.writes === true && ran === true) this.writeBack(array);
    } else if (life.direct === true) life.holds--;
    else this.release(life);
  }

  /** @param {Life} life one that has been retired meanwhile, so that this may run its cleanups */
  release(life) {
    this.machine.attempt(() => life.release());
  }

  /** @param {any} array */
  writeBack(array) {
    if (this.bytes.length === 0) this.renew(this.viewAt, this.viewCount);
    try {
      set.call(array, this.view);
    } catch {
      this.lost();
    }
  }

  lost() {
    this.machine.thrown.push(
      new SegmentError('detached', `${this.label} lost its bytes during the call`),
    );
  }
}
