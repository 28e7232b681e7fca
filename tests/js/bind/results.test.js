import { c, Segment } from 'memseg';
import { testCalls } from '../support/calls.js';
import { assert, throwsCode } from '../support/index.js';

const Point = c.struct({ tag: c.u8, x: c.f64 });

testCalls('a string is passed as UTF-8 with a terminator, at any length', (rt) => {
  const length = rt.bind('length', [c.string], c.u32);
  const texts = [
    '',
    'abc',
    'é€😀',
    'é'.repeat(100),
    '€'.repeat(20_000),
    'x'.repeat(1_000_000),
    'a',
  ];
  assert.deepEqual(
    texts.map((text) => length(text)),
    [0, 3, 9, 200, 60_000, 1_000_000, 1],
  );
  const compare = rt.bind('compare', [c.string, c.string], c.i32);
  assert.equal(compare('0123456789abcdef', '0123456789abcdef'), 0);
  assert.ok(compare('a', 'b') < 0);
});

testCalls("a string's length is its bytes, and a native segment may hold one", (rt) => {
  const sum = rt.bind('sum', [c.string, c.lengthOf(0)], c.u32);
  assert.equal(sum('é'), 0xc3 + 0xa9);
  rt.scope((arena) => {
    assert.equal(sum(arena.copyIn(Uint8Array.of(1, 2, 0, 4))), 3);
    throwsCode('unterminated', () => sum(arena.allocate(2).fill(1)), /parameter 0 of sum/);
  });
});

testCalls('a NUL inside a string, or anything but a string, is refused', (rt) => {
  const length = rt.bind('length', [c.string], c.u32);
  throwsCode('argument', () => length('a\0b'), /parameter 0 of length.*NUL/);
  for (const bad of [null, undefined, 1, Uint8Array.of(0), Segment.of(Uint8Array.of(0))]) {
    throwsCode('argument', () => length(bad), /parameter 0 of length/);
  }
});

testCalls('a string result may point into an argument, and NULL is null', (rt) => {
  const find = rt.bind('find', [c.string, c.i32], c.string);
  assert.equal(find('café au lait', 0x66), 'fé au lait');
  assert.equal(find('abc', 0x7a), null);
  assert.equal(find(`${'a'.repeat(100_000)}bc`, 0x62), 'bc');
  const at = rt.bind('same_i32', [c.pointer], c.string);
  throwsCode('unterminated', () => at(2 ** 32 - 8), /result of same_i32/);
});

testCalls('a string result has its own bytes at every length, ASCII or not', (rt) => {
  const at = rt.bind('same_i32', [c.pointer], c.string);
  const decoder = new TextDecoder();
  rt.scope((arena) => {
    for (let size = 0; size <= 70; size++) {
      for (const last of [0x41, 0x7f, 0x80, 0xc3, 0x42]) {
        const bytes = Uint8Array.from({ length: size }, (_, i) => 0x21 + ((i + last) % 90));
        bytes[size - 1] = last;
        assert.equal(at(arena.copyIn(Uint8Array.of(...bytes, 0))), decoder.decode(bytes));
      }
    }
  });
});

testCalls('an owned result is freed once, by name or by function, and NULL never', (rt) => {
  const owed = rt.exports.blocks_owed();
  for (const free of ['release', rt.exports.release]) {
    const duplicate = rt.bind('duplicate', [c.nullable(c.string)], c.owned(c.string, free));
    assert.deepEqual([duplicate('é'), duplicate(null)], ['é', null]);
  }
  const string = c.outValue(c.owned(c.string, 'release'));
  assert.deepEqual(rt.bind('duplicate_both', [c.string, string, string], c.void)('hi'), [
    'hi',
    'hi',
  ]);
  assert.equal(rt.exports.blocks_owed(), owed);
});

testCalls("an owned result goes to the module's free by default", (rt) => {
  const duplicate = rt.bind('duplicate', [c.string], c.owned(c.string));
  const text = 'x'.repeat(10_000);
  duplicate(text);
  const { byteLength } = rt.exports.memory.buffer;
  for (let i = 0; i < byteLength / 5000; i++) duplicate(text);
  assert.equal(rt.exports.memory.buffer.byteLength, byteLength);
});

testCalls('an array result is a copy, counted by an out-value, and freed even on failure', (rt) => {
  const owed = rt.exports.blocks_owed();
  const squares = (element, count) =>
    rt.bind('squares', [c.i32, c.outValue(c.u32)], c.owned(c.array(element, count), 'release'));
  assert.deepEqual(squares(c.i32, (_, n) => n)(10), [Int32Array.of(0, 1, 4, 9), 4]);
  assert.deepEqual(squares(c.struct({ a: c.i32, b: c.i32 }), 2)(10)[0], [
    { a: 0, b: 1 },
    { a: 4, b: 9 },
  ]);
  assert.deepEqual(squares(c.u32.withOrder('be'), 2)(10)[0], Uint32Array.of(0, 2 ** 24));
  throwsCode('argument', () => squares(c.i32, () => -1)(10), /result of squares/);
  throwsCode('bounds', () => squares(c.u8, 2 ** 32 - 1)(10), /result of squares/);
  assert.equal(rt.exports.blocks_owed(), owed);
});

