// How the memory of a module from memseg_add_module grows, counted at N and at 10 N.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load, loadShared } from 'memseg';
import { fixture } from '../support/index.js';

const PAGE = 65536;
const sizeOf = (rt) => rt.exports.memory.buffer.byteLength;

const allocators = {
  'an arena'(rt) {
    const arena = rt.arena();
    return () => arena.allocateUnzeroed(1024);
  },
  "C's malloc": (rt) => () => assert.ok(rt.exports.malloc(1024)),
};

function countGrowths(rt, allocate, count) {
  let growths = 0;
  for (let i = 0, size = sizeOf(rt); i < count; i++) {
    allocate();
    growths += sizeOf(rt) > size;
    size = sizeOf(rt);
  }
  return growths;
}

for (const open of [load, loadShared]) {
  for (const [name, allocatorOf] of Object.entries(allocators)) {
    test(`ten times as much from ${name} takes few more growths [${open.name}]`, async (t) => {
      const growths = [];
      for (const count of [20_000, 200_000]) {
        const rt = await open();
        growths.push(countGrowths(rt, allocatorOf(rt), count));
        assert.ok(sizeOf(rt) < 1.2 * 1024 * count, `${sizeOf(rt)} bytes for ${count} KiB`);
      }
      t.diagnostic(`${growths[0]} growths for 20,000 KiB, and ${growths[1]} for 200,000`);
      assert.ok(growths[0] > 0 && growths[1] < 2 * growths[0]);
    });
  }
}

test('all of a limited memory can be allocated', async () => {
  const rt = await loadShared(fixture('threads/work'));
  const limit = 256 << 20;
  let taken = 0;
  while (rt.exports.malloc(PAGE)) taken += PAGE;
  assert.ok(taken > limit - 8 * PAGE, `only ${taken} bytes`);
});

test('pages that someone else has grown the memory by are never allocated', async () => {
  const { memory, malloc } = (await load()).exports;
  const foreign = [];
  for (let turn = 0; turn < 300; turn++) {
    if (turn % 7 === 0) foreign.push(memory.grow(1) * PAGE);
    const size = (1 + (turn % 5)) * 50_000;
    const start = malloc(size);
    assert.ok(start > 0 && start + size <= memory.buffer.byteLength);
    assert.ok(foreign.every((page) => start + size <= page || start >= page + PAGE));
  }
});
