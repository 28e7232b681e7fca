// A C stack that overflows traps, wherever it lies, and changes nothing else.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { joinRuntime, leaveRuntime, runtimeOf, Segment, share } from 'memseg';
import { Folder, THREADS } from '../support.js';

const folder = Folder.with('stack', {
  'deep.c': `#include <string.h>
    static void (*volatile fill)(char *, size_t);
    static void fill_some(char *bytes, size_t size) { memset(bytes, 1, size); }
    int large(void) { char bytes[900000]; fill = fill_some; fill(bytes, 100); return bytes[0]; }
    int sized(int size) { volatile char bytes[size]; bytes[0] = 1; return bytes[0]; }
    int nested(int depth) { volatile int here = depth; return depth ? nested(depth - 1) + here : 0; }`,
});

test("a worker's stack traps before it reaches the heap", async () => {
  folder.run(['build', 'deep.c', '-o', 'shared', ...THREADS]);
  const open = (await folder.import('shared.js')).default;
  const first = await open();
  const below = runtimeOf(first).arena({ shared: true }).allocate(2_000_000);
  const joined = await joinRuntime(share(runtimeOf(first)));
  for (const api of [await open(joined), first]) {
    for (const overflow of [api.large, () => api.sized(500_000), () => api.nested(5000)]) {
      assert.throws(overflow, WebAssembly.RuntimeError);
      assert.deepEqual([api.sized(60_000), api.nested(4)], [1, 10]);
    }
  }
  assert.equal(below.mismatch(Segment.of(new Uint8Array(below.byteLength))), -1);
  leaveRuntime(joined);
});

test('the first stack traps when memory is as large as it can be', async () => {
  folder.run(['build', 'deep.c']);
  const api = await (await folder.import('deep.js')).default();
  const { memory } = runtimeOf(api).exports;
  for (let pages = 2 ** 15; pages >= 1; pages /= 2) {
    try {
      memory.grow(pages);
    } catch {}
  }
  assert.equal(memory.buffer.byteLength, 2 ** 32 - 2 ** 24);
  assert.throws(api.large, { name: 'RuntimeError', message: /larger --stack-size/ });
});
