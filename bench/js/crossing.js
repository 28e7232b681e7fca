// Copy against view, from JavaScript, with each of the benchmark's own kernels.
import { c } from 'memseg';
import { copyAndView } from '../../cli/bench/crossing.js';

// The numbers are those of kernel_select, in kernels/kernels.h.
const kernels = { light: 0, heavy: 1 };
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
  rt.exports.kernel_select(kernels[kernel], directions[direction]);
  const bound = bindingFor(rt, direction);
  return copyAndView((buffers) => bound(buffers[0]), [{ direction, size }]);
}

export const crossing = Object.fromEntries(
  Object.keys(kernels).flatMap((kernel) =>
    Object.keys(directions).map((direction) => [
      `crossing/${kernel}/${direction}`,
      (setting) => sweep(kernel, direction, setting),
    ]),
  ),
);
