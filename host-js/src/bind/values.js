// Single values between JavaScript, the Wasm stack and linear memory.

import { Arena } from '../arena.js';
import { readArena, readSegment, writeArena, writeSegment } from '../backend/handles.js';
import { badArgument, CODES, fail } from '../errors.js';
import { pointer, sequence } from '../layout/index.js';
import { segmentOf } from '../layout/record.js';
import * as scalars from '../scalars.js';
import { Segment } from '../segment.js';
import { decode, findTerminator } from '../text/decode.js';

/** @import { Core } from '../backend/core.js' */
/** @import { Layout } from '../layout/layout.js' */
/** @import { Life } from '../life.js' */
/** @import { Machine } from '../machine.js' */
/** @import { Slot } from './signature.js' */

/** A JavaScript function that C can call, until its arena ends. Pass it as a c.pointer. */
export class Callback {
  /**
   * @internal
   * @param {Life} life
   * @param {number} address
   */
  constructor(life, address) {
    /** @internal */
    this._life = life;
    /** @internal */
    this._address = address;
  }

  /**
   * The function pointer, to store in a struct or pass to a raw export.
   * @returns {number}
   */
  get address() {
    this._life.check();
    return this._address;
  }
}

/**
 * For each kind of scalar, the test of a value, and what a value from the Wasm stack means. The
 * bits above a narrow type's own may be anything.
 * @type {Record<string, [accepts: (value: any) => boolean, narrow: (raw: any) => any]>}
 */
export const SCALARS = {
  i8: [scalars.isI8, (raw) => (raw << 24) >> 24],
  u8: [scalars.isU8, (raw) => raw & 0xff],
  i16: [scalars.isI16, (raw) => (raw << 16) >> 16],
  u16: [scalars.isU16, (raw) => raw & 0xffff],
  i32: [scalars.isI32, (raw) => raw | 0],
  u32: [scalars.isU32, (raw) => raw >>> 0],
  i64: [scalars.isI64, (raw) => raw],
  u64: [scalars.isU64, (raw) => BigInt.asUintN(64, raw)],
  f32: [scalars.isFloat, (raw) => raw],
  f64: [scalars.isFloat, (raw) => raw],
  bool: [(value) => typeof value === 'boolean', (raw) => (raw & 0xff) !== 0],
  // From 2 GiB up, a raw export gives an address as a negative number.
  pointer: [(value) => scalars.isI32(value) || scalars.isU32(value), (raw) => raw >>> 0],
};

/** @type {(machine: Machine, address: number, size: number) => Segment} */
export const memoryAt = (machine, address, size) =>
  new Segment(machine.forever, address, size, false);

/**
 * Checks that a segment or a callback is alive, and has an address in this module.
 * @type {(machine: Machine, value: Segment | Callback) => number}
 */
export function addressOf(machine, value) {
  const { _life: life, _address } = value;
  life.check();
  if (life.store === machine.store) return _address;
  return fail(
    'argument',
    life.store.memory
      ? 'it is of another runtime'
      : 'a heap segment has no address; declare it c.in, c.out or c.inout',
  );
}

/**
 * A struct of one scalar as that scalar, or the reverse.
 * @type {(value: any, from: Layout, to: Layout) => any}
 */
function recast(value, from, to) {
  const cell = Segment.of(new ArrayBuffer(8));
  cell.set(from, 0, value);
  return cell.get(to, 0);
}

/**
 * A value, checked, as the Wasm stack takes it.
 * @type {(machine: Machine, type: Layout, scalar: Layout, value: any) => any}
 */
export function toStack(machine, type, scalar, value) {
  if (type !== scalar) return recast(value, type, scalar);
  const { kind } = type;
  if (kind === 'pointer') {
    if (value === null) return 0;
    const target = value instanceof Callback ? value : segmentOf(value);
    if (target) return addressOf(machine, target);
  }
  if (SCALARS[kind][0](value)) return value;
  return badArgument('it', `${/[iu]64/.test(kind) ? 'a bigint ' : ''}of type ${kind}`, value);
}

