import { c, Segment } from 'memseg';
import { assert, test, testEach, throwsCode } from '../support/index.js';

const Point = c.struct({ tag: c.u8, x: c.f64, port: c.u16.withOrder('be') });
const Grid = c.struct({ id: c.i32, cells: c.sequence(c.sequence(Point, 3), 2) });

testEach('a path reads and writes with no, one or several open indices', (rt) =>
  rt.scope((arena) => {
    const segment = arena.allocate(Grid, 2);
    const base = Grid.byteLength;
    const fixed = Grid.path('cells', 1, 2, 'x');
    const row = Grid.path('cells', 1, '*', 'x');
    const any = Grid.path({ member: 1 }, '*', '*', 'x');
    assert.deepEqual([fixed.offset(), row.offset(2), any.offset(1, 2)], [136, 136, 136]);
    fixed.set(segment, base, 1);
    assert.equal(row.get(segment, base, 2), 1);
    row.set(segment, base, 2, 2);
    assert.equal(any.get(segment, base, 1, 2), 2);
    any.set(segment, base, 1, 2, 3);
    assert.deepEqual(
      [fixed.get(segment, base), segment.getF64(base + 136), fixed.get(segment)],
      [3, 3, 0],
    );
  }),
);

test('a path can end at a struct, or at a big-endian value', () => {
  const segment = Segment.of(new ArrayBuffer(Grid.byteLength));
  const cell = Grid.path('cells', 0, '*');
  cell.set(segment, 0, 1, { tag: 1, x: 2, port: 0x0102 });
  assert.equal(cell.layout, Point);
  assert.deepEqual(cell.get(segment, 0, 1), { tag: 1, x: 2, port: 0x0102 });
  assert.equal(cell.slice(segment, 0, 1).getU8(16), 1);
  assert.equal(Grid.path('cells', 0, 1, 'port').get(segment), 0x0102);
  assert.equal(Grid.path('id').slice(segment).byteLength, 4);
});

test('the whole root must fit and be aligned, not just the member', () => {
  const tag = Point.path('tag');
  const segment = Segment.of(new ArrayBuffer(32));
  throwsCode('bounds', () => tag.get(segment, 16));
  throwsCode('bounds', () => Point.path('x').get(segment, -8));
  throwsCode('alignment', () => tag.set(segment, 4, 0));
  throwsCode('alignment', () => tag.get(Segment.of(new ArrayBuffer(32), { alignment: 4 })));
  for (const base of [0.5, Number.NaN, '0', 0n, null])
    throwsCode('argument', () => tag.get(segment, base));
  for (const other of [new Uint8Array(32), undefined]) {
    throwsCode('argument', () => tag.get(other));
    throwsCode('argument', () => tag.slice(other));
  }
  throwsCode('readonly', () => tag.set(segment.asReadOnly(), 0, 1));
  throwsCode('argument', () => tag.set(segment, 0, 256));
});

test('open indices are counted and checked', () => {
  const segment = Segment.of(new ArrayBuffer(Grid.byteLength));
  const row = Grid.path('cells', 0, '*', 'tag');
  throwsCode('bounds', () => row.get(segment, 0, 3));
  throwsCode('bounds', () => row.set(segment, 0, -1, 0));
  throwsCode('argument', () => row.get(segment, 0, 0.5));
  throwsCode('argument', () => row.get(segment, 0));
  throwsCode('argument', () => row.set(segment, 0, 1));
  throwsCode('argument', () => Grid.path('id').get(segment, 0, 1));
  throwsCode('argument', () => Grid.path('id').set(segment, 0));
  throwsCode('argument', () => Grid.path('id').set(segment, 0, 1, 2));
});

test('a step that leads nowhere is refused', () => {
  for (const steps of [
    ['y'],
    ['toString'],
    [0],
    ['*'],
    [null],
    [{ member: 2 }],
    ['id', 'x'],
    ['cells', 2],
    ['cells', -1],
    ['cells', 0.5],
    ['cells', '0'],
    ['cells', { member: 0 }],
  ]) {
    throwsCode('path', () => Grid.path(...steps));
  }
  throwsCode('path', () => c.struct([[null, c.u8]]).path(null));
});

