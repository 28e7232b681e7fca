// Bit-fields, text arrays, packing, flexible arrays and partial values. tests/compat/structs compares their
// layouts with the compiler's.
import { c, Segment } from 'memseg';
import { assert, test, testEach, throwsCode } from '../support/index.js';
import { testVocabulary } from '../support/vocabulary.js';

const heap = (size) => Segment.of(new ArrayBuffer(size));
const bytesOf = (segment) => [...segment.copyOut()];

test('a bit-field changes only its own bits', () => {
  const Flags = c.struct({ low: c.bits(c.u32, 3), high: c.bits(c.i32, 6), on: c.bits(c.bool, 1) });
  const segment = heap(4).fill(255);
  const flags = segment.record(Flags);
  assert.deepEqual(segment.get(Flags), { low: 7, high: -1, on: true });
  flags.high = -32;
  flags.on = false;
  assert.deepEqual(bytesOf(segment), [0b111, 0b11111101, 255, 255]);
  segment.set(Flags, 0, { low: 1, high: 31, on: true });
  assert.deepEqual([flags.low, Flags.path('high').get(segment)], [1, 31]);
  assert.equal(
    `${Flags}`,
    'struct { low: u32:3 @0, high: i32:6 from bit 3 @0, on: bool:1 from bit 1 @1 }',
  );
});

