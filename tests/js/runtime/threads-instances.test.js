// Each instance on a shared memory is a thread to C, even where two of them share a JS thread.
import { c, joinRuntime, leaveRuntime, loadShared, receive, share } from 'memseg';
import { assert, fixture, rejectsCode, test, throwsCode } from '../support/index.js';
import { withWorkers } from './threads-support.js';

const loadWork = () => loadShared(fixture('threads/work'));
const memorySize = (rt) => rt.exports.memory.buffer.byteLength;

test('a worker starts with fresh thread-locals, and runs no constructor again', async () => {
  const rt = await loadWork();
  assert.equal(rt.exports.swap_local(1), 7);
  await withWorkers(rt, 2, async (first, second) => {
    assert.equal(await first('call', 'swap_local', 2), 7);
    assert.equal(await second('call', 'swap_local', 3), 7);
    assert.equal(await first('call', 'swap_local', 0), 2);
    assert.equal(await first('call', 'errno_of_a_failed_malloc'), 1);
    assert.equal(await first('leave'), 'ok');
  });
  assert.equal(rt.exports.swap_local(0), 1);
  assert.equal(rt.exports.constructions(), 1);
});

test('workers use their stacks and the C heap at once without harming each other', async () => {
  const rt = await loadWork();
  await withWorkers(rt, 3, async (...workers) => {
    const stacks = workers.map((worker, i) => worker('call', 'use_stack', 60000, i + 1, 300));
    assert.equal(rt.exports.use_stack(60000, 9, 300), 0);
    assert.deepEqual(await Promise.all(stacks), [0, 0, 0]);
    const heaps = workers.map((worker, i) => worker('call', 'use_heap', i + 1, 100000));
    assert.equal(rt.exports.use_heap(9, 100000), 0);
    assert.deepEqual(await Promise.all(heaps), [0, 0, 0]);
  });
});

test('a close does not wait for a stopped access, and the freeing follows it', async () => {
  const rt = await loadWork();
  const other = await joinRuntime(share(rt));
  assert.equal(rt.exports.open_common_arena(), 0);
  assert.equal(other.exports.begin_access(), 1);
  assert.equal(rt.exports.close_common_arena(), 0);
  assert.equal(rt.stats().openArenas, 1);
  rt.arena({ shared: true }).close();
  assert.equal(rt.stats().openArenas, 1);
  other.exports.end_access();
  assert.equal(rt.stats().openArenas, 0);
});

test('leaving gives the stack and the pools back', async () => {
  const rt = await loadWork();
  async function visit() {
    const other = await joinRuntime(share(rt));
    other.scope((arena) => {
      for (let i = 0; i < 200; i++) arena.allocate(1000);
    });
    leaveRuntime(other);
  }
  await visit();
  await visit();
  const size = memorySize(rt);
  for (let i = 0; i < 30; i++) await visit();
  assert.equal(memorySize(rt), size);
});

test('leaving is busy while anything is in use, and afterwards all is closed', async () => {
  const rt = await loadWork();
  const other = await joinRuntime(share(rt));
  const common = rt.arena({ shared: true });
  const data = receive(other, share(common.allocate(8)));
  other.scope(() => throwsCode('busy', () => leaveRuntime(other)));
  data.borrow(Uint8Array, () => throwsCode('busy', () => leaveRuntime(other)));
  throwsCode('unsupported', () => leaveRuntime(rt));
  throwsCode('argument', () => leaveRuntime());
  const left = share(other.arena({ shared: true }).copyIn(Uint8Array.of(5)));

  leaveRuntime(other);
  throwsCode('closed', () => data.getU8(0), /left/);
  throwsCode('closed', () => other.arena({ name: 'late' }));
  throwsCode('closed', () => other.stats());
  throwsCode('closed', () => leaveRuntime(other));
  assert.throws(() => other.exports.swap_local(1), WebAssembly.RuntimeError);
  assert.throws(() => other.exports.use_stack(64, 1, 1), WebAssembly.RuntimeError);
  assert.equal(receive(rt, left).getU8(0), 5);
  common.close();
});

test("an overflow of a worker's stack traps, and the worker can still leave", async () => {
  const other = await joinRuntime(share(await loadWork()));
  const useStack = other.bind('use_stack', [c.u32, c.i32, c.i32], c.i32);
  assert.throws(() => useStack(65536 + 16, 1, 1), WebAssembly.RuntimeError);
  leaveRuntime(other);
});

test('joining a full memory is `memory`, and works once there is room', async () => {
  const rt = await loadWork();
  const blocks = [];
  for (let size = 1 << 27; size >= 1 << 15; size /= 2) {
    for (let at = rt.exports.malloc(size); at; at = rt.exports.malloc(size)) blocks.push(at);
  }
  await rejectsCode('memory', joinRuntime(share(rt)), /stack/);
  rt.exports.free(blocks[0]);
  leaveRuntime(await joinRuntime(share(rt)));
});
