// JavaScript's buffers and views as ranges of bytes.

import { checkAlignment, checkOptions } from '../base/checks.js';
import { fail } from '../base/errors.js';
import { arrayLength, arrayName } from '../base/intrinsics.js';
import { locate } from './arrays.js';
import { Life } from './life.js';
import { Store } from './store.js';

/** @import { Range } from './access.js' */
/** @import { Segment } from './segment.js' */

/** @typedef {Segment | ArrayBufferLike | ArrayBufferView} Bytes anything that has bytes */

/** Typed arrays need no more, and engines promise no more. */
const HEAP_ALIGNMENT = 8;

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
  const life = new Life(new Store(buffer, alignment, null));
  return { _life: life, _address: address, _size: size, _readOnly: false };
}

/**
 * The length of a value that is a Uint8Array with bytes in it, and 0 for anything else. Such an
 * array needs no range made around it, which would cost as much as copying 4 KiB.
 * @type {(value: any) => number}
 */
export const byteArrayLength = (value) =>
  arrayName(value) === 'Uint8Array' && value[0] !== undefined ? arrayLength(value) : 0;
