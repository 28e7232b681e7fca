import { Segment } from 'memseg';
import { assert, test, testEach, throwsCode } from '../support/index.js';
import { testKinds } from '../support/kinds.js';
import { notWhole, ramp, types } from '../support/values.js';

// A first access warms the fast path, so each check below is made on a segment that has had one.
function warm(segment) {
  for (const { name } of types) segment[`get${name}`](0);
  return segment;
}

testKinds('each type holds its extremes at any offset, and touches only its own bytes', (make) => {
  const segment = make(24);
  for (const { name, Type, least, most } of types) {
    for (const value of [least, most]) {
      for (let offset = 0; offset <= 24 - Type.BYTES_PER_ELEMENT; offset++) {
        const expected = new Uint8Array(24).fill(0x5a);
        expected.set(new Uint8Array(Type.of(value).buffer), offset);
        segment.fill(0x5a)[`set${name}`](offset, value);
        assert.equal(segment[`get${name}`](offset), value);
        assert.deepEqual(segment.copyOut(), expected);
      }
    }
  }
});

testKinds('values are little-endian', (make) => {
  const segment = make(8).copyFrom(ramp(8, 1));
  assert.equal(segment.getU16(0), 0x0201);
  assert.equal(segment.getU32(1), 0x05040302);
  assert.equal(segment.getU64(0), 0x0807060504030201n);
});

testKinds('an index counts elements', (make) => {
  for (const { name, Type, most } of types) {
    const segment = make(3 * Type.BYTES_PER_ELEMENT);
    segment[`set${name}At`](2, most);
    assert.equal(segment[`get${name}At`](2), most);
    assert.equal(segment.copyOut(Type)[2], most);
    for (const index of [3, -1, 2 ** 29, 2 ** 32, 2 ** 53]) {
      throwsCode('bounds', () => segment[`get${name}At`](index));
      throwsCode('bounds', () => segment[`set${name}At`](index, most));
    }
  }
});

testKinds('an access that is not wholly inside is refused, and writes nothing', (make) => {
  const whole = make(32);
  const segment = warm(whole.asSlice(8, 16));
  for (const { name, Type, most } of types) {
    for (const offset of [17 - Type.BYTES_PER_ELEMENT, 16, -1, -8, 2 ** 31, 2 ** 32, 2 ** 32 + 8]) {
      throwsCode('bounds', () => segment[`get${name}`](offset));
      throwsCode('bounds', () => segment[`set${name}`](offset, most));
    }
  }
  assert.deepEqual(whole.copyOut(), new Uint8Array(32));
});

test('an offset or an index is never coerced', () => {
  const segment = warm(Segment.of(new ArrayBuffer(128)));
  for (const { name, most } of types) {
    for (const bad of [...notWhole, 0.5, undefined]) {
      for (const suffix of ['', 'At']) {
        throwsCode('argument', () => segment[`get${name}${suffix}`](bad));
        throwsCode('argument', () => segment[`set${name}${suffix}`](bad, most));
      }
    }
  }
});

testKinds('a value that does not fit its type is refused, and writes nothing', (make) => {
  const segment = warm(make(8).fill(1));
  for (const { name, least, most } of types) {
    const one = typeof most === 'bigint' ? 1n : 1;
    const bad = ['1', null, undefined, true, {}, one === 1 ? 1n : 1];
    if (!name.startsWith('F')) bad.push(least - one, most + one, 1.5, Number.NaN);
    for (const value of bad) throwsCode('argument', () => segment[`set${name}`](0, value));
  }
  assert.deepEqual(segment.copyOut(), new Uint8Array(8).fill(1));
});

test('floats keep NaN and negative zero, and f32 rounds', () => {
  const segment = Segment.of(new ArrayBuffer(16));
  for (const value of [Number.NaN, -0, 0.1]) {
    segment.setF64(1, value);
    assert.equal(segment.getF64(1), value);
    segment.setF32(0, value);
    assert.equal(segment.getF32(0), Math.fround(value));
  }
});

testKinds('a read-only view reads, and refuses every write', (make) => {
  const segment = make(8);
  const view = warm(segment.asReadOnly());
  for (const { name, most } of types) throwsCode('readonly', () => view[`set${name}`](0, most));
  segment.setU8(0, 9);
  assert.equal(view.getU64(0), 9n);
});

testEach('every accessor is closed with its arena', (rt) => {
  for (const shared of [false, true]) {
    const segment = rt.scope((arena) => warm(arena.allocate(8)), { shared });
    for (const { name, most } of types) {
      throwsCode('closed', () => segment[`get${name}`](0));
      throwsCode('closed', () => segment[`set${name}`](0, most));
    }
  }
});

testEach("a message gives the numbers and the arena's name", (rt) => {
  const message = 'bounds: 4 bytes at offset 62 do not fit a 64-byte segment of arena "frame"';
  const read = (arena) => arena.allocate(64).getI32(62);
  assert.equal(throwsCode('bounds', () => rt.scope(read, { name: 'frame' })).message, message);
});
