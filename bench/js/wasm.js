// A session over the C workloads, compiled to Wasm.
import { c, load } from 'memseg';
import { timeEach } from './common.js';

export async function wasmSession(module) {
  const rt = await load(module);
  const { bench_open, bench_variant_name, bench_run, bench_check, memory } = rt.exports;
  const textAt = (arena, at) => arena.wrap(at, memory.buffer.byteLength - at).getString(0);
  const lend = (arena, size) => arena.lend(new ArrayBuffer(size));
  const lender = rt.arena().callback([c.arena, c.u32], c.segment, lend);
  rt.bind('bench_set_lender', [c.pointer], c.void)(lender);
  return {
    open: (name, size) =>
      rt.scope((arena) => {
        const operations = bench_open(arena.allocateString(name).address, size);
        const variants = [];
        while (bench_variant_name(variants.length)) {
          variants.push(textAt(arena, bench_variant_name(variants.length)));
        }
        return { operations, variants };
      }),
    check: bench_check,
    time: (schedule) => timeEach(schedule, bench_run),
  };
}
