// Copying a caller's typed array to and from a module's memory, with no segment made around it.

import { fail } from '../base/errors.js';
import { arrayBuffer, arrayLength, arrayName, arrayOffset, arraySet } from '../base/intrinsics.js';
import { indexAt } from '../base/pointers.js';
import { SCALARS, U8 } from '../base/scalars.js';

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

/** Up to this size, a loop zeroes faster than `fill` (bench: calls/structs). */
const LOOP_LIMIT = 64;

/**
 * Whether a typed array views the module's memory, so that a growth would detach it. Asking for its
 * buffer costs as much as a small copy, and no small object of C's starts at address 0.
 * @type {(store: Store, array: unknown, size: number) => boolean}
 */
export const viewsMemory = (store, array, size) =>
  (arrayOffset(array) !== 0 || size > 4096) && arrayBuffer(array) === store.currentBuffer();

/**
 * The size of a typed array of that scalar, if it has bytes and they are outside the module's
 * memory, and otherwise 0. The functions below take only such arrays.
 * @type {(store: Store, array: any, type: Scalar) => number}
 */
export function outsideArraySize(store, array, type) {
  if (array[0] === undefined) return 0;
  const size = arrayLength(array) * type.size;
  return viewsMemory(store, array, size) ? 0 : size;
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
  if (arrayLength(array) * type.size !== size) failDetached();
  try {
    if (type === U8) arraySet(bytes, array, address);
    else arraySet(store.views[type.name], array, indexAt(address, type.shift));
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

/** Copies back to the arrays of one parameter. */
export class ArrayOutput {
  /** Making a view costs as much as a small copy, so the last one is kept. @type {unknown} */
  #view = null;
  #viewAddress = 0;
  #viewSize = 0;
  /** @type {ArrayBufferLike | null} */
  #viewBuffer = null;

  /**
   * @param {Store} store
   * @param {Scalar} type what the arrays hold
   */
  constructor(store, type) {
    this.store = store;
    this.type = type;
  }

  /**
   * Overwrites the start of `array`.
   * @type {(address: number, size: number, array: unknown) => void}
   */
  copyOut(address, size, array) {
    this.store.bytesTo(address + size);
    const { buffer } = this.store;
    if (address !== this.#viewAddress || size !== this.#viewSize || buffer !== this.#viewBuffer) {
      this.#view = new this.type.Type(buffer, address, size / this.type.size);
      this.#viewAddress = address;
      this.#viewSize = size;
      this.#viewBuffer = buffer;
    }
    try {
      arraySet(array, this.#view);
    } catch {
      failDetached();
    }
  }
}
