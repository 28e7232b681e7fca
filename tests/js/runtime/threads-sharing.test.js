import { joinRuntime, leaveRuntime, load, loadShared, receive, Segment, share } from 'memseg';
import { assert, fixture, openRuntime, rejectsCode, test, throwsCode } from '../support/index.js';
import { withWorkers } from './threads-support.js';

const rt = await loadShared();

for (const debug of [false, true]) {
  test(`a worker has the same checks, and its close is seen by all${debug ? ' [debug]' : ''}`, async () => {
    const own = await loadShared(undefined, { debug });
    const body = async (first, second) => {
      const arena = own.arena({ shared: true });
      const data = arena.allocate(16);
      data.setI32(0, 41);
      assert.equal(await first('get', share(data), 0), 41);
      assert.equal(await first('set', share(data.asSlice(8)), 4, 42), 'ok');
      assert.equal(data.getI32(12), 42);
      assert.equal(await first('set', share(data.asSlice(0, 8)), 5, 1), 'bounds');
      assert.equal(await first('set', share(data.asReadOnly()), 0, 1), 'readonly');

      assert.equal(await first('close', share(arena)), 'ok');
      throwsCode('closed', () => data.getI32(0));
      assert.equal(arena.isAlive, false);
      assert.deepEqual(await second('tryEverything', share(arena), share(data)), ['closed']);
      assert.deepEqual(own.stats(), { liveBytes: 0, openArenas: 0 });
    };
    await withWorkers(own, 2, body, { debug });
  });
}

test('a confined arena and its segments are `thread` in a worker, and unharmed', () =>
  withWorkers(rt, 1, (worker) =>
    rt.scope(async (arena) => {
      const data = arena.allocate(8);
      assert.deepEqual(await worker('tryEverything', share(arena), share(data)), ['thread']);
      assert.deepEqual([...data.copyOut()], Array(8).fill(0));
      assert.equal(receive(rt, share(arena)), arena);
      const stale = share(data);
      arena.reset();
      assert.equal(await worker('set', stale, 0, 1), 'closed');
      throwsCode('closed', () => receive(rt, stale).getU8(0));
    }),
  ));

test('the main thread uses a segment in pages that a worker has added', () =>
  withWorkers(rt, 1, async (worker) => {
    const arena = rt.arena({ shared: true, name: 'grown' });
    arena.allocate(8).setI32(0, 1);
    const before = rt.exports.memory.buffer.byteLength;
    const size = before + (8 << 20);
    const data = receive(rt, await worker('allocate', share(arena), size, 77));
    assert.equal(data.getI32(size - 4), 77);
    data.asSlice(size - 8, 4).fill(1);
    assert.equal(await worker('get', share(data), size - 8), 0x01010101);
    throwsCode('bounds', () => data.getI32(size), /"grown"/);
    arena.close();
  }));

test('the global arena is shared too', () =>
  withWorkers(rt, 1, async (worker) => {
    assert.equal(receive(rt, await worker('allocate', share(rt.globalArena), 4, 9)).getI32(0), 9);
    assert.equal(await worker('close', share(rt.globalArena)), 'unsupported');
  }));

test("a worker's borrow makes a close busy, and frees a retired arena when it ends", () =>
  withWorkers(rt, 1, async (worker) => {
    const arena = rt.arena({ shared: true });
    await worker('borrow', share(arena.allocate(100)));
    throwsCode('busy', () => arena.close());
    arena.retire();
    assert.equal(rt.stats().liveBytes, 100);
    await worker('release');
    assert.equal(rt.stats().liveBytes, 0);
  }));

test('workers that borrow neighbouring regions lose no write, native or heap, direct or copied', () =>
  withWorkers(rt, 3, async (...workers) => {
    const count = 1009;
    const passes = 200;
    const regions = [0, 337, 673].map((start, i) => [2 * start, 2 * (i ? 336 : 337)]);
    const expected = Array(count).fill(passes);
    for (const copy of [false, true]) {
      const arena = rt.arena({ shared: true });
      const native = arena.allocate(2 * count);
      const buffer = new SharedArrayBuffer(2 * count);
      await Promise.all(
        workers.flatMap((worker, i) => [
          worker('addToSegment', share(native.asSlice(...regions[i])), copy, passes),
          worker('addToBuffer', buffer, ...regions[i], copy, passes),
        ]),
      );
      assert.deepEqual([...native.copyOut(Uint16Array)], expected);
      assert.deepEqual([...new Uint16Array(buffer)], expected);
      arena.close();
    }
  }));

