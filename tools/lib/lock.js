// Suites run side by side in two processes, and take turns with what they share.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { root } from './run.js';

/** Whether the process that wrote a lock has ended without removing it. */
function isAbandoned(file) {
  try {
    const pid = Number(readFileSync(file, 'utf8'));
    return pid > 0 && !process.kill(pid, 0);
  } catch ({ code }) {
    return code === 'ESRCH';
  }
}

/** Runs `work` while nothing else in this checkout runs under the same name. */
export async function exclusively(name, work) {
  const file = join(root, 'build/locks', name);
  mkdirSync(join(file, '..'), { recursive: true });
  for (;;) {
    try {
      writeFileSync(file, `${process.pid}`, { flag: 'wx' });
      break;
    } catch (error) {
      if (error.code !== 'EEXIST') throw error;
    }
    if (isAbandoned(file)) rmSync(file, { force: true });
    else await setTimeout(200);
  }
  try {
    return await work();
  } finally {
    rmSync(file);
  }
}
