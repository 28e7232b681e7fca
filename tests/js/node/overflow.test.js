// Each overflow in a new worker, since a function that has never run needs far more stack than one
// that has.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { test } from 'node:test';
import { isMainThread, parentPort, Worker, workerData } from 'node:worker_threads';
import { cases, overflow } from '../support/overflows.js';

if (isMainThread) {
  for (const each of cases) {
    test(each.name, async () => {
      const resourceLimits = { stackSizeMb: 0.3 };
      const worker = new Worker(new URL(import.meta.url), { workerData: each, resourceLimits });
      assert.deepEqual(await once(worker, 'message'), ['done']);
    });
  }
} else {
  await overflow(workerData);
  parentPort.postMessage('done');
}
