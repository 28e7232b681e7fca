// The C thread tests under Emscripten's pthreads, each in a process of its own.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { buildDir, capture } from '../../../tools/lib/index.js';

const program = buildDir('emscripten', 'tests/c/threads/memseg_thread_tests.cjs');
const run = (argument) => capture(process.execPath, [program, argument], { timeout: 120_000 });

for (const name of (await run('--list')).trim().split('\n')) {
  test(name, async () => assert.match(await run(name), /^1 passed$/m));
}
