import { c } from 'memseg';
import { assert, openRuntime, test, throwsCode, throwsSame } from '../support/index.js';
import { bindObjects, Part, Thing, testObjects } from '../support/objects.js';

testObjects('an owned handle is freed once, by close', ({ make, idOf, freed }) => {
  const thing = make(7);
  assert.deepEqual([idOf(thing), thing.isAlive, thing.type], [7, true, 'thing']);
  assert.equal(`${thing}`, `Handle(thing at ${thing.address}, owned)`);
  thing.close();
  thing[Symbol.dispose]();
  assert.deepEqual([freed(), thing.isAlive], [[7], false]);
  throwsCode('closed', () => thing.close());
  throwsCode('closed', () => thing.address);
  throwsCode('closed', () => idOf(thing), /parameter 0 of object_id: the thing handle was closed/);
  assert.deepEqual(freed(), []);
});

testObjects('only a handle of the same type and runtime goes in', async (api, kind) => {
  const { bind, make, idOf } = api;
  const part = bind('new', [c.i32, c.pointer], c.owned(Part))(1, null);
  const foreign = bindObjects(await openRuntime(kind)).make(1);
  const thing = make(2);
  const refuses = (value, pattern) => throwsCode('argument', () => idOf(value), pattern);
  refuses(part, /parameter 0 of object_id: it must be a thing handle, not a part handle/);
  refuses(foreign, /another runtime/);
  refuses(null, /nullable/);
  for (const fake of [thing.address, undefined, { ...thing }, Object.create(thing)]) refuses(fake);
  refuses(new Proxy(thing, {}));
  throwsCode('argument', () => bind('id', [c.pointer], c.i32)(thing));
  throwsCode('argument', () => new thing.constructor());
  assert.equal(bind('id', [c.handle('thing')], c.i32)(thing), 2, 'one name is one type');
  for (const handle of [part, thing]) handle.close();
});

testObjects('NULL is null, and goes in through c.nullable', ({ bind, make }) => {
  assert.equal(make(-1), null);
  assert.equal(bind('id', [c.nullable(Thing)], c.i32)(null), -2);
  bind('id', [c.nullable(c.consumed(Thing))], c.i32)(null);
  const needed = bind('new', [c.i32, c.pointer], c.nonNull(c.owned(Thing)));
  throwsCode('argument', () => needed(-1, null), /the result of object_new: it is NULL/);
  needed(1, null).close();
});

testObjects('a consumed handle is closed, and not freed again', ({ make, consume, freed }) => {
  const thing = make(3);
  consume(thing);
  thing[Symbol.dispose]();
  throwsCode('closed', () => consume(thing), /consumed by object_free/);
  assert.deepEqual(freed(), [3]);
});

testObjects('a call that is refused consumes nothing', ({ bind, make, idOf }) => {
  const thing = make(3);
  const both = bind('compare', [c.consumed(Thing), c.consumed(Thing)], c.i32);
  throwsCode('busy', () => both(thing, thing), /parameter 0 of object_compare/);
  throwsCode('argument', () => both(thing, null));
  const count = () => {
    thing[Symbol.dispose]();
    return 0;
  };
  assert.equal(idOf(thing), 3);
  const closing = bind('compare', [c.consumed(Thing), c.in(c.u8, { count })], c.i32);
  throwsCode('closed', () => closing(thing, new Uint8Array(4)));
});

testObjects('a pointer that is not owned is never freed', ({ bind, make, makeIn, freed }) => {
  const thing = make(1);
  const child = makeIn(2, thing);
  assert.equal(bind('parent', [Thing], Thing)(child), thing, 'a live owned one is itself');
  const other = bind('parent', [Thing], c.borrowed(Part))(child);
  assert.equal(other.address, thing.address);
  other.close();
  assert.deepEqual([freed(), other.isAlive, thing.isAlive], [[], false, true]);
  thing.close();
});

testObjects('each of many handles is found by its address', ({ bind, make }) => {
  const find = bind('at', [c.pointer, c.constant(c.i32, 0)], Thing);
  const things = Array.from({ length: 300 }, (_, id) => make(id));
  const addresses = things.map(({ address }) => address);
  for (const thing of things.filter((_, i) => i % 3)) thing.close();
  for (const [i, thing] of things.entries()) assert.equal(find(addresses[i]) === thing, !(i % 3));
  for (const thing of things) thing[Symbol.dispose]();
});

