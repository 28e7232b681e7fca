// What the garbage collector may take. Needs --expose-gc.
import { setTimeout } from 'node:timers/promises';
import { c } from 'memseg';
import { Page, PageHandle } from '../support/books.js';
import { assert, openRuntime, test, testEach } from '../support/index.js';
import { bindObjects, Part, Thing } from '../support/objects.js';

/** A compiler at work in the background can keep an object for a while, so this goes on trying. */
async function collect(isDone) {
  for (let turn = 0; turn < 3 || (turn < 100 && !isDone()); turn++) {
    await setTimeout(turn);
    globalThis.gc();
    await setTimeout(1);
  }
}

for (const core of [true, false]) {
  test(`an arena collected while open is reported [${core ? 'core' : 'attached'}]`, async () => {
    const reports = [];
    const rt = await openRuntime({ core, debug: true, onReport: (error) => reports.push(error) });
    const leak = () => rt.arena({ name: 'forgotten' }).allocate(24);
    const segment = leak();
    rt.scope((arena) => arena.allocate(8));
    rt.scope((arena) => arena.allocate(8), { shared: true });
    const kept = rt.arena();
    await collect(() => reports.length > 0);
    assert.deepEqual(
      reports.map(({ code }) => code),
      ['memory'],
    );
    assert.match(
      reports[0].message,
      /"forgotten".* 24 live bytes\s+opened at .*collected\.test\.js/,
    );
    // C may still hold a pointer, so a report frees nothing.
    assert.equal(segment.fill(1).getU8(23), 1);
    kept.close();
  });
}

testEach('nothing of a closed arena stays reachable', async (rt) => {
  const use = (arena) => {
    const [buffer, cleanup] = [new ArrayBuffer(8), () => {}];
    arena.lend(buffer).borrow(Uint8Array, () => {});
    arena.defer(cleanup);
    return [arena, buffer, cleanup].map((object) => new WeakRef(object));
  };
  const references = rt.scope(use);
  await collect(() => references.every((reference) => !reference.deref()));
  assert.deepEqual(
    references.map((reference) => reference.deref()),
    Array(3).fill(undefined),
  );
});

testEach('a runtime that is dropped gives its memory back', async (_, kind) => {
  const drop = async () => {
    const rt = await openRuntime(kind);
    rt.scope((arena) => arena.allocate(8).getU8(0));
    return new WeakRef(rt.exports.memory);
  };
  const memory = await drop();
  await collect(() => !memory.deref());
  assert.equal(memory.deref(), undefined);
});

test('an owned handle that is dropped is reported, and not freed', async () => {
  const reports = [];
  const onReport = (error) => reports.push(error);
  const rt = await openRuntime({ fixture: 'objects', debug: true, onReport });
  const { make, makeIn, bind } = bindObjects(rt);
  const [arena, kept] = [rt.arena(), make(1)];
  const drop = () => {
    make(2);
    make(3).close();
    arena.own(make(4));
    bind('parent', [Thing], Part)(makeIn(5, kept));
  };
  drop();
  await collect(() => reports.length > 0);
  assert.equal(reports.length, 1);
  assert.match(
    reports[0].message,
    /thing handle was garbage-collected.*\s+made at .*collected\.test/,
  );
  arena.close();
  kept.close();
  assert.equal(rt.exports.count_live(), 1);
});

for (const core of [true, false]) {
  test(`a collected handle is freed once nothing within it is in use [${core ? 'core' : 'attached'}]`, async () => {
    const reports = [];
    const rt = await openRuntime({ core, fixture: 'books', onReport: (it) => reports.push(it) });
    const Book = c.handle('book', { free: 'book_free', collected: true });
    const make = rt.bind('book_new', [c.kept(c.string, 'result')], c.owned(Book));
    const pageOf = (type) => rt.bind('book_page', [Book, c.i32], c.within(type, 0))(make('b'), 0);
    const held = [make('a'), pageOf(PageHandle), pageOf(c.record(Page))];
    for (let i = 0; i < 100; i++) pageOf(i % 2 ? PageHandle : c.record(Page));
    make('closed by hand').close();
    const makeIn = rt.bind(() => rt.exports.book_new(0), [Book], c.within(c.owned(Book), 0));
    held.push(makeIn(held[0]));
    makeIn(held[0]);
    await collect(() => rt.exports.count_live() === 4);
    assert.equal(rt.exports.count_live(), 4);
    assert.deepEqual([held[0].isAlive, held[1].isAlive, held[2].number], [true, true, 1]);
    held[0].close();
    assert.deepEqual([held[3].isAlive, rt.exports.count_live()], [false, 2]);
    held.length = 0;
    await collect(() => rt.exports.count_live() === 0);
    assert.deepEqual([rt.exports.count_live(), reports], [0, []]);
  });

  test(`a collected handle is freed before one that it was passed within [${core ? 'core' : 'attached'}]`, async () => {
    const rt = await openRuntime({ core, fixture: 'books' });
    const freed = [];
    const Book = c.handle('book', { free: (address) => freed.push(address), collected: true });
    const make = rt.bind((address) => address, [c.pointer], c.owned(Book));
    const use = rt.bind(() => {}, [c.within(Book, 1), Book], c.void);
    const held = [make(8), make(16)];
    use(make(24), held[0]);
    use(held[1], make(32));
    await collect(() => freed.length === 1);
    assert.deepEqual(freed, [24]);
    held.pop();
    await collect(() => freed.length === 3);
    assert.deepEqual(freed, [24, 16, 32]);
  });
}