testEach('a path sees its arena close', (rt) => {
  const x = Point.path('x');
  const segment = rt.scope((arena) => {
    const point = arena.allocate(Point);
    x.set(point, 0, 1);
    return point;
  });
  throwsCode('closed', () => x.get(segment));
});

testEach('a warm path of every type still makes every check', (rt) => {
  const arena = rt.arena();
  for (const kind of ['i8', 'u8', 'i16', 'u16', 'i32', 'u32', 'i64', 'u64', 'f32', 'f64']) {
    const Pair = c.struct({ pad: c.f64, values: c.sequence(c[kind], 2) });
    const n = /[iu]64/.test(kind) ? BigInt : Number;
    const segment = arena.allocate(Pair.byteLength + 8);
    const [second, each] = [Pair.path('values', 1), Pair.path('values', '*')];
    for (const turn of [1, 2, 3]) {
      second.set(segment, 8, n(turn));
      each.set(segment, 8, 0, n(9));
      assert.deepEqual(segment.get(Pair, 8), { pad: 0, values: [n(9), n(turn)] });
      assert.deepEqual([second.get(segment, 8), each.get(segment, 8, 1)], [n(turn), n(turn)]);
      if (turn === 2) arena.allocateUnzeroed(1 << 21);
    }
    throwsCode('bounds', () => second.get(segment, 16));
    throwsCode('bounds', () => each.get(segment, 0, 2));
    throwsCode('alignment', () => second.get(segment, 4));
    throwsCode('argument', () => each.get(segment, 0, '1'));
    throwsCode('argument', () => second.set(segment, 0, '1'));
    throwsCode('argument', () => second.get(null));
    throwsCode('readonly', () => second.set(segment.asReadOnly(), 0, n(1)));
  }
  arena.close();
});

test("a warm path keeps to a heap segment's greatest alignment", () => {
  const segment = Segment.of(new ArrayBuffer(24), { alignment: 4 });
  segment.getU8(0);
  throwsCode('alignment', () => Point.path('tag').get(segment));
});

test('a step may stride, forwards or backwards', () => {
  const Row = c.sequence(c.i32, 7);
  const segment = Segment.of(Int32Array.of(0, 1, 2, 3, 4, 5, 6));
  for (const [step, expected] of [
    [{ start: 1, step: 2 }, [1, 3, 5]],
    [{ start: 6, step: -3 }, [6, 3, 0]],
  ]) {
    const path = Row.path(step);
    assert.deepEqual(
      [0, 1, 2].map((i) => path.get(segment, 0, i)),
      expected,
    );
    assert.equal(path.offset(1), 12);
    throwsCode('bounds', () => path.get(segment, 0, 3));
    throwsCode('bounds', () => path.set(segment, 0, 3, 0));
  }
  for (const bad of [{ start: 7, step: 1 }, { start: 0, step: 0 }, { step: 1 }]) {
    throwsCode('path', () => Row.path(bad));
  }
});

testEach('a step may follow a pointer', (rt) => {
  const Node = c.struct({
    values: c.sequence(c.u8, 2),
    next: c.sequence(
      c.pointer.to(() => Node),
      2,
    ),
  });
  const path = Node.path('next', '*', '->', 'values', '*');
  rt.scope((arena) => {
    const last = arena.allocateFrom(Node, { values: [5, 6], next: [null, null] });
    const first = arena.allocateFrom(Node, { values: [1, 2], next: [null, last] });
    path.set(first, 0, 1, 0, 9);
    assert.deepEqual([last.getU8(0), path.get(first, 0, 1, 1)], [9, 6]);
    assert.ok(path.slice(first, 0, 1, 1).equals(last.asSlice(1, 1)));
    assert.equal(c.pointer.to(Node).path('->', 'values', 1).get(first, 8), 6);
    throwsCode('bounds', () => path.get(first, 0, 0, 0), /NULL/);
    throwsCode('path', () => path.offset(1, 0));
  });
  throwsCode('path', () => c.struct({ at: c.pointer }).path('at', '->'));
});
