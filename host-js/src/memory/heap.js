// JavaScript's buffers and views as ranges of bytes.

import { badArgument, checkAlignment, checkOptions } from '../base/checks.js';
import { fail, show } from '../base/errors.js';
import { arrayBuffer, arrayLength, arrayName, arrayOffset, arraySize } from '../base/intrinsics.js';
import { Life } from './life.js';
import { Store } from './store.js';

/** @import { Range } from './access.js' */
/** @import { Segment } from './segment.js' */

/** @typedef {Segment | ArrayBufferLike | ArrayBufferView} Bytes anything that has bytes */

/** Typed arrays need no more, and engines promise no more. */
const HEAP_ALIGNMENT = 8;

/**
 * Where the bytes of a buffer or a view really are, whatever its own properties say. It throws if
 * the source has lost them, or is no buffer.
 * @type {(source: any) => [buffer: ArrayBufferLike, offset: number, size: number]}
 */
function locate(source) {
  if (arrayName(source)) {
    // A typed array that is detached, or whose buffer has shrunk away from it, claims to be empty.
    if (source[0] === undefined) Uint8Array.prototype.at.call(source, 0);
    return [arrayBuffer(source), arrayOffset(source), arraySize(source)];
  }
  const view = ArrayBuffer.isView(source) ? source : new DataView(source);
  const get = (/** @type {string} */ name) => Reflect.get(DataView.prototype, name, view);
  return [get('buffer'), get('byteOffset'), get('byteLength')];
}

/**
 * @param {unknown} source a buffer or a view of one, of any realm
 * @param {{ alignment?: number }} [options]
 * @returns {Range}
 */
export function heapRange(source, options) {
  let place;
  try {
    place = locate(source);
  } catch {
    if (!ArrayBuffer.isView(source) && !/^(Shared)?ArrayBuffer$/.test(show(source))) {
      badArgument('the bytes', 'a buffer, a view of one or a segment', source);
    }
    fail('detached', `the ${show(source)} has lost its bytes to a transfer, growth or resize`);
  }
  const [buffer, address, size] = place;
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
