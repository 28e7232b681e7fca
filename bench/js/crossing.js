// Copy against view, from JavaScript. By copy, the data is a typed array that bind copies. By view,
// it lives in linear memory: C gets its address, and JavaScript borrows it to get at the bytes.
import { c } from 'memseg';
import { seeded } from './common.js';

const PATTERN = seeded(new Uint8Array(4099), 1);

function fillWithPattern(bytes) {
  for (let at = 0; at < bytes.length; at += PATTERN.length) {
    bytes.set(PATTERN.subarray(0, bytes.length - at), at);
  }
  return bytes;
}

function byCopy({ call, data }, turns) {
  let total = 0;
  for (let turn = 0; turn < turns; turn++) total = (total + call(data) + data[0]) | 0;
  return total;
}

function byView({ call, data }, turns) {
  let total = 0;
  for (let turn = 0; turn < turns; turn++) {
    const result = call(data);
    const borrow = data.borrow(Uint8Array);
    total = (total + result + borrow.view[0]) | 0;
    borrow.release();
  }
  return total;
}

// The numbers are those of kernel_select, in kernels/kernels.h.
const kernels = { light: 0, heavy: 1, yours: 2 };
const directions = { in: 1, out: 2, inout: 3 };

/** One binding for each direction, as a program would have, however many sizes it is called with. */
const bindings = new WeakMap();

function bindingFor(rt, direction) {
  const made = bindings.get(rt) ?? {};
  bindings.set(rt, made);
  made[direction] ??= rt.bind('kernel_call', [c[direction](c.u8), c.lengthOf(0)], c.i32);
  return made[direction];
}

function sweep(kernel, direction, { rt, size }) {
  if (!rt.exports.kernel_select(kernels[kernel], directions[direction])) return undefined;
  const call = bindingFor(rt, direction);
  const copy = {
    make: () => ({ call, data: fillWithPattern(new Uint8Array(size)) }),
    run: byCopy,
    output: ({ data }) => data,
  };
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

export const crossing = Object.fromEntries(
  Object.keys(kernels).flatMap((kernel) =>
    Object.keys(directions).map((direction) => [
      `crossing/${kernel}/${direction}`,
      (setting) => sweep(kernel, direction, setting),
    ]),
  ),
);
