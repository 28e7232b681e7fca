// JavaScript's buffers and views as heap segments.

import { badArgument, checkAlignment, checkOptions, fail, show } from './errors.js';
import { Life } from './life.js';
import { Segment } from './segment.js';
import { Store } from './store.js';

/** @typedef {Segment | ArrayBufferLike | ArrayBufferView} Bytes anything that has bytes */

/** Typed arrays need no more, and engines promise no more. */
const HEAP_ALIGNMENT = 8;

/**
 * A detached view, or one that its buffer has shrunk away from, claims to be empty. Taking its
 * word would copy nothing in silence.
 * @param {ArrayBufferLike | ArrayBufferView} source
 */
function byteLengthOf(source) {
  try {
    const size = source.byteLength;
    // Only a typed array that is whole has an element. Its length cannot be trusted: see Store.
    if (/** @type {Uint8Array} */ (source)[0] !== undefined) return size;
    new Uint8Array(ArrayBuffer.isView(source) ? source.buffer : source, 0, 0);
    /** @type {Uint8Array} */ (source).at?.(0);
    return size;
  } catch {
    return fail(
      'detached',
      `the ${show(source)} has lost its bytes to a transfer, growth or resize`,
    );
  }
}

/**
 * @param {ArrayBufferLike | ArrayBufferView} source
 * @param {{ alignment?: number }} [options]
 */
export function heapSegment(source, options) {
  const isView = ArrayBuffer.isView(source);
  // By its tag and not by instanceof, for buffers of other realms.
  if (!isView && !/^(Shared)?ArrayBuffer$/.test(show(source))) {
    badArgument('the bytes', 'a buffer, a view of one or a segment', source);
  }
  if (options !== undefined) checkOptions(options, { alignment: 'number' });
  const alignment = options?.alignment ?? HEAP_ALIGNMENT;
  checkAlignment(alignment);
  const size = byteLengthOf(source);
  const address = isView ? source.byteOffset : 0;
  if (options?.alignment && (alignment > HEAP_ALIGNMENT || address % alignment)) {
    fail('alignment', `a view at byte ${address} of its buffer cannot promise ${alignment}`);
  }
  const store = new Store(isView ? source.buffer : source, alignment, null);
  return new Segment(new Life(store), address, size, false);
}

/** @param {Bytes} source */
export function toSegment(source) {
  return source instanceof Segment ? source : heapSegment(source);
}