testObjects('a counted object has a handle for each reference', ({ bind }) => {
  const released = [];
  const Counted = c.handle('counted', { free: (address) => released.push(address) });
  const reference = bind('at', [c.pointer, c.i32], c.owned(Counted));
  const [first, second] = [reference(64, 0), reference(64, 0)];
  first.close();
  assert.deepEqual([released, second.isAlive], [[64], true]);
  second.close();
  assert.deepEqual(released, [64, 64]);
});

testObjects('a handle in use is busy, or is freed when the call ends', (api) => {
  const { make, makeIn, during, consume, idOf, freed } = api;
  const thing = make(1);
  const child = makeIn(2, thing);
  during(child, () => {
    for (const handle of [thing, child]) {
      throwsCode('busy', () => handle.close());
      throwsCode('busy', () => consume(handle), /parameter 0 of object_free/);
    }
    assert.equal(idOf(thing), 1);
    thing[Symbol.dispose]();
    throwsCode('closed', () => idOf(child));
    assert.deepEqual(freed(), []);
  });
  assert.deepEqual(freed(), [2, 1]);
});

testObjects('what lives within a handle ends first, the newest first', (api) => {
  const { make, makeIn, consume, freed } = api;
  for (const end of [(thing) => thing.close(), consume]) {
    const thing = make(1);
    const children = [2, 3, 4].map((id) => makeIn(id, thing));
    makeIn(5, children[0]);
    children[1].close();
    end(thing);
    assert.deepEqual(freed(), [3, 4, 5, 2, 1]);
    assert.ok(children.every(({ isAlive }) => !isAlive));
  }
});

testObjects(
  'a chain of any length closes',
  ({ make, makeIn }) => {
    const first = make(0);
    for (let i = 0, last = first; i < 20_000; i++) last = makeIn(1, last);
    first.close();
  },
  { debug: false },
);

testObjects('a node that is not owned has one handle, and ends with its tree', (api) => {
  const { bind, make, freed } = api;
  const Node = c.handle('node');
  const root = bind('at', [Thing, c.i32], c.within(Node, 0));
  const next = bind('at', [Node, c.i32], c.within(Node, 0));
  const tree = make(1);
  const node = root(tree, 4);
  const later = next(node, 4);
  assert.equal(next(later, -4), node);
  node.close();
  assert.equal(later.isAlive, false);
  const again = root(tree, 4);
  assert.ok(again !== node && again.isAlive);
  tree.close();
  throwsCode('closed', () => next(again, 4));
  assert.deepEqual(freed(), [1]);
});

testObjects('a child of a parent that was disposed of in the same call is closed', (api) => {
  const { bind, make, freed } = api;
  const thing = make(1);
  const count = () => void thing[Symbol.dispose]() ?? 0;
  const makeIn = api.rt.bind(
    (parent) => api.rt.exports.object_new(2, parent),
    [Thing, c.in(c.u8, { count })],
    c.within(c.owned(Thing), 0),
  );
  assert.equal(makeIn(thing, new Uint8Array(1)).isAlive, false);
  assert.deepEqual(freed(), [2, 1]);
  throwsCode(
    'argument',
    () => bind('new', [c.i32, Thing], c.within(Thing, 0)),
    /within parameter 0/,
  );
  throwsCode('argument', () => bind('new', [c.i32, c.consumed(Thing)], c.within(Thing, 1)));
});

testObjects('a handle may live within a segment, but not within a copy', ({ rt, bind, freed }) => {
  const open = bind('new_keeping', [c.i32, c.in(c.u8)], c.within(c.owned(Thing), 1));
  const thing = rt.scope((arena) => open(1, arena.copyIn(Uint8Array.of(9))));
  assert.deepEqual([thing.isAlive, freed()], [false, [901]]);
  throwsCode('argument', () => open(1, Uint8Array.of(9)), /parameter 1.*native segment/);
  rt.scope((shared) => throwsCode('unsupported', () => open(1, shared.allocate(1))), {
    shared: true,
  });
});

