import { Segment } from 'memseg';
import { assert, rejectsCode, testEach, throwsCode, throwsSame } from '../support/index.js';
import { grow, ramp, types } from '../support/values.js';

const fresh = { fixture: 'basic', fresh: true };

testEach('a segment reads what C wrote after growing memory for itself', fresh, (rt) =>
  rt.scope((arena) => {
    const segment = arena.allocate(256);
    assert.equal(segment.getU8(255), 0);
    const { buffer } = rt.exports.memory;
    assert.equal(rt.exports.count_up_after_scratch(segment.address, 256, 64 << 20), 0);
    assert.equal(buffer.byteLength, 0);
    assert.equal(segment.getU8(255), 255);
    assert.deepEqual(segment.copyOut(), ramp(256));
  }),
);

testEach('every operation works as the first after a growth', (rt) => {
  for (const shared of [false, true]) {
    const arena = rt.arena({ shared });
    const segment = arena.allocate(32);
    const other = arena.copyIn(ramp(32));
    const afterGrowth = (operation) => {
      operation();
      grow(rt);
      return operation();
    };
    for (const { name, most } of types) {
      afterGrowth(() => segment.fill(0)[`set${name}`](8, most));
      assert.equal(
        afterGrowth(() => segment[`get${name}`](8)),
        most,
      );
    }
    assert.equal(afterGrowth(() => segment.fill(3)).getU8(31), 3);
    assert.equal(afterGrowth(() => segment.copyFrom(ramp(32, 1))).getU8(31), 32);
    assert.equal(afterGrowth(() => segment.copyFrom(other)).getU8(31), 31);
    assert.equal(
      afterGrowth(() => segment.mismatch(other)),
      -1,
    );
    assert.deepEqual(
      afterGrowth(() => segment.copyOut()),
      ramp(32),
    );
    assert.equal(
      afterGrowth(() => segment.borrow(Uint8Array, (view) => view[31])),
      31,
    );
    assert.equal(afterGrowth(() => arena.allocate(8)).getU64(0), 0n);
    assert.equal(afterGrowth(() => rt.stats()).liveBytes, 80);
    grow(rt);
    arena.close();
  }
});

testEach('a write that is the first access after a growth is not dropped', (rt) =>
  rt.scope((arena) => {
    for (const { name, least, most } of types) {
      const segment = arena.allocate(8);
      segment[`set${name}`](0, least);
      grow(rt);
      segment[`set${name}`](0, most);
      assert.equal(segment[`get${name}`](0), most);
    }
  }),
);

testEach("a view of the module's own memory survives the growth of copying it in", fresh, (rt) =>
  rt.scope((arena) => {
    const size = 4 << 20;
    const original = arena.allocate(size).fill(6);
    for (const wrap of [(view) => view, (view) => Segment.of(view), (view) => arena.lend(view)]) {
      const view = new Uint8Array(rt.exports.memory.buffer, original.address, size);
      assert.equal(arena.copyIn(wrap(view)).mismatch(original), -1);
      assert.equal(view.length, 0, 'the copy did not grow memory');
    }
  }),
);

testEach('a direct borrow that a growth detached ends with detached', (rt) => {
  const arena = rt.arena({ name: 'frame' });
  const segment = arena.allocate(8);
  for (const mode of ['read', 'write', 'readwrite']) {
    const borrow = () => segment.borrow(Uint8Array, () => grow(rt), { mode, copy: false });
    throwsCode('detached', borrow, /"frame".*copy: true/);
  }
  arena.close();
});

testEach('a growth while a borrow awaits rejects its promise', async (rt) => {
  const arena = rt.arena();
  const waiting = arena.allocate(8).borrow(Uint8Array, async () => {}, { copy: false });
  grow(rt);
  await rejectsCode('detached', waiting);
  arena.close();
});

testEach("the borrower's own exception wins over detached", (rt) => {
  const arena = rt.arena();
  const use = () => {
    grow(rt);
    throw 'mine';
  };
  const borrow = () => arena.allocate(8).borrow(Uint8Array, use, { copy: false });
  throwsSame('mine', borrow);
  arena.close();
});

testEach('a borrow by copy is immune to growth', (rt) =>
  rt.scope((arena) => {
    const segment = arena.copyIn(ramp(4));
    const use = (view) => {
      grow(rt);
      view[0] = view[3];
    };
    segment.borrow(Uint8Array, use, { copy: true });
    assert.deepEqual([...segment.copyOut()], [3, 1, 2, 3]);
  }),
);

testEach('every operation works above 2 GiB', fresh, (rt) =>
  rt.scope((arena) => {
    // Taken and never touched, so that the test needs address space and not memory.
    rt.exports.malloc(2 ** 30);
    rt.exports.malloc(2 ** 30 - 2 ** 20);
    const pointer = rt.exports.greeting_at_end_of(2 ** 21);
    assert.ok(pointer < 0);
    const greeting = arena.wrap(pointer, 3);
    assert.deepEqual([greeting.address, greeting.getString(0)], [pointer + 2 ** 32, 'hi']);

    const high = arena.allocate(1 << 20, 4096);
    assert.ok(high.address > 2 ** 31 && high.maxAlignment >= 4096);
    for (const { name, most } of types) {
      for (const offset of [8, 8, 3]) {
        high[`set${name}`](offset, most);
        assert.equal(high[`get${name}`](offset), most);
      }
    }
    const part = high.asSlice(64, 64, 64).copyFrom(ramp(64));
    high.asSlice(128, 64).fill(1).copyFrom(part);
    assert.equal(high.asSlice(128, 64).mismatch(part), -1);
    for (const copy of [false, true]) part.borrow(Uint8Array, (view) => view[0]++, { copy });
    assert.equal(rt.exports.sum_bytes(part.address, 64), 2018);
    assert.deepEqual(arena.copyIn(high).asSlice(128, 64).copyOut(), ramp(64));
    const text = 'é'.repeat(200_000);
    assert.equal(arena.allocateString(text).getString(0), text);
  }),
);
