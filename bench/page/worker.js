// The sweep of `npm run bench -- node crossing`, with the same workloads and the same method.

import { efforts, measure } from '../../cli/bench/measure.js';
import { jsSession } from '../js/session.js';
import { selectJobs } from '../lib/catalog.js';
import { groupBy } from '../lib/sweep.js';

const MODULE = new URL('../../build/wasi/bench/bench_calls.wasm', import.meta.url);

// A page that is not cross-origin isolated has a clock up to 200 times coarser.
const effort = { ...efforts.full, slice: crossOriginIsolated ? 2 : 20, rounds: 9, budget: 200 };

/** A browser does not tell resident memory, so this adds the array to what linear memory gained. */
async function addPeaks(module, job, variants) {
  for (const [index, [way, variant]] of Object.entries(variants).entries()) {
    const session = jsSession(module);
    await session.open(job.workload, job.size);
    const before = session.memoryBytes();
    session.time([[index, 1]]);
    variant.peakBytes = session.memoryBytes() - before + (way === 'copy' ? job.size : 0);
  }
}

async function sweep(largest) {
  const response = await fetch(MODULE);
  if (!response.ok) throw new Error('the kernels are not built; run: npm run bench -- --page');
  const module = await WebAssembly.compile(await response.arrayBuffer());
  const session = jsSession(module);
  const jobs = selectJobs({ filters: ['node', 'crossing'] }).filter(({ size }) => size <= largest);
  const results = [];
  for (const series of groupBy(jobs, ({ name }) => name)) {
    for (const job of series) {
      postMessage({ job, done: results.length / jobs.length });
      const warmUp = job === series[0] ? effort.warmUp : effort.warmUp / 4;
      const variants = await measure(session, job, { ...effort, warmUp });
      if (job === series.at(-1)) await addPeaks(module, job, variants);
      results.push({ platform: 'browser', name: job.name, size: job.size, variants });
    }
    postMessage({ results, done: results.length / jobs.length });
  }
}

addEventListener('message', ({ data }) => {
  sweep(data).catch((error) => postMessage({ error: error.message }));
});
