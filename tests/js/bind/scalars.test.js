import { c, load, Segment } from 'memseg';
import { testCalls } from '../support/calls.js';
import { assert, throwsCode } from '../support/index.js';

const RANGES = {
  i8: [-128, 127],
  u8: [0, 255],
  i16: [-32768, 32767],
  u16: [0, 65535],
  i32: [-(2 ** 31), 2 ** 31 - 1],
  u32: [0, 2 ** 32 - 1],
};

testCalls('each integer type reaches C whole, and nothing outside its range does', (rt) => {
  for (const [kind, [least, most]] of Object.entries(RANGES)) {
    const widen = rt.bind(`widen_${kind}`, [c[kind]], c.f64);
    assert.deepEqual([widen(least), widen(most)], [least, most]);
    for (const bad of [least - 1, most + 1, 1.5, NaN, '1', 1n, null, undefined, true, {}]) {
      throwsCode('argument', () => widen(bad), new RegExp(`parameter 0 of widen_${kind}`));
    }
  }
});

testCalls('a result is read as its declared type, whatever the bits above it hold', (rt) => {
  const as = (type) => rt.bind('same_i32', [c.i32], type)(-2);
  const types = [c.i8, c.u8, c.i16, c.u16, c.i32, c.u32, c.pointer, c.void];
  assert.deepEqual(types.map(as), [-2, 254, -2, 65534, -2, 2 ** 32 - 2, 2 ** 32 - 2, undefined]);
});

testCalls('64-bit integers are exact bigints', (rt) => {
  const signed = rt.bind('same_i64', [c.i64], c.i64);
  const unsigned = rt.bind('same_i64', [c.u64], c.u64);
  assert.equal(signed(-(2n ** 63n)), -(2n ** 63n));
  assert.equal(unsigned(2n ** 64n - 1n), 2n ** 64n - 1n);
  for (const bad of [1, 2n ** 63n]) throwsCode('argument', () => signed(bad), /bigint/);
  for (const bad of [-1n, 2n ** 64n]) throwsCode('argument', () => unsigned(bad));
});

testCalls('floats and booleans cross both ways', (rt) => {
  assert.equal(rt.bind('same_f32', [c.f32], c.f32)(0.1), Math.fround(0.1));
  const same = rt.bind('same_f64', [c.f64], c.f64);
  assert.deepEqual(
    [0.1, -0, NaN, Infinity].map((x) => same(x)),
    [0.1, -0, NaN, Infinity],
  );
  throwsCode('argument', () => same('1'));
  const negate = rt.bind('negate', [c.bool], c.bool);
  assert.deepEqual([negate(true), negate(false)], [false, true]);
  throwsCode('argument', () => negate(1));
});

testCalls('a function of any arity gets exactly its arguments, in order', (rt) => {
  for (let n = 0; n <= 9; n++) {
    const values = Array.from({ length: n }, (_, i) => i + 1);
    const seen = [];
    const record = (...args) => seen.push(...args);
    rt.bind(record, Array(n).fill(c.i32), c.void)(...values);
    assert.deepEqual(seen, values);
  }
  const types = [c.i8, c.f32, c.i64, c.f64, c.u16, ...Array(5).fill(c.i32)];
  assert.equal(rt.bind('mix', types, c.f64)(-1, 0.5, 4n, 0.25, 9, 1, 2, 3, 4, 5), 27.75);
});

testCalls('a wrong number of arguments is refused before C runs', (rt) => {
  const sum = rt.bind('sum', [c.in(c.u8), c.lengthOf(0)], c.u32);
  const before = rt.exports.call_count();
  throwsCode('argument', () => sum(), /sum takes 1 arguments?, not 0/);
  throwsCode('argument', () => sum(new Uint8Array(1), 1), /not 2/);
  assert.equal(rt.exports.call_count(), before);
});

testCalls('a pointer is an address, null, a native segment or a record', (rt) => {
  const same = rt.bind('same_i32', [c.pointer], c.pointer);
  assert.deepEqual(
    [null, 8, 2 ** 32 - 1, -1].map((p) => same(p)),
    [0, 8, 2 ** 32 - 1, 2 ** 32 - 1],
  );
  rt.scope((arena) => {
    const segment = arena.allocate(8);
    assert.equal(same(segment.asSlice(3).asReadOnly()), segment.address + 3);
    assert.equal(same(segment.record(c.struct({ x: c.i32 }))), segment.address);
  });
  for (const bad of [2 ** 32, 0.5, undefined, '8', new Uint8Array(1)]) {
    throwsCode('argument', () => same(bad), /parameter 0 of same_i32/);
  }
  throwsCode('argument', () => same(Segment.of(new Uint8Array(1))), /heap segment.*c\.in/);
});

testCalls('an array for a raw pointer is told what it lacks', (rt) => {
  const same = rt.bind('same_i32', [c.pointer], c.pointer);
  throwsCode('argument', () => same(new Int32Array(1)), /a note or c.in gives its size/);
});

testCalls('a closed segment, or one of another runtime, is no pointer', async (rt) => {
  const same = rt.bind('same_i32', [c.pointer], c.pointer);
  throwsCode(
    'closed',
    () => same(rt.scope((arena) => arena.allocate(1))),
    /parameter 0 of same_i32/,
  );
  const other = await load();
  other.scope((arena) => {
    throwsCode('argument', () => same(arena.allocate(1)), /another runtime/);
    const callback = arena.callback([], c.void, () => {});
    throwsCode('argument', () => same(callback), /another runtime/);
  });
});

testCalls('a function that returns a promise is unsupported', (rt) => {
  for (const result of [c.i32, c.void, c.string, c.status]) {
    throwsCode(
      'unsupported',
      rt.bind(async function later() {}, [], result),
      /of later.*promise/,
    );
  }
});

testCalls('a wrapper whose result is not of the declared type is refused', (rt) => {
  throwsCode(
    'unsupported',
    rt.bind(() => 1, [], c.i64),
    /bigint.*WASM_BIGINT/,
  );
  throwsCode(
    'unsupported',
    rt.bind(() => {}, [], c.i32),
    /result of the function/,
  );
  assert.equal(rt.bind(() => true, [], c.bool)(), true);
});

testCalls('a status result throws its code, with or without the core', (rt) => {
  const check = rt.bind('same_i32', [c.i32], c.status);
  assert.equal(check(0), undefined);
  throwsCode('bounds', () => check(1), /same_i32/);
  throwsCode('corrupt', () => check(16));
  throwsCode('argument', () => check(99), /status 99/);
});

testCalls('a call of sixty parameters checks each in order, and passes them all', (rt) => {
  const values = Array.from({ length: 60 }, (_, i) => i + 1);
  const weigh = (...raws) => raws.reduce((sum, raw, i) => sum + raw * i, 0);
  const bound = rt.bind(weigh, Array(60).fill(c.u8), c.i32);
  assert.equal(bound(...values), weigh(...values));
  for (let wrong = 0; wrong < 60; wrong++) {
    const given = values.map((value, i) => (i < wrong ? value : -1));
    throwsCode('argument', () => bound(...given), new RegExp(`parameter ${wrong} of`));
  }
});
