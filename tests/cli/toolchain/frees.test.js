// What a module reports of C's frees.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { test } from 'node:test';
import { Worker } from 'node:worker_threads';
import { runtimeOf, share } from 'memseg';
import { Folder, THREADS } from '../support.js';
import { checkFrees, listening } from './frees.js';

const folder = Folder.with('frees', {
  'heap.c': `#include <stdint.h>
    #include <stdlib.h>
    struct thing *thing_new(void) { return malloc(8); }
    uintptr_t resize(uintptr_t block, size_t size) { return (uintptr_t)realloc((void *)block, size); }`,
  'more.cpp': `#include <locale.h>
    #include <stdint.h>
    #include <stdio.h>
    extern "C" {
    struct thing *thing_new(void) { return nullptr; }
    uintptr_t ints_new(void) { return (uintptr_t) new int[4]; }
    void ints_delete(uintptr_t ints) { delete[] (int *)ints; }
    uintptr_t stream_open(void) { return (uintptr_t)fmemopen(nullptr, 8, "w+"); }
    void stream_close(uintptr_t stream) { fclose((FILE *)stream); }
    uintptr_t locale_new(void) { return (uintptr_t)newlocale(LC_ALL_MASK, "other", nullptr); }
    void locale_free(uintptr_t locale) { freelocale((locale_t)locale); }
    }`,
  'own.c': `#include <stddef.h>
    static _Alignas(16) char heap[1 << 20];
    static size_t used;
    void *malloc(size_t size) { return heap + (used += size + 15 & ~15u) - (size + 15 & ~15u); }
    void *calloc(size_t count, size_t size) { return malloc(count * size); }
    void free(void *block) {}`,
  'own.h': 'struct thing; struct thing *thing_new(void);',
  'thing.c': '#include <stdlib.h>\nstruct thing *thing_new(void) { return malloc(8); }',
});

async function build(name, ...args) {
  folder.run(['build', ...args, '-o', name]);
  return (await folder.import(`${name}.js`)).default;
}

const open = await build('heap', 'heap.c', '--max-memory', `${2 ** 26}`);

test('a free reports each marked granule of its block once', async () => checkFrees(await open()));

test('random frees and reallocs report exactly the marks that they release', async () => {
  const api = await open();
  const { malloc, free, watch, heard } = listening(runtimeOf(api));
  let seed = 1;
  const below = (limit) => {
    seed = (seed * 48271) % 2147483647;
    return seed % limit;
  };
  const anySize = () => 1 + below([60, 600, 40_000, 2_500_000][below(4)]);
  const blocks = [];
  for (let step = 0; step < 20_000; step++) {
    const index = below(12);
    if (!blocks[index]) {
      const size = anySize();
      blocks[index] = { at: malloc(size), size, marks: new Set() };
    }
    const block = blocks[index];
    let kept = Infinity;
    const action = below(4);
    if (action === 0) {
      free(block.at);
      [kept, blocks[index]] = [0, undefined];
    } else if (action === 1) {
      const size = below(8) ? anySize() : 2 ** 27;
      const at = api.resize(block.at, size);
      if (at) kept = at === block.at ? at + size : 0;
      if (at) Object.assign(block, { at, size });
    } else {
      const address = block.at + [0, block.size - 1, below(block.size)][below(3)];
      assert.equal(watch(address), 1);
      block.marks.add(address - (address % 8));
    }
    const released = [...block.marks].filter((mark) => mark >= kept).sort((a, b) => a - b);
    for (const mark of released) block.marks.delete(mark);
    assert.deepEqual(heard(), released, `step ${step}`);
  }
});

test('with no memory for marks, watch gives 0 and a free still works', async () => {
  const { malloc, free, watch, heard } = listening(runtimeOf(await open()));
  const first = malloc(8);
  watch(first);
  let last;
  for (let block = first; block; block = malloc(4096)) last = block;
  assert.equal(watch(last), 0);
  free(first);
  assert.deepEqual(heard(), [first]);
});

test("C++'s delete and the C library's own frees are reported", async () => {
  const api = await (await build('more', 'more.cpp'))();
  const { watch, heard } = listening(runtimeOf(api));
  for (const [make, end] of [
    [api.ints_new, api.ints_delete],
    [api.stream_open, api.stream_close],
    [api.locale_new, api.locale_free],
  ]) {
    const address = make();
    watch(address);
    end(address);
    assert.deepEqual(heard(), [address]);
  }
});

test('a module with an allocator of its own reports the start of a block', async () => {
  const api = await (await build('own', 'own.c', 'thing.c', '--header', 'own.h'))();
  const { malloc, free, watch, heard } = listening(runtimeOf(api));
  const block = malloc(8);
  watch(block);
  free(block);
  assert.deepEqual(heard(), [block]);
});

test('a module with nothing to watch imports nothing', () => {
  folder.write({ 'sum.c': 'int first(const int values[2]) { return *values; }' });
  folder.run(['build', 'sum.c']);
  const module = new WebAssembly.Module(folder.read('sum.wasm', null));
  assert.deepEqual(WebAssembly.Module.imports(module), []);
});

test('with threads, the freeing thread hears at once, and each other one when it polls', async (t) => {
  const api = await (await build('shared', 'heap.c', ...THREADS))();
  checkFrees(api);
  const { malloc, free, watch, heard, poll } = listening(runtimeOf(api));
  for (const _ of ['a new worker', 'one that takes over its marks']) {
    const worker = new Worker(new URL('./frees-worker.js', import.meta.url), {
      workerData: share(runtimeOf(api)),
    });
    t.after(() => worker.terminate());
    const ask = async (...request) => {
      worker.postMessage(request);
      return (await once(worker, 'message'))[0];
    };
    const [block, moved, left] = [malloc(64), malloc(64), malloc(64)];
    for (const address of [block, moved + 8]) watch(address);
    await ask('watch', block + 16);
    await ask('free', block);
    await ask('resize', moved, 100_000);
    assert.deepEqual([await ask('heard'), heard()], [[block + 16], []]);
    poll();
    assert.deepEqual(heard().sort(), [block, moved + 8].sort());
    poll();
    assert.deepEqual(heard(), []);

    const theirs = await ask('malloc', 8);
    await ask('watch', theirs);
    free(theirs);
    await ask('poll');
    assert.deepEqual([await ask('heard'), heard()], [[theirs], []]);
    await ask('watch', left);
    await ask('leave');
    free(left);
    await ask('poll');
    assert.deepEqual(await ask('heard'), []);
  }
});
