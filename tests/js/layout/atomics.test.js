import { atomics, c, Segment } from 'memseg';
import { assert, spawn, test, testEach, throwsCode } from '../support/index.js';

testEach('every operation works on unsigned integers of either order', (rt) =>
  rt.scope((arena) => {
    const segment = arena.allocate(16, 8);
    for (const [type, n, max] of [
      [c.u32, Number, 2 ** 32 - 1],
      [c.u64, BigInt, 2n ** 64n - 1n],
    ]) {
      for (const layout of [type, type.withOrder('be')]) {
        const run = (name, ...operands) => atomics[name](segment, layout, 8, ...operands.map(n));
        assert.equal(run('store', max), undefined);
        assert.equal(run('add', 0x100), max);
        assert.equal(run('add', 1), n(0xff));
        assert.equal(run('or', 3), n(0x100));
        assert.equal(run('and', 0x102), n(0x103));
        assert.equal(run('xor', 3), n(0x102));
        assert.equal(run('swap', max), n(0x101));
        assert.equal(run('compareAndSet', 1, 2), false);
        assert.equal(run('compareAndSet', max, 2), true);
        assert.equal(run('compareExchange', 2, 5), n(2));
        assert.deepEqual([run('load'), segment.get(layout, 8)], [n(5), n(5)]);
      }
    }
  }),
);

test('a pointer is swapped atomically, with null for 0', () => {
  const segment = Segment.of(new ArrayBuffer(4));
  assert.equal(atomics.compareAndSet(segment, c.pointer, 0, null, 2 ** 31), true);
  assert.equal(atomics.load(segment, c.pointer, 0), 2 ** 31);
});

test('atomics refuse other types, other alignments and values that do not fit', () => {
  const segment = Segment.of(new ArrayBuffer(16));
  for (const layout of [c.u16, c.f32, c.sequence(c.i32, 1)])
    throwsCode('argument', () => atomics.load(segment, layout, 0));
  throwsCode('alignment', () => atomics.load(segment, c.i32.withAlignment(1), 2));
  throwsCode('argument', () => atomics.add(segment, c.i32, 0, 2 ** 31));
  throwsCode('argument', () => atomics.add(segment, c.i64, 0, 1));
  throwsCode('argument', () => atomics.compareAndSet(segment, c.i32, 0, 0));
  throwsCode('argument', () => atomics.load(new Int32Array(1), c.i32, 0));
  throwsCode('readonly', () => atomics.or(segment.asReadOnly(), c.i32, 0, 0));
  assert.equal(atomics.load(segment.asReadOnly(), c.i32, 0), 0);
});

test('no addition is lost when two workers share a buffer', async () => {
  const turns = 20000;
  const buffer = new SharedArrayBuffer(24);
  const url = new URL('./atomics-worker.js', import.meta.url);
  const workers = await Promise.all([spawn(url), spawn(url)]);
  try {
    for (const worker of workers) worker.post({ buffer, turns, workers: workers.length });
    await Promise.all(workers.map((worker) => worker.next()));
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
  const view = new DataView(buffer);
  assert.deepEqual([view.getInt32(0, true), view.getBigUint64(8)], [2 * turns, BigInt(2 * turns)]);
});
