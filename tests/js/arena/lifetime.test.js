import { assert, rejectsCode, testEach, throwsCode, throwsSame } from '../support/index.js';
import { ramp } from '../support/values.js';

const pause = () => new Promise((done) => setTimeout(done));

for (const shared of [false, true]) {
  const kind = shared ? 'a shared arena' : 'a confined arena';

  testEach(`${kind} that has ended refuses everything`, (rt) => {
    for (const ending of ['close', 'retire']) {
      const arena = rt.arena({ name: 'old', shared });
      arena[ending]();
      assert.equal(arena.isAlive, false);
      throwsCode('closed', () => arena.allocate(8), /"old"/);
      throwsCode('closed', () => arena.allocateUnzeroed(8));
      throwsCode('closed', () => arena.copyIn(ramp(8)));
      throwsCode('closed', () => arena.wrap(1024, 8));
      throwsCode('closed', () => arena.defer(assert.fail));
      throwsCode('closed', () => arena.close());
      throwsCode('closed', () => arena.retire());
      throwsCode('closed', () => arena.reset());
    }
  });

  testEach(`a segment of ${kind} stays closed when its address is used again`, (rt, { debug }) => {
    const old = rt.scope((arena) => arena.allocate(64).fill(1), { shared });
    const reuse = (arena) => {
      const fresh = arena.allocate(64).fill(2);
      if (!debug) assert.equal(fresh.address, old.address);
      throwsCode('closed', () => old.setU8(0, 3));
      throwsCode('closed', () => old.asSlice(8, 8).fill(3));
      assert.deepEqual(fresh.copyOut(), new Uint8Array(64).fill(2));
    };
    rt.scope(reuse, { shared });
  });

  testEach(`closing ${kind} during a borrow is busy, and changes nothing`, (rt) => {
    const arena = rt.arena({ shared });
    const segment = arena.allocate(8);
    for (const copy of [false, true]) {
      const borrow = segment.borrow(Uint8Array, { copy });
      throwsCode('busy', () => arena.close(), /retire/);
      assert.equal(arena.allocate(1).getU8(0), 0);
      borrow.release();
    }
    arena.close();
  });

  testEach(`retiring ${kind} ends access at once, and the last borrower frees`, (rt) => {
    const arena = rt.arena({ shared });
    const segment = arena.allocate(8).fill(4);
    const first = segment.asSlice(0, 4).borrow(Uint8Array);
    const last = segment.asSlice(4).borrow(Uint8Array, { copy: true });
    arena.retire();
    assert.deepEqual([arena.isAlive, segment.isAlive], [false, false]);
    throwsCode('closed', () => segment.getU8(0));
    throwsCode('closed', () => segment.borrow(Uint8Array));
    throwsCode('closed', () => arena.close());
    assert.deepEqual([...first.view], [4, 4, 4, 4]);
    first.release();
    assert.deepEqual(rt.stats(), { liveBytes: 8, openArenas: 1 });
    last.release();
    assert.deepEqual(rt.stats(), { liveBytes: 0, openArenas: 0 });
  });

  testEach(`disposing of ${kind} retires it, and is harmless the second time`, (rt) => {
    const arena = rt.arena({ shared });
    const borrow = arena.allocate(8).borrow(Uint8Array);
    arena[Symbol.dispose]();
    arena[Symbol.dispose]();
    assert.equal(arena.isAlive, false);
    borrow.release();
  });

  testEach(`a scope may close ${kind} early`, (rt) => {
    assert.equal(
      rt.scope((arena) => arena.close() ?? 'done', { shared }),
      'done',
    );
  });
}

testEach('a reset closes the segments, and gives the arena its whole budget again', (rt) => {
  const arena = rt.arena({ name: 'frame', budget: 64 });
  const old = arena.allocate(64).fill(1);
  old.getU8(0);
  arena.reset();
  arena.reset();
  assert.deepEqual([arena.isAlive, old.isAlive, arena.liveBytes], [true, false, 0]);
  const fresh = arena.allocate(64);
  throwsCode('closed', () => old.setU8(0, 2), /"frame" was reset/);
  assert.equal(fresh.getU8(0), 0);
  arena.reset();
  arena.close();
});

testEach('a reset during a borrow is busy, and of a shared arena unsupported', (rt) => {
  rt.scope((arena) => {
    const segment = arena.allocate(8);
    segment.borrow(Uint8Array, () => throwsCode('busy', () => arena.reset()));
    assert.equal(segment.isAlive, true);
  });
  throwsCode('unsupported', () => rt.scope((arena) => arena.reset(), { shared: true }));
});

testEach('a scope returns what its function does, and ends on a throw too', (rt) => {
  for (const value of [7, null, undefined, {}]) {
    const result = rt.scope(() => value);
    assert.equal(result, value);
  }
  const failure = new Error('mine');
  const fails = (arena) => {
    arena.allocate(8);
    throw failure;
  };
  throwsSame(failure, () => rt.scope(fails));
  throwsCode('argument', () => rt.scope({ name: 'swapped' }, fails));
  assert.equal(rt.stats().openArenas, 0);
});

testEach('memory is still alive after an await inside a scope', async (rt) => {
  const segment = await rt.scope(async (arena) => {
    const inside = arena.allocate(8).fill(1);
    await pause();
    assert.equal(inside.getU8(7), 1);
    return inside;
  });
  assert.equal(segment.isAlive, false);
});

testEach('a scope ends when its promise is rejected', async (rt) => {
  const fails = async (arena) => {
    await pause();
    arena.allocate(8).getU8(8);
  };
  await rejectsCode('bounds', rt.scope(fails));
  assert.equal(rt.stats().openArenas, 0);
});

testEach('a borrow that outlives its scope keeps the memory until it ends', async (rt) => {
  let reading;
  rt.scope((arena) => {
    reading = arena.copyIn(ramp(4, 1)).borrow(Uint8Array, (view) => pause().then(() => [...view]));
  });
  assert.equal(rt.stats().liveBytes, 4);
  assert.deepEqual(await reading, [1, 2, 3, 4]);
});

testEach('a scope passes its function the arena and nothing else', (rt) => {
  assert.equal(
    rt.scope((...given) => given.length),
    1,
  );
});
