// JavaScript's buffers and views as ranges of bytes.

import { checkAlignment, checkOptions } from '../base/checks.js';
import { fail } from '../base/errors.js';
import { arrayLength, arrayName } from '../base/intrinsics.js';
import { ADDRESS_LIMIT } from '../base/pointers.js';
import { locate } from './arrays.js';
import { Life } from './life.js';
import { Store } from './store.js';
import { NO_VIEWS } from './views.js';

/** @import { Range } from './access.js' */
/** @import { Segment } from './segment.js' */

/** @typedef {Segment | ArrayBufferLike | ArrayBufferView} Bytes anything that has bytes */

/** Typed arrays need no more, and engines promise no more. */
const HEAP_ALIGNMENT = 8;

/**
 * Views of a caller's resizable buffer are never kept. They have a shape of their own, which would
 * slow every accessor by up to 52x. Worse, code of Node 20 that has seen one reads the old length
 * from any detached view.
 * @param {Store} store
 */
function viewHeap(store) {
  const buffer = /** @type {ArrayBuffer & { growable?: boolean }} */ (store.buffer);
  try {
    const bytes = new Uint8Array(buffer);
    if (!(buffer.resizable || buffer.growable)) store.bytes = bytes;
    return bytes;
  } catch {
    if (buffer.byteLength) fail('unsupported', 'the buffer is too large');
    return fail('detached', 'the buffer was transferred, or its memory has grown');
  }
}

/**
 * A store over a JavaScript buffer. It has no views until an accessor needs one.
 * @type {(buffer: ArrayBufferLike, alignment: number) => Store}
 */
export function heapStore(buffer, alignment) {
  const store = new Store(buffer, alignment, null, viewHeap);
  store.views = NO_VIEWS;
  return store;
}

/** Some engines have no typed array for the whole of such a buffer. @param {Store} store */
export const isTooLargeToView = ({ buffer, memory }) =>
  !memory && buffer.byteLength >= ADDRESS_LIMIT - 1;

/**
 * Checks a range that is to be lent to C, which needs no view of its whole buffer.
 * @param {Range} range
 */
export function checkLendable({ _life: life, _address, _size }) {
  life.check();
  const end = _address + _size;
  if (!isTooLargeToView(life.store) || end > life.store.buffer.byteLength) life.store.bytesTo(end);
}

/**
 * @param {unknown} source a buffer or a view of one, of any realm
 * @param {{ alignment?: number }} [options]
 * @returns {Range}
 */
export function heapRange(source, options) {
  const [buffer, address, size] = locate(source);
  if (options !== undefined) checkOptions(options, { alignment: 'number' });
  const alignment = options?.alignment ?? HEAP_ALIGNMENT;
  checkAlignment(alignment);
  if (options?.alignment && (alignment > HEAP_ALIGNMENT || address % alignment)) {
    fail('alignment', `a view at byte ${address} of its buffer cannot promise ${alignment}`);
  }
  const life = new Life(heapStore(buffer, alignment), null, null);
  return { _life: life, _address: address, _size: size, _readOnly: false };
}

/**
 * The length of a value that is a Uint8Array with bytes in it, and 0 for anything else. Such an
 * array needs no range made around it, which would cost as much as copying 4 KiB.
 * @type {(value: any) => number}
 */
export const byteArrayLength = (value) =>
  arrayName(value) === 'Uint8Array' && value[0] !== undefined ? arrayLength(value) : 0;
