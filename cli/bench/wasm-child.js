// `node wasm-child.js MODULE BUFFERS [guarded]`: the process in which a user's function runs as Wasm.
// BUFFERS is the JSON of crossing.js's regions, without their sizes. `guarded` turns debug mode on.
import { readFileSync } from 'node:fs';
import { c } from 'memseg';
import { copyAndView } from './crossing.js';
import { answerRequests } from './requests.js';
import { workloadSession } from './workload-session.js';

/** @import { Runtime } from 'memseg' */
/** @import { Region } from './crossing.js' */

/** @type {Omit<Region, 'size'>[]} */
const buffers = JSON.parse(process.argv[3]);

/** @type {(rt: Runtime) => any} */
function bindIn(rt) {
  const declared = buffers.map(({ direction, isCounted }) =>
    direction === 'in' ? c.in(c.u8) : c[direction](c.u8, { counted: Boolean(isCounted) }),
  );
  return rt.bind('memseg_bench_function', /** @type {any} */ ([...declared, c.u32]), c.i32);
}

/** @type {(rt: Runtime, bound: Function, size: number) => ReturnType<typeof copyAndView> | undefined} */
function workloadOf({ exports }, bound, size) {
  const count = exports.memseg_bench_count(size);
  if (count === 0) return undefined;
  const regions = buffers.map((it, i) => ({ ...it, size: exports.memseg_bench_size(i, count) }));
  return copyAndView((data) => bound(...data, count), regions);
}

// What the function prints goes to standard error, where it cannot be taken for an answer.
console.log = console.error;

try {
  const module = await WebAssembly.compile(readFileSync(process.argv[2]));
  /** One binding for all sizes, as a program would have. @type {Function} */
  let bound;
  /** @type {Parameters<typeof workloadSession>[1]} */
  const prepare = (rt, _, size) => {
    bound ??= bindIn(rt);
    return workloadOf(rt, bound, size);
  };
  const session = workloadSession(module, prepare, {}, { debug: process.argv[4] === 'guarded' });
  await answerRequests(session);
} catch (error) {
  process.stderr.write(`${/** @type {Error} */ (error).message}\n`, () => process.exit(1));
}
