import { c, copyElements, prefixAllocator, Segment, slicingAllocator } from 'memseg';
import { assert, test, testEach, throwsCode } from '../support/index.js';

const heap = (size) => Segment.of(new ArrayBuffer(size));
const placeIn = (segment) => (view) => [view.offsetIn(segment), view.byteLength];

test('elements are slices, made on demand', () => {
  const segment = heap(12);
  const elements = segment.elements(c.i32);
  assert.deepEqual(Array.from(elements, placeIn(segment)), [
    [0, 4],
    [4, 4],
    [8, 4],
  ]);
  throwsCode('bounds', () => elements.get(3));
});

test('split covers the segment with whole elements, the longer parts first', () => {
  const segment = heap(20);
  assert.deepEqual(segment.split(c.i32, 3).map(placeIn(segment)), [
    [0, 8],
    [8, 8],
    [16, 4],
  ]);
  assert.deepEqual(segment.split(c.sequence(c.u8, 20), 2).map(placeIn(segment)), [
    [0, 20],
    [20, 0],
  ]);
  for (const parts of [0, -1, 1.5, '2', 2 ** 32])
    throwsCode('argument', () => segment.split(c.i32, parts));
  throwsCode('argument', () => segment.split(c.f64, 2));
});

test('the overlap is exact, for a segment strictly inside and for two wraps of one buffer', () => {
  const bytes = new Uint8Array(16);
  const whole = Segment.of(bytes);
  assert.deepEqual(placeIn(whole)(whole.overlap(Segment.of(bytes.subarray(4, 6)))), [4, 2]);
  assert.equal(whole.overlap(whole.asSlice(4, 0)), null);
  assert.equal(whole.overlap(heap(16)), null);
  throwsCode('argument', () => whole.overlap(bytes));
});

testEach('a view of linear memory overlaps the native segment that it shows', (rt) =>
  rt.scope((arena) => {
    const native = arena.allocate(8);
    const size = native.borrow(Uint8Array, (view) => native.overlap(Segment.of(view)).byteLength, {
      copy: false,
    });
    assert.equal(size, 8);
  }),
);

test('offsetIn refuses a view that is not wholly inside', () => {
  const whole = heap(16);
  const middle = whole.asSlice(4, 8);
  for (const view of [whole.asSlice(3, 2), whole.asSlice(11, 2), heap(1)])
    throwsCode('bounds', () => view.offsetIn(middle));
});

testEach('a swapping copy is right at every width, length and overlap', (rt) =>
  rt.scope((arena) => {
    const original = new Uint8Array(2048).map((_, i) => i * 7 + (i >> 8));
    for (const segment of [arena.allocate(2048), heap(2048)]) {
      for (const type of [c.u16, c.f32, c.i64]) {
        const little = type.withAlignment(1);
        const unit = type.byteLength;
        for (const count of [0, 1, 3, 67]) {
          for (const to of [600, 601, 599, 608, 0, 1400]) {
            const expected = original.slice();
            for (let at = 0; at < count * unit; at += unit) {
              expected.set(original.slice(600 + at, 600 + at + unit).reverse(), to + at);
            }
            segment.copyFrom(original);
            copyElements(segment, to, little.withOrder('be'), segment, 600, little, count);
            assert.equal(segment.mismatch(expected), -1);
          }
        }
      }
    }
  }),
);

test('copyElements takes only segments, and scalars of one size', () => {
  const segment = heap(16);
  const pair = c.sequence(c.u16, 2);
  throwsCode('argument', () => copyElements(segment, 0, pair, segment, 0, c.u32, 1));
  throwsCode('argument', () => copyElements(segment, 0, c.u32, segment, 0, pair, 1));
  throwsCode('argument', () => copyElements(segment, 0, c.u32, segment, 0, c.u32, 0.25));
  throwsCode('argument', () => copyElements(segment, 0, c.u8, new Uint8Array(4), 0, c.u8, 1));
  throwsCode('bounds', () => copyElements(segment, 0, c.u64, segment, 0, c.u64, 2 ** 52));
});

testEach('allocators hand out slices until they are exhausted or closed', (rt) => {
  const arena = rt.arena();
  const segment = arena.allocate(16);
  const slicing = slicingAllocator(segment);
  const prefix = prefixAllocator(segment);
  const slices = [
    slicing.take(1),
    slicing.take(2),
    slicing.take(4, 8),
    prefix.take(16),
    prefix.take(2),
  ];
  assert.deepEqual(slices.map(placeIn(segment)), [
    [0, 1],
    [1, 2],
    [8, 4],
    [0, 16],
    [0, 2],
  ]);
  throwsCode('exhausted', () => slicing.take(5));
  assert.equal(slicing.take(4).offsetIn(segment), 12);
  arena.close();
  throwsCode('closed', () => prefix.take(1));
  throwsCode('closed', () => slicingAllocator(segment));
});
