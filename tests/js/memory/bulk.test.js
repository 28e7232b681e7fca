import { Segment } from 'memseg';
import { assert, test, testEach, throwsCode } from '../support/index.js';
import { testKinds, withKinds } from '../support/kinds.js';
import { notWhole, ramp } from '../support/values.js';

/** Either side of each size at which the library or an engine changes its method. */
const sizes = [0, 1, 7, 15, 16, 17, 63, 64, 65, 300];

testKinds('fill sets exactly the bytes of the segment', (make) => {
  for (const size of sizes) {
    const whole = make(size + 6);
    whole.asSlice(3, size).fill(255);
    assert.deepEqual(whole.copyOut(), new Uint8Array(size + 6).fill(255, 3, 3 + size));
  }
});

test('fill takes a byte and nothing else', () => {
  const segment = Segment.of(ramp(4));
  for (const bad of [...notWhole, 256, -1, undefined])
    throwsCode('argument', () => segment.fill(bad));
  assert.deepEqual(segment.copyOut(), ramp(4));
});

testEach('copies and comparisons work between any two kinds', (rt) =>
  withKinds(rt, (kinds) => {
    for (const [from, to] of kinds.flatMap((a) => kinds.map((b) => [a, b]))) {
      for (const size of [0, 5, 70]) {
        const label = `${size} bytes from ${from.kind} to ${to.kind}`;
        const source = from.make(size).copyFrom(ramp(size, 1));
        const target = to.make(2 * size + 2).copyFrom(source);
        source.copyTo(target, size + 1);
        const expected = Uint8Array.of(...ramp(size, 1), 0, ...ramp(size, 1), 0);
        assert.deepEqual(target.copyOut(), expected, label);
        assert.equal(source.mismatch(target.asSlice(size + 1, size)), -1, label);
        assert.equal(source.mismatch(target), size, label);
      }
    }
  }),
);

testKinds('an overlapping copy acts as if through a temporary', (make) => {
  for (const size of sizes) {
    for (const [from, to] of [
      [0, 3],
      [3, 0],
      [2, 2],
    ]) {
      const segment = make(size + 3).copyFrom(ramp(size + 3));
      segment.copyFrom(segment.asSlice(from, size), to);
      assert.deepEqual(segment.copyOut(), ramp(size + 3).copyWithin(to, from, from + size));
    }
  }
});

test('two wraps of one buffer overlap correctly', () => {
  const ways = [
    (to, from) => Segment.of(to).copyFrom(from),
    (to, from) => Segment.of(to).copyFrom(Segment.of(from)),
    (to, from) => Segment.of(from).copyTo(to),
  ];
  for (const copy of ways) {
    for (const Buffer of [ArrayBuffer, SharedArrayBuffer]) {
      const bytes = new Uint8Array(new Buffer(100));
      bytes.set(ramp(100));
      copy(bytes.subarray(1), bytes.subarray(0, 99));
      assert.deepEqual([...bytes], [0, ...ramp(99)]);
    }
  }
});

testKinds('a view is copied as bytes, whatever its elements', (make) => {
  const floats = Float32Array.of(1.5, -2);
  for (const source of [floats, floats.buffer, new DataView(floats.buffer)]) {
    const target = new Float32Array(4);
    make(8).copyFrom(source).copyTo(target.subarray(1), 4);
    assert.deepEqual([...target], [0, 0, 1.5, -2]);
  }
});

testKinds('a copy that does not fit, or has a bad argument, changes nothing', (make) => {
  const segment = make(8).fill(1);
  const array = new Uint8Array(8);
  throwsCode('bounds', () => segment.copyFrom(ramp(9)));
  throwsCode('bounds', () => segment.copyTo(array.subarray(1)));
  for (const [code, offset] of [
    ['bounds', 1],
    ['bounds', -1],
    ...notWhole.map((n) => ['argument', n]),
  ]) {
    throwsCode(code, () => segment.copyFrom(array, offset));
    throwsCode(code, () => segment.copyTo(array, offset));
  }
  for (const bad of [[1, 2], 'ab', undefined, null, 3]) {
    for (const method of ['copyFrom', 'copyTo', 'mismatch']) {
      throwsCode('argument', () => segment[method](bad));
    }
  }
  assert.deepEqual([segment.copyOut(), array], [new Uint8Array(8).fill(1), new Uint8Array(8)]);
});

testKinds('a read-only view refuses even a write of no bytes', (make) => {
  const view = make(0).asReadOnly();
  throwsCode('readonly', () => view.fill(0));
  throwsCode('readonly', () => view.copyFrom(ramp(0)));
  throwsCode('readonly', () => make(0).copyTo(view));
});

testEach('a closed segment refuses even an operation on no bytes, on either side', (rt) => {
  const closed = rt.scope((arena) => arena.allocate(0));
  const open = Segment.of(ramp(8));
  throwsCode('closed', () => closed.fill(0));
  throwsCode('closed', () => closed.copyOut());
  throwsCode('closed', () => closed.copyFrom(ramp(0)));
  throwsCode('closed', () => closed.copyTo(ramp(8)));
  throwsCode('closed', () => closed.mismatch(open));
  throwsCode('closed', () => open.copyFrom(closed));
  throwsCode('closed', () => open.mismatch(closed));
  throwsCode('closed', () => rt.scope((arena) => arena.copyIn(closed)));
});

testKinds('mismatch finds the first difference wherever it is', (make) => {
  const a = make(71).asSlice(1).copyFrom(ramp(70));
  const b = make(70).copyFrom(ramp(70));
  for (let offset = 69; offset >= 0; offset--) {
    b.setU8(offset, 255);
    assert.deepEqual([a.mismatch(b), b.mismatch(a)], [offset, offset]);
  }
});

testEach("copyIn takes a view's own bytes, and aligns them to 16", (rt) =>
  rt.scope((arena) => {
    arena.allocate(1, 1);
    const source = Float32Array.of(1, 2, 3, 4);
    const copy = arena.copyIn(source.subarray(2));
    source.fill(0);
    assert.deepEqual([copy.byteLength, copy.address % 16, copy.isNative], [8, 0, true]);
    assert.deepEqual(copy.copyOut(Float32Array), Float32Array.of(3, 4));
    assert.equal(arena.copyIn(copy.asReadOnly()).isReadOnly, false);
    throwsCode('argument', () => arena.copyIn([1, 2]));
    assert.equal(arena.liveBytes, 17);
  }),
);

testKinds('copyOut gives an array of its own, from any alignment', (make) => {
  const segment = make(9).asSlice(1).copyFrom(Float64Array.of(2.5));
  const array = segment.copyOut(Float64Array);
  segment.fill(0);
  assert.deepEqual([array[0], array.buffer.byteLength], [2.5, 8]);
  assert.ok(array.buffer instanceof ArrayBuffer);
  throwsCode('argument', () => segment.asSlice(1).copyOut(Float64Array), /multiple of 8/);
  for (const bad of [Array, DataView, 'f32', null])
    throwsCode('argument', () => segment.copyOut(bad));
});
