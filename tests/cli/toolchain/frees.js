// Listening to a module's frees, below the handles that are built on them.
import assert from 'node:assert/strict';
import { runtimeOf } from 'memseg';

/** The parts of a runtime's module, with `heard()`, which gives the reports since it was last called. */
export function listening(runtime) {
  const { parts } = runtime._instance;
  const reports = [];
  if (parts.frees) parts.frees.listener = (address) => reports.push(address >>> 0);
  return { ...parts, ...parts.frees, heard: () => reports.splice(0) };
}

/** What holds on every route by which a module is built and opened. */
export function checkFrees(api) {
  const { malloc, free, watch, heard } = listening(runtimeOf(api));
  const [block, neighbour] = [malloc(40), malloc(40)];
  for (const address of [block + 1, block + 39, neighbour]) assert.equal(watch(address), 1);
  free(block);
  assert.deepEqual(heard(), [block, block + 32]);
  free(malloc(40));
  assert.deepEqual(heard(), []);
  free(neighbour);
  assert.deepEqual(heard(), [neighbour]);
}
