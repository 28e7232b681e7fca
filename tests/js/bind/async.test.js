// bindAsync on every engine. tests/js/bind/jspi.test.js has C that really suspends.
import { c } from 'memseg';
import { assert, rejectsCode, testEach, throwsCode } from '../support/index.js';
import { bindObjects, Thing } from '../support/objects.js';

const waiting = { fixture: 'waiting', bothWays: true };
const Wait = c.function([c.int], c.int);
const copying = (rt) =>
  rt.bindAsync('wait_then_copy', [Wait, c.out(c.u8), c.in(c.u8), c.lengthOf(2)], c.int);

testEach(
  'a function that never suspends gives a promise, and calls run in order',
  waiting,
  async (rt) => {
    const add = rt.bindAsync('add', [c.int, c.int], c.int);
    const order = [];
    const calls = [1, 2, 3].map((n) =>
      copying(rt)(() => order.push(n), new Uint8Array(1), new Uint8Array(1)),
    );
    assert.deepEqual(order, []);
    assert.deepEqual([await Promise.all(calls), order, await add(1, 2)], [[1, 2, 3], [1, 2, 3], 3]);
    await rejectsCode('argument', add(1, 0.5), /parameter 1 of add/);
    await rejectsCode('argument', add(1), /takes 2 arguments/);
    throwsCode('argument', () => rt.bindAsync('add', [c.f64], c.int), /declared as/);
  },
);

testEach('each call has its own copies, taken when it is called', waiting, async (rt) => {
  const copy = copying(rt);
  const input = new Uint8Array(20_000);
  const outputs = [1, 2, 3].map(() => new Uint8Array(20_000));
  await Promise.all(outputs.map((output, i) => copy(() => 0, output, input.fill(i + 1))));
  assert.deepEqual(
    outputs.map((output) => output[19_999]),
    [1, 2, 3],
  );
  const output = new Uint8Array(1);
  await rt.scope((arena) =>
    arena.allocate(1).borrow(Uint8Array, (view) => {
      const done = copy(() => 0, output, view.fill(7));
      view.fill(8);
      return done;
    }),
  );
  assert.equal(output[0], 7);
});

testEach(
  'a call holds its segments and handles until it settles',
  { fixture: 'objects', bothWays: true },
  async (rt) => {
    const { make, freed } = bindObjects(rt);
    const compare = rt.bindAsync('object_compare', [Thing, c.in(c.i32)], c.int);
    const arena = rt.arena();
    const thing = make(5);
    const done = compare(thing, arena.copyIn(Int32Array.of(2)));
    throwsCode('busy', () => thing.close());
    throwsCode('busy', () => arena.close());
    thing[Symbol.dispose]();
    arena.retire();
    assert.deepEqual([freed(), await done, freed(), rt.stats().openArenas], [[], 3, [5], 0]);

    const other = make(6);
    const freeing = rt.bindAsync('object_free', [c.consumed(Thing)], c.void)(other);
    assert.deepEqual([other.isAlive, freed(), await freeing, freed()], [false, [], undefined, [6]]);
    const refusing = c.checked(c.owned(Thing), () => JSON.parse(''));
    await assert.rejects(
      rt.bindAsync('object_new', [c.int, c.pointer], refusing)(7, null),
      SyntaxError,
    );
    assert.deepEqual(freed(), [7]);
  },
);

testEach('an exception or a trap rejects its own call only', waiting, async (rt) => {
  const copy = copying(rt);
  const stack = rt.exports.__stack_pointer.value;
  const outputs = [0, 1, 2].map(() => new Uint8Array(1));
  const handlers = [() => JSON.parse(''), () => -1, () => 5];
  const results = await Promise.allSettled(
    handlers.map((wait, i) => copy(wait, outputs[i], Uint8Array.of(9))),
  );
  assert.deepEqual(
    results.map(({ reason, value }) => reason?.name ?? value),
    ['SyntaxError', 'RuntimeError', 5],
  );
  assert.deepEqual(
    [outputs.flatMap((it) => [...it]), rt.exports.__stack_pointer.value],
    [[9, 9, 9], stack],
  );
});

testEach(
  'a callback may start a call, but not with what it was lent',
  { fixture: 'objects', bothWays: true },
  async (rt) => {
    const Node = c.handle('node');
    const visit = rt.bindAsync('object_visit', [c.in(c.i32), c.pointer], c.int);
    await rt.scope(async (arena) => {
      for (const type of [c.in(c.i32), Node]) {
        const idOf = rt.bindAsync('object_id', [type], c.int);
        const later = [];
        const start = (lent) =>
          later.push(
            idOf(lent).catch(({ code }) => code),
            rt.bindAsync('count_live', [], c.int)(),
          );
        await visit(Int32Array.of(4), arena.callback([type], c.int, start));
        assert.deepEqual(await Promise.all(later), ['closed', 0]);
      }
    });
  },
);

testEach(
  "a struct's members are checked again when its call starts",
  { fixture: 'vocabulary', bothWays: true },
  async (rt) => {
    const Holder = c.struct({ first: c.in(c.u8), second: c.in(c.u8) });
    const same = rt.bindAsync('same', [c.record(Holder)], c.void);
    await rt.scope(async (arena) => {
      const holder = arena.allocate(Holder).record(Holder);
      const start = () =>
        rt.scope(
          (other) => void Object.assign(holder, { first: other.allocate(1) }) ?? [same(holder)],
        );
      await start()[0];
      const [done] = start();
      rt.scope((other) => Object.assign(holder, { second: other.allocate(1) }));
      await rejectsCode('closed', done, /"second"/);
    });
  },
);

testEach('queued calls that change one array each see the one before', waiting, async (rt) => {
  const Counter = c.struct({ count: c.i32 });
  const increment = (address) => void new Int32Array(rt.exports.memory.buffer, address, 1)[0]++;
  const thrice = (type, value) => {
    const bound = rt.bindAsync(increment, [c.inout(type)], c.void);
    return Promise.all([bound(value), bound(value), bound(value)]);
  };
  const [array, objects] = [new Int32Array(1), [{ count: 0 }]];
  await thrice(c.i32, array);
  await thrice(Counter, objects);
  assert.deepEqual([array[0], objects], [3, [{ count: 3 }]]);
});
