import { c, layoutOf } from 'memseg';
import { testCalls } from '../support/calls.js';
import { assert, throwsCode } from '../support/index.js';

const passing = { fixture: 'passing', core: true };
const Word = c.union({ whole: c.i32, low: c.u8 });

testCalls('an empty member does not stop a struct from travelling as its scalar', passing, (rt) => {
  const WithEmpty = c.struct({ nothing: c.struct({}), a: c.i32 });
  const next = rt.bind('with_empty_next', [WithEmpty], WithEmpty);
  assert.deepEqual(next({ nothing: {}, a: 41 }), { nothing: {}, a: 42 });
});

testCalls('a scalar before an array of no elements is refused by value', passing, (rt) => {
  const Unclear = c.struct({ a: c.i32, none: c.sequence(c.i32, 0) });
  throwsCode('argument', () => rt.bind('with_no_elements_a', [Unclear], c.i32), /\[0\].*\[\]/);
  assert.equal(rt.bind('with_no_elements_a', [c.i32], c.i32)(7), 7);
  assert.equal(rt.bind('flexible_n', [c.in(Unclear)], c.u32)({ a: 7, none: [] }), 7);
});

testCalls('a described struct that hides a flexible array is refused by value', passing, (rt) => {
  for (const expected of [undefined, c.struct({ n: c.u32 })]) {
    const Flexible = layoutOf(rt, 'flexible', expected);
    throwsCode('argument', () => rt.bind('flexible_n', [Flexible], c.u32), /by address.*c\.in/);
    assert.equal(rt.bind('flexible_n', [c.in(Flexible)], c.u32)({ n: 7 }), 7);
  }
  assert.equal(rt.bind('single_n', [layoutOf(rt, 'single')], c.u32)({ n: 7 }), 7);
});

testCalls('a big-endian member that travels as a scalar keeps its bytes', (rt) => {
  const Big = c.struct({ n: c.u32.withOrder('be') });
  assert.equal(rt.bind('same_i32', [Big], c.u32)({ n: 1 }), 2 ** 24);
  assert.deepEqual(rt.bind('same_i32', [c.u32], Big)(1), { n: 2 ** 24 });
});

testCalls("a union's record is assigned and passed with all its bytes", passing, (rt) => {
  const Outer = c.struct({ word: Word });
  rt.scope((arena) => {
    const [from, to] = [0, 1].map(() => arena.allocate(Outer).record(Outer));
    from.word.whole = 1000;
    to.word = from.word;
    assert.equal(to.word.whole, 1000);
    assert.equal(rt.bind('word_whole', [Word], c.i32)(from.word), 1000);
    assert.equal(rt.bind('word_whole', [Outer], c.i32)({ word: from.word }), 1000);
  });
});

testCalls('a record by value keeps the bytes that have no name', (rt) => {
  const Bits = c.struct([
    [null, c.u8],
    ['x', c.f64],
  ]);
  const moved = rt.bind('point_moved', [Bits, c.f64], c.struct({ tag: c.u8, x: c.f64 }));
  rt.scope((arena) => {
    const segment = arena.allocate(Bits);
    segment.setU8(0, 6);
    assert.deepEqual(moved(segment.record(Bits), 1), { tag: 7, x: 1 });
  });
  assert.deepEqual(moved({ x: 1 }, 1), { tag: 1, x: 2 });
});

testCalls('an object with a union can be passed again', { ...passing }, (rt) => {
  const double = rt.bind('word_double', [c.inout(c.struct({ word: Word }))], c.void);
  const value = { word: { whole: 1000 } };
  double(value);
  double(value);
  assert.deepEqual(value, { word: { whole: 4000, low: 4000 & 0xff } });
  value.word.whole = 1;
  throwsCode('argument', () => double(value), /disagree/);
});

testCalls("C finds no earlier call's data in a struct's padding", (rt) => {
  const Padded = c.struct({ tag: c.u8, x: c.f64 });
  const sum = (type, ...size) => rt.bind('sum', [type, c.u32], c.u32)(...size);
  for (const length of [1, 100]) {
    const Full = c.struct({ a: c.i64, b: c.i64 });
    assert.equal(sum(c.in(Full), Array(length).fill({ a: -1n, b: -1n }), 16), 16 * 255);
    assert.equal(sum(c.in(Padded), Array(length).fill({ tag: 1, x: 0 }), 16 * length), length);
    assert.equal(sum(Full, { a: -1n, b: -1n }, 16), 16 * 255);
    assert.equal(sum(Padded, { tag: 1, x: 0 }, 16), 1);
  }
});

testCalls('a setter that grows memory loses none of an output', (rt) => {
  const Point = c.struct({ tag: c.u8, x: c.f64 });
  const growing = {
    set tag(_) {
      rt.exports.memory.grow(1);
    },
  };
  const points = [growing, {}];
  rt.bind('points_move', [c.out(Point), c.lengthOf(0), c.f64], c.void)(points, 2);
  assert.deepEqual([growing.x, points[1]], [2, { tag: 0, x: 2 }]);
});

const ODD_NAMES = [
  '"',
  "'",
  `\`\${0}\``,
  'a\nb',
  '\\',
  '\u2028',
  '*/',
  '"]; throw 1; //',
  'constructor',
];

testCalls('any text is a name of a member', (rt) => {
  for (const name of [...ODD_NAMES, '__proto__']) {
    const Point = c.struct([
      ['tag', c.u8],
      [name, c.f64],
    ]);
    const point = (tag, x) => ({ tag, [name]: x });
    assert.deepEqual(rt.bind('point_moved', [Point, c.f64], Point)(point(1, 2), 1), point(2, 3));
    const filled = {};
    rt.bind('points_move', [c.out(Point), c.lengthOf(0), c.f64], c.void)(filled, 5);
    assert.deepEqual(filled, point(0, 5));
    const refusal = throwsCode('argument', () =>
      rt.bind('point_moved', [Point, c.f64], Point)(point(1, ''), 1),
    );
    assert.ok(refusal.message.includes(JSON.stringify(name)));
  }
});

testCalls('any text is a name of a function', (rt) => {
  for (const name of [...ODD_NAMES, '__proto__']) {
    const same = rt.bind({ [name]: (n) => n }[name], [c.i32], c.i32);
    assert.equal(same(3), 3);
    assert.ok(throwsCode('argument', () => same('')).message.includes(`parameter 0 of ${name}`));
  }
});
