// One argument of one call, through its stages: checked, measured, placed, and read back.

import { checkAligned, reach } from '../access.js';
import { copy } from '../bulk.js';
import { badArgument, checkSize, fail, show } from '../errors.js';
import { toSegment } from '../heap.js';
import { segmentOf } from '../layout/record.js';
import { findTerminator } from '../text/decode.js';
import { encode, encodedLength } from '../text/encode.js';
import { addressOf, isKnown, memoryAt, read, toStack, write } from './values.js';

/** @import { Layout } from '../layout/layout.js' */
/** @import { Segment } from '../segment.js' */
/** @import { Call } from './call.js' */
/** @import { Count } from './param.js' */
/** @import { Slot } from './signature.js' */

/**
 * Whether a typed array of this name holds nothing but what the layout does.
 * @type {(name: string, layout: any) => boolean}
 */
const holds = (name, { array, order, kind, inner, members }) =>
  array
    ? array.name === name && order === 'le'
    : kind === 'sequence'
      ? holds(name, inner)
      : members.every((/** @type {{ layout: Layout }} */ { layout }) => holds(name, layout));

/**
 * Applies a size rule.
 * @type {(count: Count, parameters: unknown[]) => number}
 */
export function countBy(count, parameters) {
  const given = typeof count === 'function' ? count(...parameters) : count;
  const number = typeof given === 'bigint' ? Number(given) : given;
  checkSize(number, 'its count');
  return number;
}

export class Argument {
  /** The caller's bytes. @type {Segment | null} */
  source = null;
  /** The caller's structs, where they are plain objects. @type {any[] | null} */
  objects = null;
  /** Their copy, where C gets one. @type {Segment | null} */
  block = null;
  /** What c.lengthOf gives. */
  count = 0;
  /** What goes on the Wasm stack. @type {any} */
  raw = 0;

  /**
   * @param {Slot} slot
   * @param {any} value
   */
  constructor(slot, value) {
    this.slot = slot;
    this.type = slot.type;
    this.value = value;
  }

  /**
   * Takes hold of the caller's memory. Nothing may grow the module's before this is done for every
   * argument, since one may be a view of it.
   * @param {Call} call
   */
  check({ machine, undo }) {
    const { type, value } = this;
    const { kind, of } = type;
    const segment = segmentOf(value);
    const isBytes = kind === 'buffer' || kind === 'segment';
    if (value === null && type.nullable) return;
    if (kind === 'string' && !segment) {
      this.count = encodedLength(value);
      if (value.includes('\0')) badArgument('a C string', 'free of NUL', value);
    } else if (
      kind === 'buffer' &&
      of.members.length &&
      !segment &&
      /^(Object|Array)$/.test(show(value))
    ) {
      this.objects = Array.isArray(value) ? Array.from(value) : [value];
      this.count = this.objects.length;
      for (const item of this.objects)
        if (show(item) !== 'Object') badArgument('a struct', 'an object', item);
    } else if (isBytes || (segment && (kind === 'string' || kind === 'pointer'))) {
      const source = machine.rebase(segment ?? toSegment(value));
      const { _address: start, _size: size, _life: life } = source;
      const bytes = reach(source, 0, size, !!type.writes);
      if (source.isNative || !isBytes) addressOf(machine, source);
      life.hold();
      undo.push(() => life.release());
      this.source = source;
      this.count = size;
      if (kind === 'string') {
        this.count = findTerminator(bytes, start, start + size) - start;
        if (this.count < 0) fail('unterminated', 'the segment holds no NUL');
      } else if (kind === 'buffer') {
        const name = !segment && value.BYTES_PER_ELEMENT && show(value).replace('Clamped', '');
        const isPlain = name === 'Uint8Array' && (!of.array || of.order !== 'le');
        if (name && !isPlain && !holds(name, of))
          badArgument('it', `a buffer of ${of.kind}`, value);
        if (size % of.byteLength) badArgument('its size', `a multiple of ${of.byteLength}`, size);
        if (segment?.isNative) checkAligned(source, 0, of.alignment);
        this.count /= of.byteLength;
      }
    }
  }

  /**
   * Works out what C gets, copying into scratch if need be.
   * @param {Call} call
   */
  place(call) {
    const { machine } = call;
    const { slot, type, value, objects } = this;
    const { kind, of } = type;
    let { source } = this;
    if (slot.scalar) {
      this.raw = toStack(machine, of ?? type, slot.scalar, value);
    } else if (slot.indirect || kind === 'value') {
      const stored = of ?? type;
      const block = call.take(this, stored.byteLength, stored.alignment).fill(0);
      if (source && !isKnown(machine, source)) source = call.lend(source);
      if (kind !== 'value' || type.reads) write(machine, stored, block._address, source ?? value);
    } else if (source?.isNative && source._address % (of?.alignment ?? 1) === 0) {
      this.raw = source._address;
    } else if (source || objects) {
      const size = this.count * of.byteLength;
      // In place means in place: one array passed twice has one copy.
      const twin = call.args.find(
        (other) => other.value === value && other.type.kind === kind && other.block?._size === size,
      );
      const shared = twin && twin.raw % of.alignment === 0 && twin.block;
      const block = shared || call.take(this, size, of.alignment);
      this.block = block;
      this.raw = block._address;
      if (source && type.reads) copy(block, 0, source);
      else if (type.reads) block.fill(0);
      if (type.reads) objects?.forEach((item, i) => void block.set(of, i * of.byteLength, item));
    } else if (value !== null) {
      const { _address: start } = call.take(this, this.count + 1);
      const bytes = machine.store.reach(start + this.count + 1);
      bytes[encode(value, bytes, start)] = 0;
    }
  }

  /**
   * Writes a copy back, and reads an out-value.
   * @param {Call} call
   * @param {number | bigint | undefined} written C's result, if it returned
   */
  collect(call, written) {
    const { machine } = call;
    const { type, source, objects, raw } = this;
    const { of } = type;
    if (type.kind === 'value') this.value = call.read(of, raw);
    else if (type.writes && this.value !== null) {
      const count = type.counted ? Math.max(Number(written ?? 0), 0) : this.count;
      if (count > this.count)
        fail('bounds', `C counted ${count} elements, in room for ${this.count}`);
      if (!this.block) return;
      if (source) copy(source, 0, memoryAt(machine, raw, count * of.byteLength));
      objects?.slice(0, count).forEach((item, i) => {
        Object.assign(item, read(machine, of, raw + i * of.byteLength));
      });
    }
  }
}
