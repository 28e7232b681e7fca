import { assert, openRuntime, testEach, throwsCode, throwsSame } from '../support/index.js';

const thrower = (value) => () => {
  throw value;
};

for (const ending of ['close', 'retire', 'reset']) {
  testEach(`${ending} runs the cleanups last first, once each`, (rt) => {
    const ran = [];
    rt.scope((arena) => {
      for (let i = 0; i < 200; i++) arena.defer(() => ran.push(i));
      arena[ending]();
      assert.equal(ran.length, 200);
    });
    assert.deepEqual(
      ran,
      Array.from({ length: 200 }, (_, i) => 199 - i),
    );
  });

  testEach(`after a cleanup throws, ${ending} runs the rest, frees, and throws that`, (rt) => {
    for (const failure of [new Error('mine'), undefined]) {
      const ran = [];
      rt.scope((arena) => {
        const segment = arena.allocate(8);
        arena.defer(() => ran.push('first'));
        arena.defer(thrower(failure));
        arena.defer(() => ran.push('last'));
        throwsSame(failure, () => arena[ending]());
        assert.deepEqual([ran, segment.isAlive], [['last', 'first'], false]);
        assert.deepEqual([rt.stats().liveBytes, arena.isAlive], [0, ending === 'reset']);
      });
    }
  });

  testEach(`a cleanup that re-enters its arena during ${ending} is refused`, (rt) => {
    const code = ending === 'reset' ? 'busy' : 'closed';
    let ran = 0;
    rt.scope((arena) => {
      const segment = arena.allocate(8);
      arena.defer(() => {
        throwsCode('closed', () => segment.getU8(0));
        throwsCode(code, () => arena.allocate(8));
        throwsCode(code, () => arena.defer(assert.fail));
        throwsCode(code, () => arena.close());
        throwsCode(code, () => arena.reset());
        ran++;
      });
      arena[ending]();
    });
    assert.deepEqual([ran, rt.stats().openArenas], [1, 0]);
  });
}

testEach('a cleanup may dispose of its arena during a reset without a leak', (rt) => {
  const arena = rt.arena();
  arena.allocate(8);
  arena.defer(() => arena[Symbol.dispose]());
  try {
    arena.reset();
    assert.equal(arena.isAlive, false);
  } catch (error) {
    assert.equal(error.code, 'busy');
    arena.close();
  }
  assert.equal(rt.stats().openArenas, 0);
});

testEach('when several cleanups throw, no exception is lost', (rt) => {
  const arena = rt.arena();
  arena.defer(thrower('first'));
  arena.defer(thrower('last'));
  assert.throws(() => arena.close(), { name: 'AggregateError', errors: ['last', 'first'] });
});

testEach('a cleanup may use, open and close other arenas', (rt) => {
  const [outer, inner] = [rt.arena(), rt.arena()];
  const ran = [];
  inner.defer(thrower('inner'));
  outer.defer(() => ran.push('after'));
  outer.defer(() => {
    ran.push(rt.scope((arena) => arena.allocate(1 << 20).byteLength));
    throwsSame('inner', () => inner.close());
  });
  outer.close();
  assert.deepEqual(ran, [1 << 20, 'after']);
});

testEach("a cleanup runs before its arena's memory is freed", (rt) => {
  const arena = rt.arena();
  const { address } = arena.allocate(8).fill(42);
  let seen;
  arena.defer(() => {
    seen = new Uint8Array(rt.exports.memory.buffer)[address];
  });
  arena.close();
  assert.equal(seen, 42);
});

testEach('a trap in a cleanup is thrown, and the rest still run', { fixture: 'basic' }, (rt) => {
  const arena = rt.arena();
  let ran = false;
  arena.allocate(8);
  arena.defer(() => {
    ran = true;
  });
  arena.defer(() => rt.exports.peek(-1));
  assert.throws(() => arena.close(), WebAssembly.RuntimeError);
  assert.ok(ran);
});

testEach('the last release of a retired arena runs its cleanups, and throws what they do', (rt) => {
  const arena = rt.arena();
  const borrow = arena.allocate(8).borrow(Uint8Array);
  arena.defer(thrower('late'));
  arena.retire();
  throwsSame('late', () => borrow.release());
});

testEach("a scope's own exception wins, and the cleanup's is reported", async (_, kind) => {
  const reports = [];
  const rt = await openRuntime({ ...kind, onReport: (error) => reports.push(error) });
  const fails = (arena) => {
    arena.defer(thrower('cleanup'));
    throw 'body';
  };
  throwsSame('body', () => rt.scope(fails));
  const inBorrow = rt.arena();
  const use = () => {
    try {
      fails(inBorrow);
    } finally {
      inBorrow.retire();
    }
  };
  throwsSame('body', () => inBorrow.allocate(1).borrow(Uint8Array, use));
  assert.deepEqual(reports, ['cleanup', 'cleanup']);
  throwsSame('alone', () => rt.scope((arena) => arena.defer(thrower('alone'))));
});

testEach('a cleanup is a function, on a confined arena', (rt) => {
  throwsCode('argument', () => rt.scope((arena) => arena.defer('free')));
  throwsCode('unsupported', () => rt.scope((arena) => arena.defer(assert.fail), { shared: true }));
});
