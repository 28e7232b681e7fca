import { c, Segment } from 'memseg';
import { assert, test, testEach } from '../support/index.js';

testEach('segments are equal if they cover the same bytes', (rt) => {
  const buffer = new ArrayBuffer(8);
  const whole = Segment.of(buffer);
  assert.ok(whole.asSlice(4).equals(Segment.of(new Uint8Array(buffer, 4)).asReadOnly()));
  for (const other of [whole.asSlice(0, 4), Segment.of(new ArrayBuffer(8)), buffer, null]) {
    assert.equal(whole.equals(other), false);
  }
  rt.scope((arena) => {
    const native = arena.allocate(8);
    assert.deepEqual(
      [native.equals(arena.wrap(native.address, 8)), native.equals(arena.allocate(8))],
      [true, false],
    );
  });
});

test('layouts are equal if nothing about them differs', () => {
  const list = (type) => {
    const Node = c.struct({ value: type, next: c.pointer.to(() => Node) });
    return Node;
  };
  const makers = [
    () => c.u32,
    () => c.i32,
    () => c.u32.withOrder('be'),
    () => c.u32.withAlignment(1),
    () => c.pointer,
    () => c.pointer.to(c.u8),
    () => c.pointer.to(c.i8),
    () => c.sequence(c.u8, 4),
    () => c.sequence(c.i8, 4),
    () => c.chars(4),
    () => c.padding(4),
    () => c.enum({ a: 1 }),
    () => c.enum({ a: 2 }),
    () => c.struct({ a: c.u32 }),
    () => c.struct({ b: c.u32 }),
    () => c.union({ a: c.u32 }),
    () => c.struct({ a: c.bits(c.u32, 3) }),
    () => c.struct({ a: c.bits(c.u32, 4) }),
    () => c.struct({ a: c.string }),
    () => c.struct({ a: c.in(c.u8) }),
    () => list(c.u32),
    () => list(c.f32),
  ];
  for (const [i, make] of makers.entries()) {
    for (const [j, other] of makers.entries())
      assert.equal(make().equals(other()), i === j, `${i}, ${j}`);
  }
  assert.equal(c.u32.equals('u32'), false);
});

test('layouts that unfold into vast ones are compared at once', () => {
  const vast = () => {
    let layout = c.struct({});
    for (let i = 0; i < 60; i++) layout = c.struct({ a: layout, b: layout });
    return layout;
  };
  assert.ok(vast().equals(vast()));
});
