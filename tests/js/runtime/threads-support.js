import { share } from 'memseg';
import { spawn } from '../support/index.js';

/**
 * Calls `body` with `count` workers that have joined `rt`, if there is one. A worker is a function
 * that runs a job of threads-worker.js, and has `terminate`.
 */
export async function withWorkers(rt, count, body, options) {
  const url = new URL('./threads-worker.js', import.meta.url);
  const links = await Promise.all(Array.from({ length: count }, () => spawn(url)));
  const workers = links.map(({ post, next, terminate }) => {
    const ask = (...message) => {
      post(message);
      return next();
    };
    return Object.assign(ask, { terminate });
  });
  try {
    if (rt) await Promise.all(workers.map((worker) => worker('join', share(rt), options)));
    await body(...workers);
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
}
