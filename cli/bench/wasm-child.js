// `node wasm-child.js MODULE`: the process in which a user's kernel runs as Wasm.
import { readFileSync } from 'node:fs';
import { c, load } from 'memseg';
import { copyAndView } from './crossing.js';
import { answerRequests } from './requests.js';
import { workloadSession } from './workload-session.js';

/** @import { Runtime } from 'memseg' */
/** @import { Kernel } from './crossing.js' */

/** @type {Record<string, (rt: Runtime) => any>} */
const BINDERS = {
  kernel_in: (rt) => rt.bind('kernel_in', [c.in(c.u8), c.lengthOf(0)], c.i32),
  kernel_out: (rt) => rt.bind('kernel_out', [c.out(c.u8), c.lengthOf(0)], c.void),
  kernel_inout: (rt) => rt.bind('kernel_inout', [c.inout(c.u8), c.lengthOf(0)], c.void),
};

/**
 * Runs a kernel in debug mode, between guard bytes. In Wasm a write past the end does not crash,
 * and would damage the heap under the measurement.
 * @type {(module: WebAssembly.Module, name: string) => Promise<void>}
 */
async function checkBounds(module, name) {
  const call = BINDERS[name](await load(module, { debug: true }));
  for (const size of [16, 4096]) call(new Uint8Array(size).fill(1));
}

// What the kernel prints goes to standard error, where it cannot be taken for an answer.
console.log = console.error;

try {
  const module = await WebAssembly.compile(readFileSync(process.argv[2]));
  /** One binding for each kernel, as a program would have. @type {Record<string, Kernel>} */
  const bound = {};
  const session = workloadSession(module, async (rt, name, size) => {
    if (!bound[name]) await checkBounds(module, name);
    bound[name] ??= BINDERS[name](rt);
    return copyAndView(bound[name], size);
  });
  await answerRequests(session);
} catch (error) {
  process.stderr.write(`${/** @type {Error} */ (error).message}\n`, () => process.exit(1));
}
