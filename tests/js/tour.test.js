// One walk through the library as a new user meets it, from an arena to a callback.
import { c, Segment } from 'memseg';
import { assert, testEach, throwsCode } from './support/index.js';

testEach('an arena, its segments, copies, a borrow, a string and a cleanup', (rt) => {
  const arena = rt.arena({ name: 'frame', budget: 1 << 20 });
  const data = arena.allocate(64, 8);
  assert.deepEqual([data.byteLength, data.address % 8], [64, 0]);
  data.setI32(4, 7);
  assert.equal(data.getI32(4), 7);
  data.asSlice(8, 16).fill(0xff);
  assert.deepEqual([data.getI64(8), data.asReadOnly().getU64(16)], [-1n, 2n ** 64n - 1n]);

  const floats = new Float32Array(16).fill(0.5);
  const heap = Segment.of(floats);
  data.copyFrom(heap);
  data.setF32(0, 2);
  data.copyTo(heap);
  assert.deepEqual([floats[0], floats[15]], [2, 0.5]);

  const pixels = arena.copyIn(Float32Array.of(1, 2));
  assert.deepEqual(pixels.copyOut(Float32Array), Float32Array.of(1, 2));
  assert.equal(
    pixels.borrow(Float32Array, (view) => view[0]),
    1,
  );
  assert.equal(arena.allocateString('é').getString(0), 'é');

  const pointer = rt.exports.malloc(16);
  let destroyed = false;
  assert.equal(arena.wrap(pointer, 16).byteLength, 16);
  arena.defer(() => {
    rt.exports.free(pointer);
    destroyed = true;
  });
  assert.equal(rt.stats().liveBytes, 64 + 8 + 3);
  arena.close();
  assert.ok(destroyed);
  throwsCode('closed', () => data.getI32(4));
});

testEach('a struct, a bound function and a callback', { fixture: 'basic' }, (rt) => {
  assert.equal(c.struct({ tag: c.u8, x: c.f64 }).byteLength, 16);

  const hash = rt.bind('hash', [c.out(c.u8), c.in(c.u8), c.lengthOf(1), c.string], c.i32);
  const digest = new Uint8Array(1);
  assert.equal(hash(digest, Uint8Array.of(1, 2, 3), 'salt'), 3);
  assert.equal(digest[0], 10);

  rt.scope((arena) => {
    const byValue = (a, b) => arena.wrap(a, 1).getU8(0) - arena.wrap(b, 1).getU8(0);
    const compare = arena.callback([c.pointer, c.pointer], c.i32, byValue, { onThrow: -1 });
    const bytes = Uint8Array.of(3, 1, 2);
    rt.bind('sort_bytes', [c.inout(c.u8), c.lengthOf(0), c.pointer], c.void)(bytes, compare);
    assert.deepEqual([...bytes], [1, 2, 3]);
  });
});