testCalls('out-values come back after the result, and start as zero', (rt) => {
  const divide = rt.bind('divide', [c.i64, c.i64, c.outValue(c.i64), c.outValue(c.f64)], c.i32);
  assert.deepEqual(divide(7n, 2n), [0, 3n, 0.5]);
  assert.deepEqual(divide(7n, 0n), [-1, 0n, 0]);
  assert.deepEqual(rt.bind('points_move', [c.outValue(Point), c.u32, c.f64], c.void)(1, 2), {
    tag: 0,
    x: 2,
  });
});

testCalls('an in-out value starts as the argument, or as a length', (rt) => {
  const output = new Uint8Array(4);
  assert.equal(rt.bind('fill_half', [c.out(c.u8), c.inoutValue(c.lengthOf(0))], c.void)(output), 2);
  assert.deepEqual([...output], [9, 9, 0, 0]);
  const half = rt.bind('fill_half', [c.out(c.u8), c.inoutValue(c.u32)], c.void);
  assert.equal(half(output, 6), 3);
  throwsCode('argument', () => half(output, -1), /parameter 1 of fill_half/);
});

testCalls('a length behind a pointer is written in its own byte order', (rt) => {
  const read = (_, at) => new DataView(rt.exports.memory.buffer).getUint32(at);
  const length = c.lengthOf(0, c.u32.withOrder('be'));
  const call = (type) => rt.bind(read, [c.in(c.u8), type], c.u32)(new Uint8Array(5));
  assert.deepEqual(call(c.inoutValue(length)), [5, 5]);
  assert.equal(call(c.cursor(length)), 5);
});

testCalls('a struct is passed and returned by value', (rt) => {
  const moved = rt.bind('point_moved', [Point, c.f64], Point);
  const from = { tag: 1, x: 0.5 };
  assert.deepEqual(
    [moved(from, 1), from],
    [
      { tag: 2, x: 1.5 },
      { tag: 1, x: 0.5 },
    ],
  );
  throwsCode('argument', () => moved({ tag: 256, x: 0 }, 1), /parameter 0 of point_moved.*"tag"/);
  throwsCode('argument', () => moved({ tag: 1 }, 1), /"x"/);
  throwsCode('argument', () => moved(null, 1));
  const Either = c.union({ bits: c.i32, real: c.f32 });
  assert.equal(rt.bind('either_real', [Either], c.f32)({ bits: 0x3f800000 }), 1);
});

testCalls('a struct of one scalar travels as that scalar, however it is nested', (rt) => {
  const Wrapped = c.struct({ inner: c.struct({ only: c.sequence(c.f32, 1) }) });
  const doubled = rt.bind('wrapped_doubled', [Wrapped], Wrapped);
  assert.deepEqual(doubled({ inner: { only: [1.5] } }), { inner: { only: [3] } });
  const Handle = c.struct({ id: c.i64 });
  assert.deepEqual(rt.bind('handle_next', [Handle], Handle)({ id: 2n ** 53n }), {
    id: 2n ** 53n + 1n,
  });
});

testCalls('structs by pointer are objects, arrays of them, records or bytes', (rt) => {
  const bind = (type) => rt.bind('points_move', [type(Point), c.lengthOf(0), c.f64], c.void);
  const move = bind(c.inout);
  const [a, b] = [
    { tag: 1, x: 1 },
    { tag: 2, x: 2 },
  ];
  move(a, 1);
  move([a, b], 10);
  bind(c.in)([a, b], 100);
  assert.deepEqual(
    [a, b],
    [
      { tag: 1, x: 12 },
      { tag: 2, x: 12 },
    ],
  );
  const filled = {};
  bind(c.out)(filled, 3);
  assert.deepEqual(filled, { tag: 0, x: 3 });

  const bytes = new Uint8Array(32);
  move(bytes, 4);
  assert.equal(Segment.of(bytes).getF64(24), 4);
  rt.scope((arena) => {
    const record = arena.allocate(Point).record(Point);
    move(record, 5);
    assert.equal(record.x, 5);
  });
  throwsCode('argument', () => move(new Float64Array(2), 1), /parameter 0/);
  throwsCode('argument', () => move([a, 1], 1), /parameter 0/);
});

testCalls('a struct of one scalar type may be held by its typed array', (rt) => {
  const values = Float64Array.of(1, 2);
  const Pair = c.struct({ first: c.f64, rest: c.sequence(c.f64, 1) });
  rt.bind('points_move', [c.inout(Pair), c.lengthOf(0), c.f64], c.void)(values, 1);
  assert.deepEqual([...values], [1, 3]);
});
