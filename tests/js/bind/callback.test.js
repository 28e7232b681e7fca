import { attach, c } from 'memseg';
import { onlyBinds, stackOf, testCalls, testWays } from '../support/calls.js';
import { assert, inNode, instantiate, throwsCode } from '../support/index.js';

const bindApply = (rt) => rt.bind('apply', [c.pointer, c.i32], c.i32);
const tableOf = (rt) => rt.exports.__indirect_function_table;
const raise = (error) => () => {
  throw error;
};

testCalls('a callback gets each type as JavaScript has it', (rt) => {
  rt.scope((arena) => {
    let seen;
    const mixed = arena.callback([c.u8, c.u32, c.u64, c.f32, c.string], c.f64, (...args) => {
      seen = args;
      return 0.25;
    });
    assert.equal(rt.bind('apply_mixed', [c.pointer], c.f64)(mixed), 0.25);
    assert.deepEqual(seen, [200, 2 ** 32 - 1, 2n ** 64n - 1n, 0.5, 'é']);
    assert.equal(
      rt.bind('apply_i64', [c.pointer], c.i64)(arena.callback([], c.i64, () => -5n)),
      -5n,
    );
  });
});

testCalls('a callback takes and returns structs by value', (rt) => {
  const Point = c.struct({ tag: c.u8, x: c.f64 });
  const Handle = c.struct({ id: c.i64 });
  rt.scope((arena) => {
    const apply = (name, type, handler, value) =>
      rt.bind(name, [c.pointer, type], type)(arena.callback([type], type, handler), value);
    assert.deepEqual(
      apply('apply_point', Point, (p) => ({ ...p, x: -p.x }), { tag: 1, x: 2 }),
      { tag: 1, x: -2 },
    );
    assert.deepEqual(
      apply('apply_handle', Handle, ({ id }) => ({ id: id * 2n }), { id: 4n }),
      { id: 8n },
    );
    throwsCode(
      'argument',
      () => apply('apply_point', Point, () => ({}), { tag: 1, x: 2 }),
      /"tag"/,
    );
  });
});

testCalls('qsort orders an array through a callback', (rt) => {
  const sort = rt.bind('sort', [c.inout(c.i32), c.lengthOf(0), c.u32, c.pointer], c.void);
  const values = Int32Array.from({ length: 200 }, (_, i) => ((i * 7919) % 211) - 100);
  const expected = values.slice().sort();
  rt.scope((arena) => {
    sort(
      values,
      4,
      arena.callback([c.in(c.i32), c.in(c.i32)], c.i32, (a, b) => a.getI32(0) - b.getI32(0)),
    );
  });
  assert.deepEqual(values, expected);
});

testCalls('buffers lent to a callback are segments that die when it returns', (rt) => {
  rt.scope((arena) => {
    let kept;
    const types = [
      c.in(c.u8),
      c.lengthOf(0),
      c.out(c.u8, { count: (_a, _n, _b, room) => room }),
      c.u32,
    ];
    const read = arena.callback(types, c.i32, (request, reply, room) => {
      kept = [request, reply.asSlice(1)];
      assert.deepEqual([request.byteLength, reply.byteLength, room], [3, 4, 4]);
      throwsCode('readonly', () => request.setU8(0, 1));
      rt.exports.memory.grow(1);
      reply.copyFrom(request);
      return rt.bind('sum', [c.in(c.u8), c.lengthOf(0)], c.u32)(request);
    });
    assert.equal(rt.bind('pull', [c.pointer], c.i32)(read), 6);
    for (const segment of kept) throwsCode('closed', () => segment.getU8(0), /callback/);
  });
});

testCalls('a string with a length needs no terminator', (rt) => {
  rt.scope((arena) => {
    const types = [c.string, c.lengthOf(0), c.pointer, c.u32];
    const read = arena.callback(types, c.i32, (text) => (text === '\x01\x02\x03' ? -1 : -2));
    assert.equal(rt.bind('pull', [c.pointer], c.i32)(read), -1);
  });
});

testCalls('a buffer that C passes as NULL, or outside memory, is not lent', (rt) => {
  const apply = rt.bind('apply_void', [c.pointer, c.pointer], c.void);
  rt.scope((arena) => {
    const lent = (type, address) => {
      let seen;
      apply(
        arena.callback([type], c.void, (value) => (seen = value)),
        address,
      );
      return seen;
    };
    assert.equal(lent(c.nullable(c.in(c.u8)), null), null);
    assert.equal(lent(c.string, null), null);
    assert.equal(lent(c.in(c.u8, { count: 0 }), null).byteLength, 0);
    throwsCode('argument', () => lent(c.in(c.u8), null), /parameter 0 of a callback.*nullable/);
    throwsCode('bounds', () => lent(c.in(c.u8), 2 ** 32 - 1));
  });
});

testCalls(
  'when a callback throws, C gets onThrow and cleans up, and the caller gets the exception',
  (rt, { debug }) => {
    const apply = bindApply(rt);
    const failure = new Error('from the callback');
    const calls = inNode && !debug ? 100_000 : 1000;
    const [top, cleanups] = [stackOf(rt), rt.exports.cleanup_count()];
    rt.scope((arena) => {
      const throwing = arena.callback([c.i32], c.i32, raise(failure), { onThrow: -7 });
      let caught = 0;
      for (let i = 0; i < calls; i++) {
        try {
          apply(throwing, i);
        } catch (error) {
          if (error === failure) caught++;
        }
      }
      assert.deepEqual([caught, rt.exports.cleanup_count() - cleanups], [calls, calls]);
      assert.deepEqual([rt.exports.last_answer(), stackOf(rt)], [-7, top]);
      assert.throws(
        () => rt.bind('apply_i64', [c.pointer], c.i64)(arena.callback([], c.i64, raise(failure))),
        (error) => error === failure,
      );
    });
  },
);