test('a value that a bit-field cannot hold is refused, and nothing is written', () => {
  const Mode = c.enum({ a: 1, b: 9 }, { type: c.u8 });
  const Flags = c.struct({ low: c.bits(c.u8, 3), high: c.bits(c.i64, 40), mode: c.bits(Mode, 2) });
  const segment = heap(8);
  const good = { low: 7, high: -(2n ** 39n), mode: 'a' };
  for (const bad of [
    { low: 8 },
    { low: -1 },
    { low: 0.5 },
    { high: 2n ** 39n },
    { high: 1 },
    { mode: 'b' },
    { mode: 2 },
    { low: undefined },
  ]) {
    throwsCode('argument', () => segment.set(Flags, 0, { ...good, ...bad }), /member "/);
  }
  assert.deepEqual(bytesOf(segment), Array(8).fill(0));
  segment.set(Flags, 0, good);
  assert.deepEqual(segment.get(Flags), { ...good, mode: 1 });
  for (const declare of [
    () => c.bits(c.u8, 9),
    () => c.bits(c.bool, 2),
    () => c.struct({ a: c.bits(c.u8, 0) }),
    () => c.sequence(c.bits(c.u8, 1), 2),
  ]) {
    throwsCode('layout', declare);
  }
  for (const type of [c.f32, c.pointer, c.u16.withOrder('be')])
    throwsCode('argument', () => c.bits(type, 1));
});

test('text in an array ends in a terminator, and leaves no old bytes', () => {
  const segment = heap(4).fill(97);
  assert.equal(segment.get(c.chars(4)), 'aaaa');
  segment.set(c.chars(4), 0, 'é');
  assert.deepEqual([bytesOf(segment), segment.get(c.chars(4))], [[0xc3, 0xa9, 0, 0], 'é']);
  throwsCode('bounds', () => segment.set(c.chars(4), 0, 'four'), /room for 3 bytes, not 4/);
  segment.set(c.chars(4, { terminated: false }), 0, 'four');
  assert.equal(segment.get(c.chars(4)), 'four');
  segment.set(c.chars(2, { encoding: 'utf16be' }), 0, '€');
  assert.deepEqual(bytesOf(segment), [0x20, 0xac, 0, 0]);
  for (const bad of ['\0', 1, null]) throwsCode('argument', () => segment.set(c.chars(4), 0, bad));
  throwsCode('layout', () => c.chars(0));
});

test('a packed struct reads its nested members at any address', () => {
  const Inner = c.struct({ tag: c.u8, x: c.f64, next: c.pointer.to(c.u8) });
  const Packed = c.struct({ first: c.u8, inner: c.sequence(Inner, 1) }, { pack: 1 });
  const record = heap(26).record(Packed, 1);
  record.inner.get(0).x = 1.5;
  assert.deepEqual([Packed.byteLength, Packed.alignment, record.toJSON().inner[0].x], [25, 1, 1.5]);
  throwsCode('argument', () => c.struct({}, { pack: 3 }));
  throwsCode('argument', () => c.struct({}, { packed: true }));
});

const Packet = c.struct({ count: c.lengthOf('items', c.u8), items: c.flexible(c.u16) });

testVocabulary('a flexible array is sized by its value, and counted by its length', (rt) => {
  const sum = rt.bind('packet_sum', [c.record(Packet)], c.int);
  rt.scope((arena) => {
    const segment = arena.allocateFrom(Packet, { items: [1, 2, 3] });
    const packet = segment.record(Packet);
    packet.items.set(0, 10);
    assert.deepEqual([Packet.byteLength, segment.byteLength, sum(packet)], [2, 8, 15]);
    const fromC = rt.bind('same', [c.pointer], c.record(Packet))(segment);
    assert.deepEqual(fromC.toJSON(), { count: 3, items: [10, 2, 3] });
    const pointer = c.pointer.to(Packet);
    assert.ok(arena.allocateFrom(pointer, segment).follow(pointer).equals(segment));
    packet.items = [4];
    assert.deepEqual([packet.count, [...packet.items]], [1, [4]]);
    throwsCode('bounds', () => Object.assign(packet, { items: [1, 2, 3, 4] }));
    throwsCode('argument', () => segment.set(Packet, 0, { count: 1, items: [1, 2] }), /"count"/);
    throwsCode('argument', () => segment.set(Packet, 0, { items: 1 }));
    packet.count = 4;
    throwsCode('bounds', () => sum(packet), /parameter 0 of packet_sum/);
    throwsCode('bounds', () => packet.items);
  });
  throwsCode('argument', () => rt.bind('packet_sum', [Packet], c.int));
});

test('a flexible array with no length fills its segment, and stands only last', () => {
  const Rest = c.struct({ tag: c.u8, rest: c.flexible(c.u16) }, { pack: 1 });
  const segment = heap(6);
  segment.record(Rest).rest.set(1, 7);
  assert.deepEqual(segment.get(Rest), { tag: 0, rest: [0, 7] });
  for (const declare of [
    () => c.struct({ rest: c.flexible(c.u8), tag: c.u8 }),
    () => c.union({ rest: c.flexible(c.u8) }),
    () => c.struct({ Rest }),
    () => c.sequence(Rest, 1),
    () => c.in(Rest),
  ]) {
    throwsCode('layout', declare);
  }
});

test('a partial value leaves the rest zero, and refuses a name that is no member', () => {
  const Whole = c.struct({ a: c.u8, inner: c.struct({ b: c.u8, list: c.sequence(c.u8, 2) }) });
  const segment = heap(4).fill(9);
  segment.set(c.partial(Whole), 0, { inner: { list: [3] } });
  assert.deepEqual(bytesOf(segment), [0, 0, 3, 0]);
  for (const bad of [{ A: 1 }, { inner: { c: 1 } }, { a: null }, { inner: { list: [1, 2, 3] } }]) {
    throwsCode('argument', () => segment.set(c.partial(Whole), 0, bad));
  }
  assert.deepEqual(bytesOf(segment), [0, 0, 3, 0]);
  throwsCode('argument', () => segment.set(Whole, 0, { a: 1 }));
  throwsCode('argument', () => c.partial(c.u8));
});

testVocabulary('a partial value goes to C', (rt) => {
  const Person = c.struct({ name: c.chars(8), title: c.string, mood: c.int });
  const promote = rt.bind('promote', [c.partial(Person)], Person);
  assert.deepEqual(promote({ mood: 4 }), { name: '?', title: 'chief', mood: 5 });
  assert.equal(rt.bind('same', [c.outValue(c.chars(4))], c.void)(), '');
});

testEach('a value is allocated in one step, or not at all', (rt) => {
  const Point = c.struct({ tag: c.u8, x: c.f64 });
  rt.scope((arena) => {
    throwsCode('argument', () => arena.allocateFrom(Point, { tag: 256, x: 0 }));
    throwsCode('argument', () => arena.allocateFrom(c.u8, -1));
    throwsCode('argument', () => arena.allocateFrom(8, 0));
    assert.equal(arena.liveBytes, 0);
    assert.deepEqual(arena.allocateFrom(Point, { tag: 1, x: 2 }).get(Point), { tag: 1, x: 2 });
    assert.deepEqual(bytesOf(arena.allocateFrom(c.u16.withOrder('be'), 0x102)), [1, 2]);
  });
});
