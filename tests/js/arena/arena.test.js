import { assert, testEach, throwsCode } from '../support/index.js';
import { notWhole, ramp } from '../support/values.js';

testEach('an arena has the options that it was opened with', (rt) => {
  const properties = ({ name, budget, isShared, isAlive }) => [name, budget, isShared, isAlive];
  assert.deepEqual(rt.scope(properties), ['', Infinity, false, true]);
  const options = { name: 'größe 😀', budget: 64, shared: true };
  assert.deepEqual(rt.scope(properties, options), ['größe 😀', 64, true, true]);
});

testEach('a misspelt or mistyped option opens nothing', (rt) => {
  const bad = [null, 'frame', { buget: 8 }, { name: 1 }, { name: 'a\0b' }, { shared: 1 }];
  for (const options of [...bad, ...[-1, 1.5, Number.NaN, '8'].map((budget) => ({ budget }))]) {
    throwsCode('argument', () => rt.arena(options));
  }
  assert.equal(rt.stats().openArenas, 0);
});

testEach('allocations are aligned as asked, and never overlap', (rt) =>
  rt.scope((arena) => {
    const segments = [];
    for (let alignment = 1; alignment <= 2 ** 17; alignment *= 2) {
      for (const size of [1, 100, 5000, 70_000]) {
        const segment = arena.allocate(size, alignment);
        assert.deepEqual([segment.byteLength, segment.address % alignment], [size, 0]);
        segments.push(segment.fill(segments.length));
      }
    }
    for (const [i, segment] of segments.entries()) {
      assert.equal(segment.mismatch(new Uint8Array(segment.byteLength).fill(i)), -1);
    }
    arena.allocate(1, 1);
    assert.equal(arena.allocate(1).address % 16, 0);
  }),
);

testEach('an allocation of no bytes has a real address', (rt) =>
  rt.scope((arena) =>
    assert.ok(arena.allocate(0).address > 0 && arena.copyIn(ramp(0)).address > 0),
  ),
);

testEach('memory that was used before comes back zeroed', (rt) => {
  for (const size of [300, 20_000, 300_000]) {
    const use = (arena) => {
      const segment = arena.allocate(size);
      assert.equal(segment.mismatch(new Uint8Array(size)), -1);
      segment.fill(77);
      assert.equal(arena.allocateUnzeroed(size).fill(77).byteLength, size);
    };
    rt.scope(use);
    rt.scope((arena) => {
      use(arena);
      arena.reset();
      use(arena);
    });
  }
});

testEach('a size or an alignment is never coerced', (rt) =>
  rt.scope((arena) => {
    for (const method of ['allocate', 'allocateUnzeroed']) {
      for (const size of [...notWhole, -1, undefined])
        throwsCode('argument', () => arena[method](size));
      for (const size of [2 ** 32 - 1, 2 ** 32, 2 ** 32 + 16, 2 ** 53 - 1]) {
        throwsCode('memory', () => arena[method](size));
      }
      for (const alignment of [...notWhole, 0, 3, 24, -8, 2 ** 32]) {
        throwsCode('argument', () => arena[method](8, alignment));
      }
    }
    assert.equal(arena.liveBytes, 0);
  }),
);

testEach('a layout gives the size and the alignment of an array', (rt) =>
  rt.scope((arena) => {
    const layout = { byteLength: 64, alignment: 64 };
    const array = arena.allocate(layout, 3);
    assert.deepEqual([array.byteLength, array.address % 64], [192, 0]);
    assert.equal(arena.allocate(layout).byteLength, 64);
    throwsCode('memory', () => arena.allocate(layout, 2 ** 26));
    throwsCode('memory', () => arena.allocate(layout, 2 ** 52));
    throwsCode('argument', () => arena.allocate(layout, -1));
    throwsCode('layout', () => arena.allocate({ byteLength: 9, alignment: 8 }, 2));
  }),
);

testEach('running over a budget names the arena and its live bytes', (rt) => {
  const arena = rt.arena({ name: 'frame', budget: 1 << 20 });
  const loop = () => {
    for (let i = 0; i <= 1 << 14; i++) arena.allocate(64);
  };
  throwsCode('memory', loop, /"frame" has 1048576 live bytes.*budget/);
  assert.equal(arena.allocate(0).byteLength, 0);
  arena.close();
});

testEach('a budget of 0 allows no bytes, and one above 4 GiB does not wrap', (rt) => {
  throwsCode('memory', () => rt.scope((arena) => arena.allocate(1), { budget: 0 }));
  assert.equal(
    rt.scope((arena) => arena.allocate(64).byteLength, { budget: 2 ** 32 + 8 }),
    64,
  );
});

