// The two ways to hand pixels to the kernel in Wasm. This file runs in browsers too.
//
// Both take a runtime of convert.wasm and RGBA bytes, run the kernel `runs` times, and give
// `{ pixels, milliseconds, bytesCopied }`: the result, and the cost of the fastest run.
import { Segment } from 'memseg';
import * as c from 'memseg/c';

function convert(runtime, to, from, runs) {
  const parameters = [c.segment, c.segment, c.u32, c.out(c.u64)];
  const toSepia = runtime.bind('convert_to_sepia', parameters, c.status);
  const copied = new BigUint64Array(1);
  let milliseconds = Infinity;
  for (let run = 0; run < runs; run++) {
    const start = performance.now();
    toSepia(to, from, 0, copied);
    milliseconds = Math.min(milliseconds, performance.now() - start);
  }
  return { milliseconds, bytesCopied: Number(copied[0]) };
}

/** The pixels stay in JavaScript's buffers. C's borrows copy them in and out, a strip at a time. */
export function convertByCopy(runtime, source, runs = 1) {
  const pixels = new Uint8ClampedArray(source.length);
  return { pixels, ...convert(runtime, Segment.of(pixels), Segment.of(source), runs) };
}

/** The pixels live in the module's memory, where JavaScript and C both see them in place. */
export function convertByView(runtime, source, runs = 1) {
  return runtime.scope((arena) => {
    const from = arena.allocate(source.length);
    const to = arena.allocate(source.length);
    // A decoder or a file read can fill this view itself. Ours has already made its own buffer.
    from.borrow(Uint8Array, (view) => view.set(source), { mode: 'write' });
    const cost = convert(runtime, to, from, runs);
    return { pixels: to.copyOut(Uint8ClampedArray), ...cost };
  });
}
