import { c } from 'memseg';
import { assert, openRuntime, throwsCode, throwsSame } from '../support/index.js';
import { bindObjects, Thing, testObjects } from '../support/objects.js';

testObjects('an arena destroys what it owns, last first, before anything closes', (api) => {
  const { rt, bind, make, freed } = api;
  for (const end of ['close', 'retire', 'reset']) {
    const arena = rt.arena();
    const log = [];
    arena.defer(() => log.push('deferred', freed()));
    const segment = arena.copyIn(Uint8Array.of(5));
    const callback = arena.callback([c.pointer], c.i32, () => segment.getU8(0));
    const visit = bind('visit', [c.pointer, c.pointer], c.i32);
    const thing = make(1);
    assert.equal(arena.own(thing), thing);
    arena.own(segment, (it) => log.push(visit(it, callback), thing.isAlive));
    arena.own({ [Symbol.dispose]: () => log.push('disposed') });
    arena.own(make(2));
    assert.equal(arena.own(null), null);
    arena[end]();
    assert.deepEqual(log, ['disposed', 5, true, 'deferred', [2, 1]]);
    arena[Symbol.dispose]();
  }
});

testObjects('a handle is destroyed once, whoever ends it first', (api) => {
  const { rt, make, makeIn, consume, freed } = api;
  rt.scope((arena) => {
    const outside = make(1);
    arena.own(arena.own(makeIn(2, outside)));
    outside.close();
    arena.own(make(3)).close();
    consume(arena.own(make(4)));
    arena.own(make(5), consume).close();
    arena.own(make(6), (thing) => rt.exports.object_free(thing.address));
    arena.own(make(7), (thing) => thing.close());
    makeIn(9, arena.own(make(8), consume));
    assert.deepEqual(freed(), [2, 1, 3, 4, 5]);
  });
  assert.deepEqual(freed(), [9, 8, 7, 6]);
});

testObjects('a destructor that throws stops no other', ({ rt, make, freed }) => {
  const failure = new Error('in a destructor');
  const arena = rt.arena();
  arena.own(make(1));
  arena.own('value', () => {
    throw failure;
  });
  arena.own(make(2));
  throwsSame(failure, () => arena.close());
  assert.deepEqual([freed(), arena.isAlive], [[2, 1], false]);
});

testObjects('a destructor may own more, but may not end its own arena', ({ rt, make, freed }) => {
  rt.scope((arena) => {
    arena.own(make(1));
    arena.own(arena, () => {
      throwsCode('busy', () => arena.close());
      throwsCode('busy', () => arena.retire());
      arena.own(make(2));
    });
  });
  assert.deepEqual(freed(), [1, 2]);
});

testObjects('an arena is busy while a call uses what it owns, and waits if retired', (api) => {
  const { rt, make, consume, during, freed } = api;
  const arena = rt.arena();
  const segment = arena.copyIn(Uint8Array.of(5));
  const log = [];
  arena.own(segment, () => log.push(segment.getU8(0)));
  const thing = arena.own(make(1), consume);
  arena.own(make(2));
  during(thing, () => {
    throwsCode('busy', () => arena.close());
    throwsCode('busy', () => arena.reset());
    arena.retire();
    assert.deepEqual([segment.isAlive, log, freed()], [false, [], []]);
  });
  assert.deepEqual([segment.isAlive, log, freed()], [false, [5], [2, 1]]);
  assert.equal(rt.stats().openArenas, 0);
});

testObjects('destructors wait for a borrow of a retired arena', ({ rt, make, freed }) => {
  const arena = rt.arena();
  arena.own(make(1));
  arena.allocate(8).borrow(Uint8Array, () => {
    throwsCode('busy', () => arena.close());
    arena.retire();
    assert.deepEqual(freed(), []);
  });
  assert.deepEqual([freed(), rt.stats().openArenas], [[1], 0]);
});

testObjects('what an arena cannot own stays with the caller', async ({ rt, make }, kind) => {
  const thing = make(1);
  const foreign = bindObjects(await openRuntime(kind)).make(1);
  const closed = rt.scope((arena) => {
    throwsCode('argument', () => arena.own(foreign), /another runtime/);
    for (const bad of [5, undefined, {}]) throwsCode('argument', () => arena.own(bad));
    throwsCode('argument', () => arena.own(thing, 'object_free'));
    return arena;
  });
  throwsCode('closed', () => closed.own(thing));
  throwsCode('unsupported', () => rt.globalArena.own(thing));
  assert.equal(rt.bind('object_id', [Thing], c.i32)(thing), 1);
  thing.close();
  rt.scope((arena) => throwsCode('closed', () => arena.own(thing)));
});
