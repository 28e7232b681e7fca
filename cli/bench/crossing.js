// Copy against view, from JavaScript. By copy, the data is a typed array that bind copies. By view,
// it lives in linear memory: C gets its address, and JavaScript borrows it to get at the bytes.
import { seeded } from './workload.js';

/** @import { Segment } from 'memseg' */
/** @import { Variant, Workload } from './workload.js' */
/** @typedef {(data: Uint8Array | Segment) => number | undefined} Kernel a bound function */

const PATTERN = seeded(new Uint8Array(4099), 1);

/** @param {Uint8Array} bytes */
function fillWithPattern(bytes) {
  for (let at = 0; at < bytes.length; at += PATTERN.length) {
    bytes.set(PATTERN.subarray(0, bytes.length - at), at);
  }
  return bytes;
}

/** @type {(inputs: { call: Kernel, data: Uint8Array }, turns: number) => number} */
function byCopy({ call, data }, turns) {
  let total = 0;
  for (let turn = 0; turn < turns; turn++) total = (total + (call(data) ?? 0) + data[0]) | 0;
  return total;
}

/** @type {(inputs: { call: Kernel, data: Segment }, turns: number) => number} */
function byView({ call, data }, turns) {
  let total = 0;
  for (let turn = 0; turn < turns; turn++) {
    const result = call(data) ?? 0;
    const borrow = data.borrow(Uint8Array);
    total = (total + result + borrow.view[0]) | 0;
    borrow.release();
  }
  return total;
}

/** @type {(call: Kernel, size: number) => Workload} */
export function copyAndView(call, size) {
  /** @type {Variant} */
  const copy = {
    make: () => ({ call, data: fillWithPattern(new Uint8Array(size)) }),
    run: byCopy,
    output: ({ data }) => data,
  };
  /** @type {Variant} */
  const view = {
    make(arena) {
      const data = arena.allocateUnzeroed(size);
      data.borrow(Uint8Array, fillWithPattern);
      return { call, data };
    },
    run: byView,
    output: ({ data }) => data.copyOut(),
  };
  return { operations: 1, variants: { copy, view } };
}
