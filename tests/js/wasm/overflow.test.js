// The engine's stack overflows at every depth across a call into the core.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Worker } from 'node:worker_threads';
import { jobs } from './overflow-jobs.js';

const PATIENCE = 60_000;

/** A lock that was left taken makes the job spin, which only another thread can stop. */
function runInWorker(workerData) {
  const worker = new Worker(new URL('./overflow-jobs.js', import.meta.url), {
    workerData,
    resourceLimits: { stackSizeMb: 0.5 },
  });
  return new Promise((resolve, reject) => {
    setTimeout(() => reject(new Error('the job hangs')), PATIENCE).unref();
    worker.once('message', resolve).once('error', reject);
  }).finally(() => worker.terminate());
}

for (const loader of ['load', 'loadShared']) {
  for (const job of Object.keys(jobs)) {
    test(`an overflow in ${job} leaves nothing locked or held [${loader}]`, async () => {
      const { overflowsInWasm, stats } = await runInWorker({ loader, job });
      assert.ok(overflowsInWasm > 0, 'the stack never ran out inside the module');
      assert.deepEqual(stats, { liveBytes: 0, openArenas: 0 });
    });
  }
}
