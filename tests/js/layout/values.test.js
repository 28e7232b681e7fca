import { c, Segment } from 'memseg';
import { assert, openRuntime, test, testEach, throwsCode } from '../support/index.js';

const heap = (size) => Segment.of(new ArrayBuffer(size));
const Point = c.struct({ tag: c.u8, x: c.f64 });
const Shape = c.struct({
  closed: c.bool,
  corners: c.sequence(Point, 2),
  id: c.u64,
  port: c.u16.withOrder('be'),
  next: c.pointer,
});
const shape = {
  closed: true,
  corners: [
    { tag: 1, x: -0.5 },
    { tag: 255, x: 1e300 },
  ],
  id: 2n ** 64n - 1n,
  port: 0x1f90,
  next: 0xfffffff0,
};

testEach('a struct is written and read as a plain object', (rt) =>
  rt.scope((arena) => {
    const segment = arena.allocate(Shape, 2);
    segment.setAt(Shape, 1, shape);
    assert.deepEqual(segment.getAt(Shape, 1), shape);
    assert.equal(segment.get(Shape).closed, false);
    assert.equal(segment.getF64(Shape.byteLength + 32), 1e300);
    assert.equal(segment.getU8(Shape.byteLength + 48), 0x1f);
  }),
);

test('a write that fails changes nothing, and names the member', () => {
  const segment = heap(Shape.byteLength).fill(7);
  for (const [name, value] of [
    ['closed', 1],
    ['corners', []],
    ['corners', undefined],
    ['corners', [{ tag: 1, x: 0 }, null]],
    ['id', 1],
    ['id', -1n],
    ['port', 65536],
    ['next', 1.5],
    ['next', undefined],
    ['next', heap(4)],
  ]) {
    throwsCode(
      'argument',
      () => segment.set(Shape, 0, { ...shape, [name]: value }),
      new RegExp(`"${name}"`),
    );
  }
  throwsCode('readonly', () => segment.asReadOnly().set(Shape, 0, shape));
  assert.equal(segment.mismatch(new Uint8Array(Shape.byteLength).fill(7)), -1);
});

test('padding and unnamed members keep their bytes, and are left out of a value', () => {
  const layout = c.struct([
    ['a', c.u8],
    [null, c.u8],
    ['gap', c.padding(1)],
    ['b', c.u32],
  ]);
  const segment = heap(8).fill(9);
  segment.set(layout, 0, { a: 1, b: 2 });
  assert.deepEqual([...segment.copyOut()], [1, 9, 9, 9, 2, 0, 0, 0]);
  assert.deepEqual(segment.get(layout), { a: 1, b: 2 });
});

test('a union is read as every member, and written as exactly one', () => {
  const Word = c.union({ bits: c.u32, real: c.f32, low: c.u8 });
  const segment = heap(4);
  segment.set(Word, 0, { real: 1 });
  assert.deepEqual(segment.get(Word), { bits: 0x3f800000, real: 1, low: 0 });
  segment.set(Word, 0, { low: 5 });
  throwsCode('argument', () => segment.set(Word, 0, { bits: 1, low: 1 }), /only one/);
  throwsCode('argument', () => segment.set(Word, 0, { bots: 1 }));
  assert.equal(segment.getU32(0), 0x3f800005);
});

test('__proto__ and constructor are just members', () => {
  const layout = c.struct([
    ['__proto__', Point],
    ['constructor', c.u8],
    ['toJSON', c.u8],
  ]);
  const segment = heap(layout.byteLength);
  const json = '{"__proto__":{"tag":1,"x":2},"constructor":3,"toJSON":4}';
  segment.set(layout, 0, JSON.parse(json));
  const value = segment.get(layout);
  assert.equal(Object.getPrototypeOf(value), Object.prototype);
  assert.equal(JSON.stringify(value), json);
  throwsCode('argument', () => segment.set(layout, 0, {}));

  const record = segment.record(layout);
  const member = '__proto__';
  record[member] = { tag: 5, x: 6 };
  record.constructor = 7;
  assert.deepEqual([record[member].x, record.constructor, record.toJSON], [6, 7, 4]);
  assert.equal(layout.path(member, 'tag').get(segment), 5);
});

test('a big-endian float keeps its bits where the swapped ones would be a NaN', () => {
  const bytes = Uint8Array.of(0x01, 0x00, 0x80, 0x7f);
  const layout = c.f32.withOrder('be');
  const copy = heap(4);
  copy.set(layout, 0, Segment.of(bytes).get(layout));
  assert.equal(copy.mismatch(bytes), -1);
});

test('a sequence takes any array-like of its length', () => {
  const segment = heap(8);
  segment.set(c.sequence(c.f32, 2), 0, Float32Array.of(1, 2));
  assert.deepEqual(segment.get(c.sequence(c.f32, 2)), [1, 2]);
});

test('the place of a layout is checked', () => {
  const segment = heap(24);
  throwsCode('alignment', () => segment.get(Point, 4));
  throwsCode('bounds', () => segment.get(Point, 16));
  throwsCode('bounds', () => segment.getAt(Point, -1));
  throwsCode('argument', () => segment.getAt(Point, 0.5));
  throwsCode('argument', () => segment.get(0, Point));
  throwsCode('argument', () => segment.setAt(undefined, 0, 0));
});

testEach('a getter that closes the arena stops the whole write', (rt) => {
  const arena = rt.arena();
  const segment = arena.allocate(Point);
  const value = {
    tag: 1,
    get x() {
      arena.close();
      return 2;
    },
  };
  throwsCode('closed', () => segment.set(Point, 0, value));
  throwsCode('closed', () => segment.get(c.struct({})));
});

testEach(
  'a pointer takes an address, null or a live segment of the same runtime',
  async (rt, kind) => {
    const other = (await openRuntime(kind)).arena();
    rt.scope((arena) => {
      const cell = arena.allocate(c.pointer);
      for (const [value, address] of [
        [cell, cell.address],
        [null, 0],
        [-16, 2 ** 32 - 16],
      ]) {
        cell.set(c.pointer, 0, value);
        assert.equal(cell.get(c.pointer), address);
      }
      throwsCode('argument', () => cell.set(c.pointer, 0, other.allocate(4)), /same runtime/);
      const dead = rt.scope((inner) => inner.allocate(4));
      throwsCode('closed', () => cell.set(c.pointer, 0, dead));
    });
    other.close();
  },
);

testEach('a pointer takes a callback, until that is closed', (rt) =>
  rt.scope((arena) => {
    const cell = arena.allocate(c.pointer);
    const closed = rt.scope((inner) => {
      const callback = inner.callback([], c.void, () => {});
      cell.set(c.pointer, 0, callback);
      assert.equal(cell.get(c.pointer), callback.address);
      return callback;
    });
    throwsCode('closed', () => cell.set(c.pointer, 0, closed));
  }),
);
