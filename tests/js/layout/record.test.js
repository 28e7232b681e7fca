import { c, Segment } from 'memseg';
import { assert, test, testEach, throwsCode } from '../support/index.js';

const Point = c.struct({ tag: c.u8, x: c.f64 });
const Line = c.struct([
  ['ends', c.sequence(Point, 2)],
  [null, c.u8],
  ['widths', c.sequence(c.u16, 3)],
]);
const Node = c.struct({ value: c.i32, next: c.pointer.to(() => Node) });

testEach('a record reads and writes memory, and dies with its arena', (rt) => {
  const arena = rt.arena();
  const segment = arena.allocate(Point, 2);
  const point = segment.record(Point, 16);
  point.x = 1.5;
  segment.setU8(16, 7);
  assert.deepEqual([segment.getF64(24), point.tag], [1.5, 7]);
  assert.equal(JSON.stringify(point), '{"tag":7,"x":1.5}');
  arena.allocate(1 << 22);
  assert.equal(point.x, 1.5);
  arena.close();
  throwsCode('closed', () => point.x);
});

test('a record refuses bad values, misspelt members and writes through a read-only view', () => {
  const segment = Segment.of(new ArrayBuffer(16));
  const point = segment.record(Point);
  throwsCode('argument', () => Object.assign(point, { tag: 256 }));
  assert.throws(() => Object.assign(point, { tga: 1 }), TypeError);
  throwsCode('readonly', () => Object.assign(segment.asReadOnly().record(Point), { tag: 1 }));
  throwsCode('bounds', () => segment.record(Point, 8));
});

test('nested structs and arrays are records too', () => {
  const line = Segment.of(new ArrayBuffer(Line.byteLength)).record(Line);
  line.ends.get(1).x = 2;
  line.ends.set(0, { tag: 1, x: 1 });
  line.widths = [1, 2, 3];
  line.widths.set(2, 9);
  assert.deepEqual([line.widths.length, ...line.widths], [3, 1, 2, 9]);
  line.ends = [line.ends.get(1), line.ends.get(0)];
  assert.deepEqual(
    Array.from(line.ends, ({ x }) => x),
    [2, 1],
  );
  throwsCode('bounds', () => line.widths.get(3));
  throwsCode('bounds', () => line.widths.set(-1, 0));
  assert.throws(() => Object.assign(line.widths, { 0: 1 }), TypeError);

  const copy = Segment.of(new ArrayBuffer(Line.byteLength));
  copy.set(Line, 0, line);
  assert.equal(JSON.stringify(copy.get(Line)), JSON.stringify(line));
});

testEach('a record follows a linked list', (rt) =>
  rt.scope((arena) => {
    let head = null;
    for (const value of [3, 2, 1]) {
      head = Object.assign(arena.allocate(Node).record(Node), { value, next: head });
    }
    const values = [];
    for (let node = head; node; node = node.next) values.push(node.value);
    assert.deepEqual(values, [1, 2, 3]);
  }),
);

testEach('a pointer to a scalar is an array of one, and a plain pointer an address', (rt) =>
  rt.scope((arena) => {
    const Refs = c.struct({ typed: c.pointer.to(c.i32), plain: c.pointer });
    const cell = arena.allocate(c.i32);
    const refs = Object.assign(arena.allocate(Refs).record(Refs), { typed: cell, plain: cell });
    refs.typed.set(0, -4);
    assert.deepEqual([cell.getI32(0), [...refs.typed], refs.plain], [-4, [-4], cell.address]);
  }),
);

testEach('follow gives a segment with the lifetime and the flag of the holder', (rt) => {
  const Chars = c.pointer.to(c.u8);
  const arena = rt.arena();
  const holder = arena.allocate(c.pointer, 2);
  holder.set(Chars, 4, arena.allocateString('héllo'));
  assert.equal(holder.follow(Chars), null);
  assert.equal(holder.follow(Chars, 4).byteLength, 1);
  assert.equal(holder.follow(Chars, 4, 3).getString(0, 'utf8', 3), 'hé');
  const text = holder.asReadOnly().follow(Chars, 4, Infinity);
  assert.deepEqual([text.getString(), text.isReadOnly], ['héllo', true]);
  arena.close();
  throwsCode('closed', () => text.getString());
});

testEach('a pointer that cannot be followed is refused', (rt) =>
  rt.scope((arena) => {
    const Words = c.pointer.to(c.u32);
    const holder = arena.allocate(c.pointer);
    holder.setU32(0, 2 ** 32 - 4);
    throwsCode('bounds', () => holder.follow(Words));
    throwsCode('bounds', () => holder.follow(Words, 0, Infinity));
    holder.setU32(0, holder.address + 1);
    throwsCode('alignment', () => holder.follow(Words));
    throwsCode('argument', () => holder.follow(Words, 0, -1));
    throwsCode('argument', () => holder.follow(c.pointer));
    throwsCode('argument', () => holder.follow(c.sequence(c.u8, 4)));
    throwsCode('argument', () => holder.follow(c.pointer.to(() => 4)));
    throwsCode('unsupported', () => Segment.of(Uint32Array.of(16)).follow(Words));
  }),
);
