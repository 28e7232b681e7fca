// Copy against view, from JavaScript. By copy, each buffer is a typed array that bind copies. By view,
// it lives in linear memory: C gets its address, and JavaScript borrows it to get at the bytes.
import { digest } from './workload.js';

/** @import { Segment } from 'memseg' */
/** @import { Variant, Workload } from './workload.js' */
/** @typedef {(buffers: (Uint8Array | Segment)[]) => number} Call calls a bound function */
/**
 * @typedef {object} Region
 * @property {'in' | 'out' | 'inout'} direction
 * @property {number} size
 * @property {boolean} [holdsFloats]
 * @property {boolean} [isCounted] whether C says how much of it is to be copied back
 */

/**
 * Fills an input with random bytes that never repeat, because a compressor would notice repeats.
 * Floats get an exponent near 0, because NaNs and subnormal numbers are not timed like real data.
 * An output starts zeroed, as its copy does, so copy and view agree on the bytes that C leaves
 * alone.
 * @type {(bytes: Uint8Array, region: Region) => Uint8Array}
 */
function fill(bytes, { direction, holdsFloats }) {
  if (direction === 'out') return bytes.fill(0);
  const words = new Int32Array(bytes.buffer, bytes.byteOffset, bytes.length >>> 2);
  for (let i = 0, state = 1; i < words.length; i++) {
    state = (Math.imul(state, 1664525) + 1013904223) | 0;
    const word = Math.imul(state ^ (state >>> 16), 0x45d9f3b) ^ (state >>> 15);
    words[i] = holdsFloats ? (word >>> 8) | 0x3f000000 : word;
  }
  return bytes.fill(1, words.byteLength);
}

/** @type {(inputs: { call: Call, buffers: Uint8Array[] }, turns: number) => number} */
function byCopy({ call, buffers }, turns) {
  let total = 0;
  for (let turn = 0; turn < turns; turn++) {
    total = (total + call(buffers)) | 0;
    for (let i = 0; i < buffers.length; i++) total = (total + buffers[i].length) | 0;
  }
  return total;
}

/** @type {(inputs: { call: Call, buffers: Segment[] }, turns: number) => number} */
function byView({ call, buffers }, turns) {
  let total = 0;
  for (let turn = 0; turn < turns; turn++) {
    total = (total + call(buffers)) | 0;
    for (let i = 0; i < buffers.length; i++) {
      const borrow = buffers[i].borrow(Uint8Array);
      total = (total + borrow.view.length) | 0;
      borrow.release();
    }
  }
  return total;
}

/** @type {(call: Call, regions: Region[]) => Workload} */
export function copyAndView(call, regions) {
  /** @param {Uint8Array[]} arrays */
  const digests = (arrays) =>
    Int32Array.from(
      arrays.filter((_, i) => !regions[i].isCounted),
      digest,
    );
  /** @type {Variant} */
  const copy = {
    make: () => ({ call, buffers: regions.map((it) => fill(new Uint8Array(it.size), it)) }),
    run: byCopy,
    output: ({ buffers }) => digests(buffers),
  };
  /** @type {Variant} */
  const view = {
    make: (arena) => ({
      call,
      buffers: regions.map((region) => {
        const segment = arena.allocateUnzeroed(region.size, 16);
        segment.borrow(Uint8Array, (bytes) => void fill(bytes, region));
        return segment;
      }),
    }),
    run: byView,
    output: ({ buffers }) => digests(buffers.map((/** @type {Segment} */ it) => it.copyOut())),
  };
  return { operations: 1, variants: { copy, view } };
}
