// The jobs of overflow.test.js, and the worker that runs one of them at the end of its stack.
import { parentPort, workerData } from 'node:worker_threads';
import { load, loadShared } from 'memseg';

const allocating = (options) => (rt) => {
  const arena = rt.arena(options);
  return { step: () => arena.allocate(20_000), finish: () => arena.close() };
};

/** Each gives a step, which is retried with more stack until it works, and what follows it. */
export const jobs = {
  'malloc and free': ({ exports: { malloc, free } }) => {
    let block;
    function step() {
      block ??= malloc(20_000);
      free(block);
    }
    return { step, finish() {} };
  },
  "a confined arena's allocation": allocating({}),
  "a shared arena's allocation": allocating({ shared: true }),
  "a shared arena's close": (rt) => {
    const arena = rt.arena({ shared: true });
    for (let i = 0; i < 3; i++) arena.allocate(20_000);
    return { step: () => arena.close(), finish() {} };
  },
};

/** Tries `step` with no stack left, then with one more frame's worth, and so on until it works. */
function climb(step, failed) {
  try {
    climb(step, failed);
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    failed.push(error);
    step();
  }
}

async function run({ loader, job }) {
  const rt = await { load, loadShared }[loader]();
  let overflowsInWasm = 0;
  // Enough rounds for the engine to optimise the module, which changes the sizes of its frames.
  for (let round = 0; round < 20; round++) {
    for (let i = 0; i < 200; i++) {
      const { step, finish } = jobs[job](rt);
      step();
      finish();
    }
    const { step, finish } = jobs[job](rt);
    const failed = [];
    // Each unused argument moves the whole climb by one word.
    climb(step, failed, ...Array(round));
    finish();
    overflowsInWasm += failed.filter(({ stack }) => stack.includes('wasm')).length;
  }
  return { overflowsInWasm, stats: rt.stats() };
}

if (workerData?.job) parentPort.postMessage(await run(workerData));
