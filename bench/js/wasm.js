// A session over the C workloads, compiled to Wasm.
import { c, load } from 'memseg';
import { timeEach } from './common.js';

export async function wasmSession(module) {
  const rt = await load(module);
  const open = rt.bind('bench_open', [c.string, c.u32], c.u32);
  const variantName = rt.bind('bench_variant_name', [c.u32], c.string);
  const run = rt.bind('bench_run', [c.u32, c.u32], c.u64);
  const lend = (arena, size) => arena.lend(new ArrayBuffer(size));
  const lender = rt.arena().callback([c.arena, c.u32], c.segment, lend);
  rt.bind('bench_set_lender', [c.pointer], c.void)(lender);
  return {
    open(name, size = 0) {
      const operations = open(name, size);
      const variants = [];
      while (variantName(variants.length)) variants.push(variantName(variants.length));
      return { operations, variants };
    },
    check: rt.bind('bench_check', [c.u32], c.u64),
    time: (schedule) => timeEach(schedule, run),
  };
}