testEach('with a reset each turn, usage is flat', { fresh: true }, (rt, { debug }) => {
  const arena = rt.arena({ budget: 1 << 20 });
  const turn = () => {
    arena.allocate(64);
    arena.reset();
  };
  turn();
  const { byteLength } = rt.exports.memory.buffer;
  for (let i = 0; i < (debug ? 3000 : 40_000); i++) turn();
  assert.equal(rt.exports.memory.buffer.byteLength, byteLength);
  arena.close();
});

testEach('the accounts count the bytes asked for', (rt) => {
  const [a, b] = [rt.arena({ name: 'a' }), rt.arena({ name: 'b', shared: true })];
  a.allocate(3, 64);
  a.allocate(100_000);
  b.allocate(5);
  assert.deepEqual([a.liveBytes, b.liveBytes], [100_003, 5]);
  assert.deepEqual(rt.stats(), { liveBytes: 100_008, openArenas: 2 });
  const listed = () => rt.listArenas().map(({ name, liveBytes }) => `${name} ${liveBytes}`);
  assert.deepEqual(listed().sort(), ['a 100003', 'b 5']);
  a.close();
  assert.deepEqual(listed(), ['b 5']);
  b.close();
  assert.deepEqual([a.liveBytes, b.liveBytes, rt.stats().openArenas], [0, 0, 0]);
});

testEach('the global arena never ends, and is left out of the accounts', (rt) => {
  const arena = rt.globalArena;
  const segment = arena.allocate(8).fill(1);
  assert.equal(rt.globalArena, arena);
  for (const method of ['close', 'retire', 'reset'])
    throwsCode('unsupported', () => arena[method]());
  throwsCode('unsupported', () => arena.defer(() => {}));
  assert.deepEqual([segment.getU8(7), arena.isAlive], [1, true]);
  assert.deepEqual([rt.stats(), rt.listArenas()], [{ liveBytes: 0, openArenas: 0 }, []]);
});

testEach("wrap gives C's memory bounds and a lifetime, and does not free it", (rt) => {
  const pointer = rt.exports.malloc(16);
  const wrapped = rt.scope((arena) => {
    const segment = arena.wrap(pointer, 16).fill(5);
    throwsCode('bounds', () => segment.getU8(16));
    assert.equal(arena.liveBytes, 0);
    return segment;
  });
  throwsCode('closed', () => wrapped.getU8(0));
  assert.deepEqual(
    new Uint8Array(rt.exports.memory.buffer, pointer, 16),
    new Uint8Array(16).fill(5),
  );
  rt.exports.free(pointer);
});

testEach('wrap refuses what is no range of the memory', (rt) =>
  rt.scope((arena) => {
    for (const bad of [...notWhole, 0, 2 ** 32, -(2 ** 31) - 1]) {
      throwsCode('argument', () => arena.wrap(bad, 8));
    }
    for (const bad of [...notWhole, -1, undefined])
      throwsCode('argument', () => arena.wrap(1024, bad));
    throwsCode('bounds', () => arena.wrap(rt.exports.memory.buffer.byteLength - 4, 8));
    throwsCode('bounds', () => arena.wrap(1024, 2 ** 32));
    assert.equal(arena.wrap(0, 0).byteLength, 0);
  }),
);

testEach('adopt frees with the arena, and not at all if it fails', (rt) => {
  const freed = [];
  const free = (address) => freed.push(address);
  const pointer = rt.exports.malloc(16);
  const ended = rt.scope((arena) => {
    throwsCode('argument', () => arena.adopt(pointer, 16));
    throwsCode('argument', () => arena.adopt(pointer, -1, free));
    assert.equal(arena.adopt(pointer, 16, free).address, pointer);
    assert.deepEqual(freed, []);
    return arena;
  });
  throwsCode('closed', () => ended.adopt(pointer, 16, free));
  assert.deepEqual(freed, [pointer]);
  rt.exports.free(pointer);
});

testEach('a memory that cannot grow refuses, and stays usable', { fixture: 'fixed' }, (rt) =>
  rt.scope((arena) => {
    const start = new Uint8Array(rt.exports.memory.buffer, 0, 1024);
    throwsCode('memory', () => arena.allocate(100 << 20), /cannot grow/);
    throwsCode('memory', () => arena.allocate(8, 2 ** 31));
    assert.deepEqual(start, new Uint8Array(1024));
    assert.equal(arena.allocate(16).fill(1).getU8(15), 1);
    assert.equal(arena.liveBytes, 16);
  }),
);
