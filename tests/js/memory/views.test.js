import { Arena, Runtime, Segment } from 'memseg';
import { assert, test, testEach, throwsCode } from '../support/index.js';
import { testKinds } from '../support/kinds.js';
import { notWhole, ramp } from '../support/values.js';

testKinds('a slice shares the bytes of its part', (make) => {
  const whole = make(8);
  const part = whole.asSlice(2, 4);
  part.fill(7).asSlice(3).fill(9);
  assert.deepEqual([...whole.copyOut()], [0, 0, 7, 7, 7, 9, 0, 0]);
  assert.equal(part.byteLength, 4);
  assert.equal(part.address, whole.address + 2);
  assert.equal(part.isNative, whole.isNative);
});

testKinds('a slice may be empty, even at the end, but never reaches outside', (make) => {
  const segment = make(32).asSlice(8, 8);
  assert.equal(segment.asSlice(8).byteLength, 0);
  assert.equal(segment.asSlice(8, 0).byteLength, 0);
  const outside = [[9], [9, 0], [0, 9], [8, 1], [-1], [-1, 1], [2 ** 32, 1], [4, 2 ** 32 - 2]];
  for (const range of outside) throwsCode('bounds', () => segment.asSlice(...range));
});

test("a slice's offset and size are never coerced", () => {
  const segment = Segment.of(ramp(16));
  for (const bad of notWhole) {
    throwsCode('argument', () => segment.asSlice(bad, 1));
    throwsCode('argument', () => segment.asSlice(0, bad));
  }
  throwsCode('argument', () => segment.asSlice(4, -1));
  throwsCode('argument', () => segment.asSlice());
});

testKinds('a slice can demand an alignment', (make) => {
  const segment = make(32);
  assert.equal(segment.asSlice(8, 8, 8).maxAlignment % 8, 0);
  assert.equal(segment.asSlice(2).maxAlignment, 2);
  throwsCode('alignment', () => segment.asSlice(4, 8, 8));
  throwsCode('argument', () => segment.asSlice(0, 8, 3));
});

testKinds('views of a read-only view are read-only', (make) => {
  const segment = make(8);
  const view = segment.asReadOnly().asSlice(4);
  assert.deepEqual([segment.isReadOnly, view.isReadOnly], [false, true]);
  throwsCode('readonly', () => view.setU8(0, 1));
});

testEach('views and properties work after a close, and keep the lifetime', (rt) => {
  const segment = rt.scope((arena) => arena.allocate(16, 16));
  const view = segment.asSlice(4, 8).asReadOnly();
  assert.deepEqual(
    [view.byteLength, view.address - segment.address, view.isNative, view.maxAlignment],
    [8, 4, true, 4],
  );
  assert.equal(view.isAlive, false);
  throwsCode('closed', () => view.getU8(0));
});

testKinds('every kind of segment is the one class', (make) => {
  assert.equal(Object.getPrototypeOf(make(1)), Segment.prototype);
  assert.equal(make(1).isAlive, true);
});

test('the constructors say what to call instead', () => {
  throwsCode('argument', () => new Segment(new ArrayBuffer(8)), /Segment\.of/);
  throwsCode('argument', () => new Arena(), /\.arena/);
  throwsCode('argument', () => new Runtime(), /load/);
});