/**
 * What a scalar from the Wasm stack stands for.
 * @type {(type: Layout, scalar: Layout, raw: any) => any}
 */
export function fromStack(type, scalar, raw) {
  const value = SCALARS[scalar.kind][1](raw);
  return type === scalar ? value : recast(value, scalar, type);
}

/**
 * Stores a layout's value, an arena, or a segment that C already knows.
 * @type {(machine: Machine, type: any, address: number, value: any) => void}
 */
export function write(machine, type, address, value) {
  const core = /** @type {Core} */ (machine.core);
  if (type.kind === 'arena') {
    if (!(value instanceof Arena) || value._state.machine !== machine) {
      badArgument('it', 'an arena of this runtime', value);
    }
    value._state.current();
    writeArena(core, address, value);
  } else if (type.kind === 'segment') {
    if (!isKnown(machine, value)) badArgument('it', 'a segment of an arena of this runtime', value);
    writeSegment(core, address, value);
  } else memoryAt(machine, address, type.byteLength).set(type, 0, value);
}

/**
 * Whether the C core has a handle for the lifetime of a segment.
 * @type {(machine: Machine, value: any) => boolean}
 */
export const isKnown = (machine, value) =>
  value instanceof Segment && !!value._life.handle && value._life.owner?.machine === machine;

/**
 * The value of any type that is stored at an address.
 * @type {(machine: Machine, type: any, address: number) => any}
 */
export function read(machine, type, address) {
  const core = /** @type {Core} */ (machine.core);
  if (type.kind === 'arena') return readArena(core, address);
  if (type.kind === 'segment') return readSegment(core, address);
  const layout = type.alignment ? type : pointer;
  return memoryAt(machine, address, type.byteLength).get(layout, 0);
}

/**
 * The string that C points to, or null.
 * @type {(machine: Machine, address: number, length?: number) => string | null}
 */
export function stringAt({ store, parts }, address, length) {
  if (!address) return null;
  if (length !== undefined) return decode(store.reach(address + length), address, address + length);
  // Shared memory leaves old views short, so a string may run on past them.
  const bytes = store.reach(parts.memory.buffer.byteLength);
  const end = findTerminator(bytes, address, bytes.length);
  if (end < 0) fail('unterminated', `the string at address ${address} runs off the end of memory`);
  return decode(bytes, address, end);
}

/**
 * A copy of the elements that C points to.
 * @type {(machine: Machine, element: Layout, address: number, count: number) => unknown}
 */
export function arrayAt(machine, element, address, count) {
  const all = sequence(element, count);
  const segment = memoryAt(machine, address, all.byteLength);
  const Type = /** @type {any} */ (element.array);
  if (!Type) return segment.get(all, 0);
  return element.order === 'le' ? segment.copyOut(Type) : Type.from(segment.get(all, 0));
}

/**
 * Checks what a function returned, and throws a status that is not MSEG_OK.
 * @type {(machine: Machine, result: Slot, raw: any) => void}
 */
export function checkResult(machine, { type, scalar, indirect }, raw) {
  if (typeof raw?.then === 'function')
    fail('unsupported', 'it is a promise, but calls are synchronous');
  if (indirect || type.kind === 'void') return;
  const expected = scalar?.kind === 'i64' || scalar?.kind === 'u64' ? 'bigint' : 'number';
  if (typeof raw !== expected && typeof raw !== 'boolean') {
    fail(
      'unsupported',
      `it is no ${expected}; check the declaration, and Emscripten's -sWASM_BIGINT`,
    );
  }
  if (type.kind !== 'status' || !raw) return;
  const code = /** @type {import('../errors.js').ErrorCode} */ (CODES[raw] ?? 'argument');
  if (code === 'corrupt' && machine.core) throw machine.core.corruption();
  fail(code, `C returned status ${raw}`);
}

/**
 * Throws the first exception of a call, if it had one. Any later one follows from it.
 * @type {(thrown: unknown[], before: number) => void}
 */
export function throwFirst(thrown, before) {
  if (thrown.length > before) throw thrown.splice(before)[0];
}
