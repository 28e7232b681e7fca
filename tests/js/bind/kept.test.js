import { c } from 'memseg';
import { testWays, watchedRuntime } from '../support/calls.js';
import { assert, throwsCode } from '../support/index.js';
import { bindObjects, Thing, testObjects } from '../support/objects.js';

const OnFree = c.function([c.i32], c.i32);
const keeping = ({ bind }, type) => bind('keep', [Thing, c.kept(type, 0)], c.void);
const keptText = ({ bind }) => bind('kept', [Thing], c.string);

testObjects('a kept copy lasts until its handle has been freed', (api) => {
  const { rt, make, freed } = api;
  const overwrite = rt.bind('object_id', [c.in(c.u8)], c.i32);
  const view = (arena) => arena.allocateString('abc').borrow(Uint8Array, { copy: false });
  rt.scope((arena) => {
    const borrow = view(arena);
    for (const [type, value] of [
      [c.in(c.u8), borrow.view],
      [c.string, 'abc'],
      [c.text({ encoding: 'latin1' }), 'abc'],
      [c.in(c.u8), Uint8Array.of(97, 98, 99, 0)],
    ]) {
      const thing = make(1);
      keeping(api, type)(thing, value);
      borrow.view.fill(0);
      overwrite(new Uint8Array(100).fill(1));
      assert.equal(keptText(api)(thing), 'abc');
      thing.close();
      assert.deepEqual(freed(), [9701]);
    }
    borrow.release();
  });
});

testWays('where no free is seen, kept copies go once nothing points to them', async (options) => {
  const { rt, heap } = await watchedRuntime(options, 'objects');
  const api = bindObjects(rt);
  const open = api.bind('new_keeping', [c.i32, c.kept(c.string, 'result')], c.owned(Thing));
  api.freed();
  const before = heap.blocks.size;
  assert.equal(open(-1, 'a'), null);
  assert.equal(heap.blocks.size, before);
  const things = [open(1, 'a'), open(2, 'b')];
  assert.equal(heap.blocks.size, before + 2);
  things[0].close();
  api.consume(things[1]);
  assert.deepEqual(api.freed(), [9701, 9802]);
  const long = 'x'.repeat(5000);
  for (let i = 0; i < 2000; i++) open(i, long).close();
  assert.ok(heap.blocks.size < before + 200, `${heap.blocks.size} blocks`);
});

testObjects("a kept segment's arena is busy, or keeps its memory if it is retired", (api) => {
  const { rt, make, freed } = api;
  for (const [type, shared] of [[c.in(c.u8)], [c.pointer], [c.string, true]]) {
    const thing = make(1);
    const arena = rt.arena({ shared });
    const segment = arena.allocateString('abc');
    for (let i = 0; i < 2; i++) keeping(api, type)(thing, segment);
    throwsCode('busy', () => arena.close());
    arena.retire();
    rt.scope((other) => other.allocate(64).fill(1));
    assert.deepEqual([segment.isAlive, keptText(api)(thing)], [false, 'abc']);
    thing.close();
    assert.deepEqual([freed(), rt.stats().openArenas], [[9701], 0]);
  }
});

testObjects('an arena that owns the keeper closes and resets', (api) => {
  const { rt, make, freed } = api;
  const arena = rt.arena();
  for (const end of ['reset', 'close']) {
    keeping(api, c.in(c.u8))(arena.own(make(1)), arena.copyIn(Uint8Array.of(2)));
    arena[end]();
    assert.deepEqual(freed(), [201]);
  }
});

testObjects('a kept function lasts as long as its handle', ({ bind, make }) => {
  const thing = make(3);
  const seen = [];
  bind('on_free', [Thing, c.kept(OnFree, 0)], c.void)(thing, (id) => seen.push(id));
  bind('poke', [Thing], c.i32)(thing);
  thing.close();
  assert.deepEqual(seen, [3, 3]);
});

testObjects('a kept callback outlives its scope', ({ rt, bind, make }) => {
  for (const type of [OnFree, c.pointer]) {
    const thing = make(3);
    const onFree = bind('on_free', [Thing, c.kept(type, 0)], c.void);
    rt.scope((arena) =>
      onFree(
        thing,
        arena.callback([c.i32], c.i32, (id) => id + 1),
      ),
    );
    assert.equal(bind('poke', [Thing], c.i32)(thing), 4);
    thing.close();
    assert.equal(rt.stats().openArenas, 0);
  }
});

testObjects('a function that C keeps unannounced is closed', ({ bind, make }) => {
  const thing = make(3);
  const onFree = bind('on_free', [Thing, c.nullable(OnFree)], c.void);
  onFree(thing, () => 1);
  throwsCode('closed', () => bind('poke', [Thing], c.i32)(thing), /declare it c\.kept/);
  onFree(thing, null);
  thing.close();
});

testObjects('what a handle that is not owned keeps lasts as long as its owner', (api) => {
  const { bind, make, freed } = api;
  const Node = c.handle('node');
  const thing = make(1);
  const node = bind('at', [Thing, c.i32], c.within(Node, 0))(thing, 0);
  bind('keep', [Node, c.kept(c.string, 0)], c.void)(node, 'abc');
  node.close();
  assert.equal(keptText(api)(thing), 'abc');
  thing.close();
  assert.deepEqual(freed(), [9701]);
});

testObjects('a struct in an arena may be the keeper', ({ rt, bind }) => {
  const keep = bind('keep', [c.pointer, c.kept(c.string, 0)], c.void);
  const other = rt.arena();
  rt.scope((arena) => {
    const struct = arena.allocate(20);
    keep(struct, other.allocateString('held'));
    keep(struct, arena.allocateString('own'));
    keep(struct, 'abc');
    assert.equal(bind('kept', [c.pointer], c.string)(struct), 'abc');
    throwsCode('busy', () => other.close());
  });
  other.close();
});

testObjects('what cannot be kept is refused before C runs', (api) => {
  const { bind, make, makeIn } = api;
  const [thing, other] = [make(1), make(2)];
  const keep = keeping(api, c.inout(c.u8));
  throwsCode('argument', () => keep(thing, new Uint8Array(1)), /parameter 1 .*native segment/);
  const view = bind('at', [Thing, c.i32], c.within(c.view(c.u8, 1), 0))(other, 19);
  throwsCode('argument', () => keep(thing, view), /lives within/);
  keep(makeIn(3, other), view);
  const lend = bind('visit', [Thing, c.function([c.inout(c.u8)], c.i32)], c.i32);
  throwsCode('argument', () => lend(other, (lent) => keep(thing, lent)), /only lent/);
  const byNull = bind('keep', [c.nullable(Thing), c.kept(c.string, 0)], c.void);
  throwsCode('argument', () => byNull(null, 'a'), /null/);
  assert.equal(keptText(api)(thing), null);
  for (const declare of [
    () => c.kept(c.i32, 0),
    () => c.kept(c.in(c.string), 0),
    () => c.kept(c.string, 'first'),
    () => bind('keep', [c.i32, c.kept(c.string, 0)], c.void),
    () => bind('keep', [Thing, c.kept(c.string, 5)], c.void),
    () => bind('keep', [Thing, c.kept(c.string, 'result')], c.void),
  ]) {
    throwsCode('argument', declare);
  }
  for (const handle of [thing, other]) handle.close();
});