testObjects('views and records within a handle close with it', ({ bind, make }) => {
  const Members = c.struct({ id: c.i32, parent: Thing });
  const bytes = bind('at', [Thing, c.constant(c.i32, 16)], c.within(c.view(c.u8, 4), 0));
  const members = bind('at', [Thing, c.i32], c.within(c.record(Members, { readOnly: true }), 0));
  const thing = make(5);
  const [view, record] = [bytes(thing), members(thing, 0)];
  assert.deepEqual([[...view.copyOut()], record.id, record.parent], [[1, 2, 3, 4], 5, null]);
  throwsCode('readonly', () => Object.assign(record, { id: 1 }));
  view.borrow(Uint8Array, () => {
    throwsCode('busy', () => thing.close());
    thing[Symbol.dispose]();
  });
  throwsCode('closed', () => view.getU8(0));
  throwsCode('closed', () => record.id);
});

testObjects('a handle with a layout has a record', ({ bind, make }) => {
  const Open = c.handle('thing', { free: 'object_free', layout: () => Members });
  const Members = c.struct({ id: c.i32, parent: Open });
  const parent = make(1);
  const child = bind('new', [c.i32, Thing], c.within(c.owned(Open), 1))(2, parent);
  const { record } = child;
  assert.ok(record.id === 2 && record.parent === parent);
  throwsCode('unsupported', () => parent.record, /no layout/);
  parent.close();
  throwsCode('closed', () => record.id);
  throwsCode('closed', () => child.record);
});

testObjects('a struct that holds a handle is refused once that has closed', ({ rt, make }) => {
  const Cursor = c.struct({ in: Thing, position: c.i32 });
  const read = rt.bind('cursor_read', [Cursor], c.i32);
  const thing = make(1);
  const cursor = rt.bind('cursor_start', [Thing], Cursor)(thing);
  assert.ok(cursor.in === thing && read(cursor) === 2);
  rt.scope((arena) => {
    const stored = arena.allocateFrom(Cursor, cursor);
    const readStored = rt.bind('cursor_read', [c.pointer], c.i32);
    assert.equal(readStored(stored), 2);
    thing.close();
    throwsCode('closed', () => read(cursor), /parameter 0 of cursor_read: member "in"/);
    throwsCode('closed', () => readStored(stored), /member "in"/);
    assert.equal(stored.get(Cursor).in, thing);
  });
});

testObjects('handles go in and come out as arrays', ({ rt, bind, make, freed }) => {
  const makePair = bind('new_pair', [Thing], c.owned(c.array(c.within(c.owned(Thing), 0))));
  const sum = bind('sum_ids', [c.in(Thing)], c.i32);
  const parent = make(1);
  const pair = makePair(parent);
  assert.equal(sum([parent, ...pair]), 22);
  throwsCode('argument', () => sum([parent, null]), /parameter 0 of object_sum_ids: item 1/);
  const refuse = () => JSON.parse('');
  const failing = c.checked(c.owned(c.array(c.owned(Thing))), refuse);
  assert.throws(() => rt.bind('object_new_pair', [Thing], failing)(parent), SyntaxError);
  assert.deepEqual(freed(), [10, 11]);
  parent.close();
  assert.deepEqual(freed(), [11, 10, 1]);
});

testObjects('a call that throws frees the handles that it would have given', (api) => {
  const { bind, idOf, freed } = api;
  const check = (status, { parameters }) => {
    if (status) throw new Error(`thing ${idOf(parameters[1])} is broken`);
  };
  const status = c.checked(c.i32, check, { hidden: true });
  const open = bind('open', [c.i32, c.outValue(c.owned(Thing))], status);
  assert.throws(() => open(-4), /thing 4 is broken/);
  open(5).close();
  const make = bind('new_calling', [c.i32, c.function([c.pointer], c.i32)], c.owned(Thing));
  assert.throws(() => make(6, () => JSON.parse('')), SyntaxError);
  assert.deepEqual(freed(), [4, 5, 6]);
});

