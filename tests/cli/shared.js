// What a generated module with threads must do.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { runtimeOf, share } from 'memseg';

/** Of the module at a URL, which was built from core.c with --threads. */
export async function checkShared(url) {
  const rt = runtimeOf(await (await import(url)).default());
  const segment = rt.arena({ shared: true }).allocate(4);
  const workerData = [`${url}`, share(rt), share(segment)];
  await once(new Worker(new URL('./shared-worker.js', import.meta.url), { workerData }), 'message');
  assert.equal(segment.getU8(3), 7);
}
