import assert from 'node:assert/strict';
import { test } from 'node:test';
import { WASI } from 'node:wasi';
import { joinRuntime, leaveRuntime, loadShared, share } from 'memseg';
import { fixture, rejectsCode } from '../support/index.js';

const optionsFor = (scale) => ({
  wasi: new WASI({ version: 'preview1', env: { SETTING: '7' } }),
  imports: { env: { scale: () => scale } },
});

test('each runtime on a shared memory has imports and a WASI of its own', async () => {
  const rt = await loadShared(fixture('threads/io'), optionsFor(2));
  await rejectsCode('unsupported', joinRuntime(share(rt)), /pass it in the \w+ option/);
  const other = await joinRuntime(share(rt), optionsFor(3));
  assert.equal(other.exports.scaled_setting(), 21);
  assert.equal(rt.exports.scaled_setting(), 14);
  leaveRuntime(other);
});