test('ending arenas races with workers that use them, and the reused memory stays clean', () =>
  withWorkers(rt, 3, async (...workers) => {
    const rounds = Array.from({ length: 100 }, (_, round) => {
      const arena = rt.arena({ shared: true });
      const data = arena.allocate(64);
      data.setI32(0, round + 1);
      return { arena, ticket: share(data) };
    });
    const progress = new Int32Array(new SharedArrayBuffer(4 * rounds.length));
    const tickets = rounds.map(({ ticket }) => ticket);
    const results = workers.map((worker) => worker('useUntilClosed', tickets, progress));
    const reuses = [];
    for (const [round, { arena }] of rounds.entries()) {
      while (!Atomics.load(progress, round)) await new Promise((done) => setTimeout(done));
      try {
        arena.close();
      } catch (error) {
        assert.equal(error.code, 'busy');
        arena.retire();
      }
      const next = rt.arena();
      reuses.push({ next, data: next.allocate(64) });
    }
    assert.deepEqual(await Promise.all(results), [0, 0, 0]);
    for (const { next, data } of reuses) {
      assert.equal(data.mismatch(new Uint8Array(64)), -1);
      next.close();
    }
    assert.deepEqual(rt.stats(), { liveBytes: 0, openArenas: 0 });
  }));

test('a worker that is terminated during a borrow hangs nobody, and leaks that arena', async () => {
  const own = await loadShared();
  await withWorkers(own, 2, async (doomed, other) => {
    const arena = own.arena({ shared: true });
    const data = arena.allocate(100);
    await doomed('borrow', share(data));
    await doomed.terminate();
    assert.equal(await other('set', share(data), 0, 5), 'ok');
    assert.equal(await other('close', share(arena)), 'busy');
    arena.retire();
    assert.equal(await other('set', share(data), 0, 5), 'closed');

    const next = own.arena({ shared: true });
    await other('allocate', share(next), 1 << 20, 1);
    assert.equal(await other('close', share(next)), 'ok');
    assert.deepEqual(own.stats(), { liveBytes: 100, openArenas: 1 });
  });
});

test('what cannot be shared or received is refused by name', async () => {
  const plain = await load();
  const stranger = await loadShared();
  throwsCode('unsupported', () => share(plain), /loadShared/);
  plain.scope((arena) => throwsCode('unsupported', () => share(arena.allocate(1))));
  throwsCode('unsupported', () => share(Segment.of(new SharedArrayBuffer(8))), /SharedArrayBuffer/);
  const attached = await openRuntime({ core: false });
  for (const other of [plain, attached]) throwsCode('unsupported', () => leaveRuntime(other));
  throwsCode('argument', () => share({}));
  const ticket = share(rt.globalArena);
  throwsCode('argument', () => receive(stranger, ticket), /this memory/);
  throwsCode('unsupported', () => receive(plain, ticket));
  throwsCode('argument', () => receive(ticket, rt));
  for (const bad of [undefined, null, 1, share(rt)]) throwsCode('argument', () => receive(rt, bad));
  for (const bad of [undefined, rt, ticket]) await rejectsCode('argument', joinRuntime(bad));
  await rejectsCode('argument', joinRuntime(share(rt), { debugg: true }));
  await rejectsCode('unsupported', loadShared(fixture('core/basic')), /THREADS/);
  await rejectsCode('unsupported', load(fixture('threads/work')), /loadShared/);
});

test('without cross-origin isolation, the error names the two headers', async () => {
  const before = Object.getOwnPropertyDescriptor(globalThis, 'crossOriginIsolated');
  Object.defineProperty(globalThis, 'crossOriginIsolated', { value: false, configurable: true });
  try {
    const headers =
      /Cross-Origin-Opener-Policy: same-origin.*Cross-Origin-Embedder-Policy: require-corp/;
    await rejectsCode('unsupported', loadShared(), headers);
  } finally {
    if (before) Object.defineProperty(globalThis, 'crossOriginIsolated', before);
    else delete globalThis.crossOriginIsolated;
  }
});

test('an engine that cannot reserve the memory gives `memory`, with the way out', async () => {
  const { Memory } = WebAssembly;
  WebAssembly.Memory = class {
    constructor() {
      throw new RangeError('could not allocate memory');
    }
  };
  try {
    await rejectsCode('memory', loadShared(), /MAX_MEMORY/);
  } finally {
    WebAssembly.Memory = Memory;
  }
});

test('a ticket that is received before its arena ends in this thread follows that ending', () => {
  const arena = rt.arena();
  const ticket = share(arena.allocate(8));
  const data = receive(rt, ticket);
  data.setI32(0, 3);
  assert.equal(receive(rt, ticket).getI32(0), 3);
  arena.reset();
  throwsCode('closed', () => data.getI32(0));
  assert.equal(receive(rt, share(arena)).allocate(8).getI32(0), 0);
  arena.close();
  throwsCode('closed', () => receive(rt, share(arena)).allocate(8));
});
