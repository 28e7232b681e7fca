// A run of short arenas reuses memory, and with the core one C arena. None of that may show.
import { c } from 'memseg';
import { watchedRuntime } from '../support/calls.js';
import { assert, test, testEach, throwsCode } from '../support/index.js';

const warm = (rt) => {
  for (let i = 0; i < 10; i++) rt.scope((arena) => arena.allocate(64).fill(7));
};

/** A test on a core that is reusing an arena. `inC.count` is of opens and ends that reached C. */
function testReusing(name, body) {
  testEach(name, { fixture: 'owner', core: true, debug: false, fresh: true }, (rt) => {
    const inC = { count: 0 };
    const exports = rt._backend.c;
    for (const key of ['open', 'end']) {
      const real = exports[key];
      exports[key] = (...values) => {
        inC.count++;
        return real(...values);
      };
    }
    warm(rt);
    inC.count = 0;
    body(rt, inC);
    assert.deepEqual(
      [rt.stats().openArenas, rt.exports.arenas_listed(), rt.listArenas()],
      [0, 0, []],
    );
  });
}

testReusing('short arenas make no call into C, which still counts them', (rt, inC) => {
  for (let size = 1; size < 5000; size *= 3) {
    rt.scope((arena) => {
      arena.allocate(size);
      assert.deepEqual(rt.stats(), { liveBytes: size, openArenas: 1 });
      assert.deepEqual([arena.liveBytes, rt.exports.arenas_listed()], [size, 1]);
    });
    assert.deepEqual(rt.stats(), { liveBytes: 0, openArenas: 0 });
  }
  assert.equal(inC.count, 0);
});

testReusing('growth does not stop the reuse, or the count', (rt, inC) => {
  rt.scope((arena) => {
    const first = arena.allocate(8).fill(1);
    rt.exports.memory.grow(1);
    assert.notEqual(arena.allocate(8).address, first.address);
    assert.deepEqual([arena.liveBytes, first.getU8(7)], [16, 1]);
  });
  assert.equal(inC.count, 0);
});

testReusing('a handle that C keeps is stale once its arena has closed', (rt, inC) => {
  const keep = rt.bind('keep', [c.arena, c.segment], c.void);
  const fillKept = rt.bind('fill_kept', [c.u8], c.status);
  rt.scope((arena) => keep(arena, arena.allocate(4)));
  assert.equal(inC.count, 1);
  warm(rt);
  rt.scope(() => throwsCode('closed', () => fillKept(1)));
});

testReusing('C can close an arena that was being reused', (rt) => {
  const arena = rt.arena();
  const segment = arena.allocate(4);
  rt.bind('keep', [c.arena, c.segment], c.void)(arena, segment);
  rt.bind('close_kept', [], c.status)();
  throwsCode('closed', () => segment.getU8(0));
});

testReusing("a closed arena's segment does not reach C as the next arena's", (rt) => {
  const stale = rt.scope((arena) => arena.allocate(4));
  const owner = rt.arena({ name: 'owner' });
  const callback = owner.callback([], c.segment, () => stale);
  const run = rt.bind(
    (out) => rt.exports.__indirect_function_table.get(callback.address)(out),
    [],
    c.segment,
  );
  rt.scope(() => throwsCode('closed', run));
  owner.close();
});

testEach('each of a run of arenas is as a new one', { fresh: true }, (rt) => {
  const events = [];
  const uses = [
    (arena) => arena.defer(() => events.push('cleanup')),
    (arena) => arena.reset(),
    (arena) => arena.allocate(100_000),
    (arena) => arena.allocate(1).borrow(Uint8Array, () => arena.retire()),
    (arena) => arena.allocate(1).borrow(Uint8Array, () => throwsCode('busy', () => arena.close())),
    () => rt.scope((inner) => inner.allocate(64).fill(9)),
    () => assert.equal(rt.listArenas().length, 1),
  ];
  for (const use of uses) {
    warm(rt);
    const stale = rt.scope((arena) => arena.allocate(64).fill(7));
    rt.scope((arena) => {
      const blocks = [3, 500, 64, 3000].map((size) => arena.allocate(size));
      assert.ok(blocks.every((block) => block.copyOut().every((byte) => byte === 0)));
      throwsCode('closed', () => stale.getU8(0));
      use(arena);
    });
    assert.deepEqual(rt.stats(), { liveBytes: 0, openArenas: 0 });
  }
  assert.deepEqual(events, ['cleanup']);
});

testEach('long-lived arenas between short ones stay small', { fresh: true, debug: false }, (rt) => {
  const before = rt.exports.memory.buffer.byteLength;
  const arenas = Array.from({ length: 2000 }, () => {
    warm(rt);
    const arena = rt.arena();
    arena.allocate(8);
    return arena;
  });
  assert.ok(rt.exports.memory.buffer.byteLength - before < 2000 * 1400);
  for (const arena of arenas) arena.close();
});

test("a run of arenas over a module's malloc keeps one small chunk, and then calls it no more", async () => {
  const { rt, heap } = await watchedRuntime();
  for (let i = 0; i < 10; i++)
    rt.scope((outer) => rt.scope((inner) => [outer, inner].map((it) => it.allocate(8))));
  warm(rt);
  heap.before = () => assert.fail('a short arena used malloc');
  warm(rt);
  assert.deepEqual([...heap.blocks.values()], [768]);
});
