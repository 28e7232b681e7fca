// A caller's buffers and typed arrays, and copying them with no segment made around them.

import { badArgument } from '../base/checks.js';
import { fail, show } from '../base/errors.js';
import { arrayBuffer, arrayName, arrayOffset, arraySet, arraySize } from '../base/intrinsics.js';
import { indexAt } from '../base/pointers.js';
import { SCALARS, U8 } from '../base/scalars.js';
import { NO_BYTES } from './store.js';

/** @import { Scalar } from '../base/scalars.js' */
/** @import { Store } from './store.js' */

/**
 * The scalar that a value holds, if it is a typed array.
 * @type {(value: unknown) => Scalar | undefined}
 */
export function scalarOfArray(value) {
  const name = arrayName(value);
  if (name === 'Uint8Array' || name === 'Uint8ClampedArray') return U8;
  return name === undefined ? undefined : SCALARS.find((type) => type.arrayName === name);
}

/**
 * Where the bytes of a buffer or a view really are, whatever its own properties say.
 * @type {(source: any) => [buffer: ArrayBufferLike, offset: number, size: number]}
 */
export function locate(source) {
  const isView = ArrayBuffer.isView(source);
  try {
    if (arrayName(source)) {
      // A typed array that is detached, or whose buffer has shrunk away from it, claims to be empty.
      if (source[0] === undefined) Uint8Array.prototype.at.call(source, 0);
      return [arrayBuffer(source), arrayOffset(source), arraySize(source)];
    }
    const view = isView ? source : new DataView(source);
    const get = (/** @type {string} */ name) => Reflect.get(DataView.prototype, name, view);
    return [get('buffer'), get('byteOffset'), get('byteLength')];
  } catch {
    return isView || /^(Shared)?ArrayBuffer$/.test(show(source))
      ? fail('detached', `the ${show(source)} has lost its bytes to a transfer, growth or resize`)
      : badArgument('the bytes', 'a buffer, a view of one or a segment', source);
  }
}

/** Up to this size, a loop zeroes faster than `fill` (bench: calls/structs). */
const LOOP_LIMIT = 64;

/**
 * The size of a typed array that is not empty and lies outside the module's memory, and otherwise
 * 0. The functions below take only such arrays. Reading an array's buffer costs as much as a small
 * copy, so that is skipped for a small array at offset 0, where no small C object starts.
 * @type {(store: Store, array: any) => number}
 */
export function outsideArraySize(store, array) {
  const size = arraySize(array);
  const mayBeInside = size > 4096 || arrayOffset(array) !== 0;
  return mayBeInside && arrayBuffer(array) === store.currentBuffer() ? 0 : size;
}

/** @returns {never} */
export function failDetached() {
  fail('detached', 'it lost its bytes to a transfer, growth or resize during the call');
}

/**
 * @param {Store} store
 * @param {Scalar} type what the array holds
 * @param {number} address aligned for that
 * @param {number} size of the array when it was measured
 * @param {unknown} array
 */
export function copyArrayIn(store, type, address, size, array) {
  const bytes = store.bytesTo(address + size);
  // A getter or a size rule may have resized it since, and more bytes would overrun their room.
  if (arraySize(array) !== size) failDetached();
  try {
    arraySet(type === U8 ? bytes : store.arrayOf(type), array, indexAt(address, type.shift));
  } catch {
    failDetached();
  }
}

/** @type {(store: Store, address: number, size: number) => void} */
export function zero(store, address, size) {
  const data = store.dataTo(address + size);
  if (size > LOOP_LIMIT || size % 4 !== 0) store.bytes.fill(0, address, address + size);
  else for (let i = 0; i < size; i += 4) data.setInt32(address + i, 0);
}

/**
 * A cached typed array over part of a module's memory. Making one costs as much as a small copy.
 */
export class KeptView {
  /** @type {any} */
  #view = NO_BYTES;
  /** The store's bytes when the view was made, which growth replaces. @type {Uint8Array} */
  #bytes = NO_BYTES;
  #address = 0;
  #count = 0;
  #type = U8;

  /**
   * Returns the previous view if it still fits. The view itself is not asked, because it may be
   * of any type, and an engine is slow to read a property of so many.
   * @type {(store: Store, type: Scalar, address: number, count: number) => any}
   */
  over(store, type, address, count) {
    const bytes = store.bytesTo(address + count * type.size);
    const isSame = address === this.#address && count === this.#count && type === this.#type;
    if (!isSame || bytes !== this.#bytes) {
      // An engine makes a view twice as fast if the constructor is a constant.
      this.#view =
        type === U8
          ? new Uint8Array(store.buffer, address, count)
          : new type.Type(store.buffer, address, count);
      this.#bytes = bytes;
      this.#address = address;
      this.#count = count;
      this.#type = type;
    }
    return this.#view;
  }
}