testCalls('of several exceptions the caller gets the first, and a nested call gets none', (rt) => {
  const each = rt.bind('apply_each', [c.inout(c.u8), c.lengthOf(0), c.pointer], c.void);
  const same = rt.bind('same_i32', [c.i32], c.i32);
  const values = Uint8Array.of(1, 2, 3);
  rt.scope((arena) => {
    const oddThrows = arena.callback([c.i32], c.i32, (n) => (n % 2 ? raise(n)() : same(n * 10)));
    assert.throws(
      () => each(values, oddThrows),
      (error) => error === 1,
    );
  });
  assert.deepEqual([...values], [0, 20, 0]);
});

testCalls('a result that does not fit, or a promise, counts as a throw', (rt) => {
  rt.scope((arena) => {
    const run = (handler) =>
      bindApply(rt)(arena.callback([c.i32], c.i32, handler, { onThrow: -1 }), 0);
    for (const bad of [undefined, 0.5, 2 ** 31])
      throwsCode('argument', () => run(() => bad), /result of a callback/);
    throwsCode('unsupported', () => run(async () => 1), /promise/);
    assert.equal(rt.exports.last_answer(), -1);
  });
});

testCalls('a closed callback cannot be passed, and calling it runs no newer one', (rt) => {
  const apply = bindApply(rt);
  const arena = rt.arena();
  const old = arena.callback([c.i32], c.i32, () => assert.fail('the closed callback ran'));
  const { address } = old;
  arena.reset();
  throwsCode('closed', () => old.address);
  throwsCode('closed', () => apply(old, 0), /parameter 0 of apply/);
  for (let i = 0; i < 256; i++) {
    assert.equal(
      apply(
        arena.callback([c.i32], c.i32, () => i),
        0,
      ),
      i,
    );
    throwsCode('closed', () => apply(address, 0));
    arena.reset();
  }
  arena.close();
});

testCalls('callbacks in 100,000 arenas leave the table bounded', { debug: false }, (rt) => {
  const before = tableOf(rt).length;
  for (let i = 0; i < 100_000; i++) rt.scope((arena) => arena.callback([c.i32], c.i32, () => i));
  assert.ok(tableOf(rt).length <= before + 257);
  rt.scope((arena) =>
    assert.equal(
      bindApply(rt)(
        arena.callback([c.i32], c.i32, () => 9),
        0,
      ),
      9,
    ),
  );
});

testCalls('a callback has its own handler, and the types that its list has now', (rt) => {
  const apply = bindApply(rt);
  rt.scope((arena) => {
    const types = [c.i32];
    const [double, negate] = [(n) => 2 * n, (n) => -n].map((it) =>
      arena.callback(types, c.i32, it),
    );
    types[0] = c.u8;
    const low = arena.callback(types, c.i32, (n) => n);
    assert.deepEqual([apply(double, 257), apply(negate, 257), apply(low, 257)], [514, -257, 1]);
    arena.callback([], c.i32, () => 0);
    throwsCode('argument', () => arena.callback('', c.i32, () => 0), /an array/);
  });
});

testCalls('a bad callback is refused, and takes no place in the table', onlyBinds, (rt) => {
  const before = tableOf(rt).length;
  const arena = rt.arena();
  const handler = () => 0;
  throwsCode('argument', () => arena.callback([], c.i32, 5));
  throwsCode('argument', () => arena.callback([], c.outValue(c.i32), handler), /the result/);
  throwsCode('argument', () => arena.callback([c.outValue(c.i32)], c.void, handler), /parameter 0/);
  throwsCode('argument', () => arena.callback([], c.u8, handler, { onThrow: -1 }));
  throwsCode('argument', () => arena.callback([], c.void, handler, { onThrow: 1 }));
  throwsCode('argument', () => arena.callback([], c.i32, handler, { onthrow: 1 }));
  arena.close();
  throwsCode('closed', () => arena.callback([], c.i32, handler));
  rt.scope((shared) => throwsCode('unsupported', () => shared.callback([], c.i32, handler)), {
    shared: true,
  });
  assert.equal(tableOf(rt).length, before);
});

testWays('an exception under a raw call, which cannot throw it, is reported', async (way) => {
  const reports = [];
  const rt = attach(await instantiate('plain/calls'), {
    ...way,
    onReport: (error) => reports.push(error),
  });
  const failure = new Error('unclaimed');
  rt.scope((arena) => {
    assert.equal(
      rt.exports.apply(arena.callback([c.i32], c.i32, raise(failure), { onThrow: 3 }).address, 0),
      3,
    );
  });
  assert.equal(rt.bind('same_i32', [c.i32], c.i32)(1), 1);
  await Promise.resolve();
  assert.deepEqual(reports, [failure]);
});

testWays('a callback runs although the table ignores what it is to grow with', async (way) => {
  const { exports } = await instantiate('plain/calls');
  const table = exports.__indirect_function_table;
  // As in WebKit.
  table.grow = (count) => WebAssembly.Table.prototype.grow.call(table, count);
  const rt = attach(exports, way);
  rt.scope((arena) =>
    assert.equal(
      bindApply(rt)(
        arena.callback([c.i32], c.i32, (n) => -n),
        3,
      ),
      -3,
    ),
  );
});
