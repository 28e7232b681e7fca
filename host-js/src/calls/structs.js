// Structs by value. Each operation takes the reader or the writer of its struct: a printed one, one
// that walks the struct's layout, or one of layouts.js.

import { RECORD_LAYOUT, SEGMENT } from '../base/brands.js';
import { addressForMember } from '../layout/member-checks.js';
import { elementOf, placeBuffer } from './buffers.js';
import { Argument } from './call.js';
import { dataOf } from './cells.js';
import { ALONE, READS } from './flags.js';

/** @import { Call } from './call.js' */

/** @typedef {(call: Call, at: number) => any} Reader */
/** @typedef {(call: Call, at: number, value: any) => void} Writer checks a value, and writes all its bytes */

/** Where a struct of one scalar is put together or taken apart. */
const ONE_SCALAR = /* @__PURE__ */ new DataView(/* @__PURE__ */ new ArrayBuffer(8));

/**
 * Writes a value outside the module, for `placeBuffer` to copy in once every argument is known to be
 * good. Until then nothing may be allocated.
 * @type {(argument: Argument, bytes: Uint8Array, write: Writer, value: unknown) => void}
 */
export function stage(argument, bytes, write, value) {
  const { call } = argument;
  argument.array = bytes;
  call.staged = new DataView(bytes.buffer);
  write(call, 0, value);
  call.staged = null;
}

/**
 * Reads and checks a struct that is passed by address. If `takeFixed` has found room, the struct goes
 * straight to its offset there, and this returns its address.
 * @type {(call: Call, index: number, value: unknown, write: Writer, size: number, alignment: number, offset: number) => number | Argument}
 */
export function takeStruct(call, index, value, write, size, alignment, offset) {
  call.at = index;
  if (call.fixed === 0) return takeStaged(call, value, write, size, alignment);
  const address = call.fixed + offset;
  write(call, address, value);
  return address;
}

/** @type {(call: Call, value: unknown, write: Writer, size: number, alignment: number) => Argument} */
function takeStaged(call, value, write, size, alignment) {
  const argument = new Argument(call, call.at, value, READS | ALONE);
  argument.element = elementOf('struct', size, alignment, true);
  argument.size = size;
  stage(argument, new Uint8Array(size), write, value);
  return argument;
}

/** @param {number | Argument} taken what `takeStruct` gave */
export const placeStruct = (taken) => (typeof taken === 'number' ? taken : placeBuffer(taken));

/**
 * Writes a value as one type, and reads its bytes as another. C passes a struct of one scalar as that
 * scalar, and this converts in either direction.
 * @type {(call: Call, index: number, value: unknown, write: Writer, read: Reader) => any}
 */
export function reinterpret(call, index, value, write, read) {
  call.at = index;
  call.staged = ONE_SCALAR;
  try {
    write(call, 0, value);
    return read(call, 0);
  } finally {
    call.staged = null;
  }
}

/**
 * Reads a value whose reader may fail, since it follows pointers.
 * @type {(call: Call, index: number, address: number, read: Reader) => unknown}
 */
export function valueAt(call, index, address, read) {
  call.at = index;
  return read(call, address);
}

/**
 * Copies a record's bytes if it is a record of this struct, so that unnamed members are preserved
 * too.
 * @param {Call} call
 * @param {number} at
 * @param {any} record
 * @param {number} size
 * @param {unknown} struct its layout, or the name that C gives it
 */
export function copyRecord(call, at, record, size, struct) {
  const layout = record[RECORD_LAYOUT];
  if ((layout !== struct && layout._name !== struct) || layout.byteLength !== size) return false;
  record[SEGMENT].asSlice(0, size).copyTo(new Uint8Array(dataOf(call, at + size).buffer, at, size));
  return true;
}

/**
 * Zeroes a struct's padding, so that C finds no old data there.
 * @type {(data: DataView, start: number, end: number) => void}
 */
export function zeroPadding(data, start, end) {
  for (let at = start; at < end; at++) data.setInt8(at, 0);
}

/** @type {(call: Call, value: unknown, name?: string) => number} */
export const addressMember = (call, value, name) => addressForMember(call.store, value, name);
