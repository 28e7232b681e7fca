import { Segment } from 'memseg';
import { assert, detach, test, testEach, throwsCode } from '../support/index.js';
import { ramp, types } from '../support/values.js';

/** Every way to touch the bytes of a segment of 16. */
const uses = [
  (segment) => segment.getU8(15),
  (segment) => segment.getF64(8),
  (segment) => segment.setI32(12, 1),
  (segment) => segment.fill(1),
  (segment) => segment.copyFrom(ramp(16)),
  (segment) => segment.copyTo(ramp(16)),
  (segment) => segment.copyOut(),
  (segment) => segment.mismatch(ramp(16)),
  (segment) => segment.borrow(Uint8Array, () => {}),
  (segment) => segment.borrow(Uint8Array, () => {}, { copy: true, mode: 'write' }),
];

test("a heap segment is the view's own bytes, with no copy", () => {
  const buffer = new ArrayBuffer(32);
  const views = types.map(({ Type }) => new Type(buffer, 8, 16 / Type.BYTES_PER_ELEMENT));
  for (const [i, view] of [...views, new DataView(buffer, 8, 16)].entries()) {
    const segment = Segment.of(view).fill(i + 1);
    assert.deepEqual([segment.byteLength, segment.isNative], [16, false]);
    assert.deepEqual(new Uint8Array(buffer), new Uint8Array(32).fill(i + 1, 8, 24));
  }
});

test('only a buffer or a view can be wrapped', () => {
  for (const bad of [undefined, null, 8, 'abc', [1, 2], { byteLength: 8 }, () => {}]) {
    throwsCode('argument', () => Segment.of(bad));
  }
  for (const bad of [
    8,
    null,
    { align: 4 },
    { alignment: 3 },
    { alignment: 0 },
    { alignment: '4' },
  ]) {
    throwsCode('argument', () => Segment.of(ramp(8), bad));
  }
});

test('an empty buffer or view makes an empty segment', () => {
  const empty = new ArrayBuffer(0);
  for (const source of [
    empty,
    new Float32Array(0),
    new DataView(empty),
    new SharedArrayBuffer(0),
  ]) {
    const segment = Segment.of(source).fill(1);
    assert.equal(segment.copyOut().length, 0);
    throwsCode('bounds', () => segment.getU8(0));
  }
});

test("it accepts the alignment that the view's offset allows, up to 8", () => {
  const buffer = new ArrayBuffer(64);
  const at = (offset) => Segment.of(new Uint8Array(buffer, offset, 16));
  assert.deepEqual(
    [0, 1, 2, 4, 8, 32].map((n) => at(n).maxAlignment),
    [8, 1, 2, 4, 8, 8],
  );
  assert.equal(
    at(8).borrow(Float64Array, (view) => view.length),
    2,
  );
  throwsCode('alignment', () => at(4).borrow(Float64Array, () => {}));
  throwsCode('alignment', () => at(0).asSlice(0, 16, 16));
});

test('an option sets the alignment lower, and never higher', () => {
  const low = Segment.of(new ArrayBuffer(16), { alignment: 2 });
  assert.equal(low.maxAlignment, 2);
  throwsCode('alignment', () => low.borrow(Int32Array, () => {}));
  throwsCode('alignment', () => Segment.of(new ArrayBuffer(16), { alignment: 16 }));
  throwsCode('alignment', () => Segment.of(ramp(16).subarray(2), { alignment: 4 }));
});

test('every use of a segment whose buffer was transferred is detached', () => {
  for (const use of uses) {
    const buffer = new ArrayBuffer(16);
    const segment = Segment.of(buffer);
    use(segment);
    detach(buffer);
    throwsCode('detached', () => use(segment));
  }
});

test('every use of bytes that a resize took away is detached, and changes nothing', () => {
  for (const use of uses) {
    const buffer = new ArrayBuffer(16, { maxByteLength: 32 });
    const segment = Segment.of(buffer);
    use(segment);
    segment.fill(3);
    buffer.resize(12);
    throwsCode('detached', () => use(segment));
    assert.deepEqual(segment.asSlice(0, 12).copyOut(), new Uint8Array(12).fill(3));
  }
});

test('a segment keeps its size when its buffer grows', () => {
  const buffer = new ArrayBuffer(4, { maxByteLength: 32 });
  const segment = Segment.of(new Uint8Array(buffer)).fill(1);
  buffer.resize(8);
  throwsCode('bounds', () => segment.getU8(4));
  assert.deepEqual([...segment.copyOut()], [1, 1, 1, 1]);
  segment.fill(2);
  assert.deepEqual([...new Uint8Array(buffer)], [2, 2, 2, 2, 0, 0, 0, 0]);
});

testEach('a source or target that has lost its bytes is not taken for an empty one', (rt) => {
  const gone = new ArrayBuffer(16);
  const shrunk = new ArrayBuffer(16, { maxByteLength: 16 });
  const views = (buffer) => [Uint8Array, Float32Array, DataView].map((T) => new T(buffer, 8, 2));
  const lost = [gone, ...views(gone), ...views(shrunk)];
  detach(gone);
  shrunk.resize(4);
  rt.scope((arena) => {
    for (const source of lost) {
      throwsCode('detached', () => Segment.of(source));
      throwsCode('detached', () => arena.copyIn(source));
      throwsCode('detached', () => arena.lend(source));
      throwsCode('detached', () => arena.allocate(16).copyFrom(source));
      throwsCode('detached', () => arena.allocate(1).copyTo(source));
    }
  });
});

testEach("a lent buffer has its arena's lifetime, and outlives it", (rt) => {
  const bytes = ramp(16);
  const arena = rt.arena();
  const lent = arena.lend(bytes);
  lent.setU8(0, 9);
  assert.deepEqual([lent.isNative, lent.isAlive, arena.liveBytes], [false, true, 0]);
  assert.equal(arena.lend(Segment.of(bytes).asReadOnly()).isReadOnly, true);
  lent.borrow(Uint8Array, () => throwsCode('busy', () => arena.close()));
  arena.close();
  assert.equal(lent.isAlive, false);
  for (const use of uses) throwsCode('closed', () => use(lent));
  assert.equal(bytes[0], 9);
});

testEach('only heap memory is lent, and only by an open, confined arena', (rt) => {
  const ended = rt.scope((arena) => {
    throwsCode('argument', () => arena.lend(arena.allocate(8)));
    return arena;
  });
  throwsCode('closed', () => ended.lend(ramp(8)));
  throwsCode('unsupported', () => rt.scope((arena) => arena.lend(ramp(8)), { shared: true }));
});