testObjects('a free that throws or traps stops no other', ({ rt, bind, make, makeIn, freed }) => {
  const failure = new Error('in free');
  const stack = rt.exports.__stack_pointer.value;
  const failing = (fail) => (address) => {
    rt.exports.object_free(address);
    fail();
  };
  const throwing = failing(() => {
    throw failure;
  });
  const thing = make(1);
  makeIn(2, thing);
  bind('new', [c.i32, Thing], c.within(c.owned(Thing, throwing), 1))(3, thing);
  throwsSame(failure, () => thing.close());
  assert.deepEqual([freed(), thing.isAlive], [[3, 2, 1], false]);
  const trapping = failing(() => rt.exports.object_visit(0, 0));
  const other = bind('new', [c.i32, c.pointer], c.owned(Thing, trapping))(4, null);
  assert.throws(() => other.close(), WebAssembly.RuntimeError);
  assert.equal(rt.exports.__stack_pointer.value, stack);
});

testObjects("a child's free cannot free its parent under it", ({ bind, make, makeIn, freed }) => {
  const thing = make(1);
  const child = makeIn(2, thing);
  const onFree = bind('on_free', [Thing, c.kept(c.function([c.i32], c.i32), 0)], c.void);
  onFree(child, () => {
    throwsCode('busy', () => thing.close());
    thing[Symbol.dispose]();
    return 0;
  });
  child.close();
  assert.deepEqual(freed(), [2, 1]);
});

testObjects('an owned handle with no free can only be consumed', ({ rt, bind, consume }) => {
  const thing = bind('new', [c.i32, c.pointer], c.owned(c.handle('thing')))(1, null);
  throwsCode('unsupported', () => thing.close(), /no free/);
  rt.scope((arena) => throwsCode('unsupported', () => arena.own(thing)));
  consume(thing);
  const Absent = c.handle('thing', { free: 'absent' });
  throwsCode('argument', () => bind('new', [c.i32, c.pointer], c.owned(Absent)), /"absent"/);
});

testObjects('a callback is lent handles, or is given them to own', ({ rt, bind, make, idOf }) => {
  const thing = make(1);
  const seen = [];
  const note = (handle) => seen.push(handle) && (handle?.isAlive ? 1 : 0);
  const visitAs = (type) => bind('visit', [c.pointer, c.function([type], c.i32)], c.i32);
  assert.deepEqual(
    [visitAs(Thing)(thing.address, note), visitAs(Part)(thing.address, note)],
    [1, 1],
  );
  visitAs(Part)(null, note);
  visitAs(c.owned(Thing))(rt.exports.object_new(2, 0), note);
  assert.deepEqual(
    [seen[0] === thing, seen[1].isAlive, seen[2], idOf(seen[3])],
    [true, false, null, 2],
  );
  for (const handle of [thing, seen[3]]) handle.close();
});

testObjects("a callback's result may give a handle to C", ({ bind, make, freed }) => {
  const made = c.function([], c.nullable(c.consumed(Thing)), { onThrow: null });
  const fromFactory = bind('from_factory', [made], c.i32);
  const thing = make(8);
  assert.deepEqual([fromFactory(() => thing), fromFactory(() => null), freed()], [8, -2, [8]]);
  throwsCode('closed', () => fromFactory(() => thing));
});

testObjects(
  'debug mode says where a closed handle was made and closed',
  ({ make, idOf }) => {
    const thing = make(1);
    thing.close();
    throwsCode(
      'closed',
      () => idOf(thing),
      /made at .*handles\.test.*\n.*closed at .*handles\.test/,
    );
  },
  { debug: true },
);

test('a declaration about handles that makes no sense is refused', async () => {
  const rt = await openRuntime({ fixture: 'objects' });
  for (const declare of [
    () => c.handle(''),
    () => c.handle('a', { free: 1 }),
    () => c.handle('a', { fre: 'free' }),
    () => c.handle('a', { layout: {} }),
    () => c.consumed(c.pointer),
    () => c.within(c.string, 0),
    () => c.within(c.within(Thing, 0), 1),
    () => c.nonNull(c.i32),
    () => c.outValue(c.consumed(Thing)),
    () => c.struct({ thing: c.owned(Thing) }),
    () => c.checked(c.owned(Thing), () => {}, { hidden: true }),
    () => rt.bind('object_id', [c.owned(Thing)], c.i32),
    () => rt.bind('object_id', [c.in(c.owned(Thing))], c.i32),
    () => rt.bind('object_parent', [Thing], c.consumed(Thing)),
  ]) {
    throwsCode('argument', declare);
  }
});
