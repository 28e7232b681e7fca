import { Segment } from 'memseg';
import {
  assert,
  detach,
  rejectsCode,
  test,
  testEach,
  throwsCode,
  throwsSame,
} from '../support/index.js';
import { testKinds } from '../support/kinds.js';
import { ramp, types } from '../support/values.js';

/** Runs `body` direct and by copy, over every kind of segment. */
const testBorrows = (name, body) =>
  testKinds(name, (make) => {
    body(make, false);
    body(make, true);
  });

testBorrows('a borrow reads and writes as each type of array', (make, copy) => {
  for (const { name, Type, least, most } of types) {
    const segment = make(2 * Type.BYTES_PER_ELEMENT);
    segment[`set${name}At`](0, least);
    const use = (view, borrow) => {
      assert.deepEqual([view.constructor, view.length, borrow.isCopy], [Type, 2, copy]);
      view[1] = most;
      return view[0];
    };
    assert.equal(segment.borrow(Type, use, { copy }), least);
    assert.deepEqual(segment.copyOut(Type), Type.of(least, most));
  }
});

testBorrows('a release writes back its own region and nothing else', (make, copy) => {
  const segment = make(6);
  const left = segment.asSlice(1, 2).borrow(Uint8Array, { copy });
  const right = segment.asSlice(3, 2).borrow(Uint8Array, { copy });
  left.view.fill(1);
  right.view.fill(2);
  segment.setU8(5, 3);
  right.release();
  left.release();
  assert.deepEqual([...segment.copyOut()], [0, 1, 1, 2, 2, 3]);
});

testBorrows(
  'a byte left unwritten keeps its value, or in a copy for writing is zero',
  (make, copy) => {
    const after = (mode) => {
      const segment = make(2).fill(7);
      segment.borrow(Uint8Array, (view) => view.fill(1, 1), { mode, copy });
      return [...segment.copyOut()];
    };
    assert.deepEqual(after('readwrite'), [7, 1]);
    assert.deepEqual(after('write'), [copy ? 0 : 7, 1]);
  },
);

testBorrows('a read-only segment is borrowed for reading, and for nothing else', (make, copy) => {
  const segment = make(2).fill(7).asReadOnly();
  assert.equal(
    segment.borrow(Uint8Array, (view) => view[1], { copy }),
    7,
  );
  for (const mode of ['write', 'readwrite']) {
    throwsCode('readonly', () => segment.borrow(Uint8Array, assert.fail, { mode, copy }));
  }
});

testKinds('a copy for reading is never written back', (make) => {
  const segment = make(2);
  segment.borrow(Uint8Array, () => segment.fill(5), { mode: 'read', copy: true });
  assert.equal(segment.getU8(0), 5);
});

testBorrows('a throw ends the borrow, and what was written stays', (make, copy) => {
  const segment = make(1);
  let kept;
  const use = (view, borrow) => {
    kept = borrow;
    view[0] = 9;
    throw 'mine';
  };
  throwsSame('mine', () => segment.borrow(Uint8Array, use, { copy }));
  assert.equal(segment.getU8(0), 9);
  throwsCode('closed', () => kept.release());
});

testBorrows(
  'a second release is closed, a second disposal harmless, and neither writes',
  (make, copy) => {
    const segment = make(1);
    const borrow = segment.borrow(Uint8Array, { copy });
    borrow.view[0] = 1;
    borrow[Symbol.dispose]();
    assert.equal(segment.getU8(0), 1);
    segment.setU8(0, 2);
    borrow[Symbol.dispose]();
    throwsCode('closed', () => borrow.release());
    assert.equal(segment.getU8(0), 2);
  },
);

testBorrows('an empty segment can be borrowed', (make, copy) => {
  assert.equal(
    make(0).borrow(Float64Array, (view) => view.length, { copy }),
    0,
  );
});

testBorrows('alignment and size are checked, whether or not it is a copy', (make, copy) => {
  throwsCode('alignment', () => make(16).asSlice(2, 8).borrow(Float32Array, assert.fail, { copy }));
  throwsCode('argument', () => make(6).borrow(Float32Array, assert.fail, { copy }));
});

testEach('a borrow with a bad argument holds nothing', (rt) => {
  const arena = rt.arena();
  const segment = arena.allocate(8);
  for (const Type of [undefined, Array, DataView, 'u8', () => {}]) {
    throwsCode('argument', () => segment.borrow(Type, assert.fail));
  }
  for (const options of [null, 'read', { mode: 'rw' }, { copy: 1 }, { cpy: true }]) {
    throwsCode('argument', () => segment.borrow(Uint8Array, assert.fail, options));
    throwsCode('argument', () => segment.borrow(Uint8Array, options));
  }
  throwsCode('argument', () => segment.borrow(Uint8Array, undefined, { copy: true }));
  arena.close();
});

testEach('by default a borrow is the memory itself', { debug: false }, (rt) => {
  const array = ramp(4);
  assert.equal(
    Segment.of(array).borrow(Uint8Array, (view) => view.buffer),
    array.buffer,
  );
  const buffer = rt.scope((arena) => arena.allocate(4).borrow(Uint8Array, (view) => view.buffer));
  assert.equal(buffer, rt.exports.memory.buffer);
});

testEach('a borrow lasts until its promise settles', async (rt) => {
  for (const copy of [false, true]) {
    const arena = rt.arena();
    const segment = arena.allocate(1);
    const write = async (view) => {
      await null;
      view[0] = 3;
      return 'done';
    };
    const writing = segment.borrow(Uint8Array, write, { copy });
    throwsCode('busy', () => arena.close());
    assert.deepEqual([await writing, segment.getU8(0)], ['done', 3]);
    await rejectsCode(
      'bounds',
      segment.borrow(Uint8Array, async () => segment.getU8(1), { copy }),
    );
    arena.close();
  }
});

test('writes to a buffer that went away during the borrow are not lost in silence', () => {
  for (const copy of [false, true]) {
    for (const lose of [detach, (buffer) => buffer.resize(4)]) {
      const buffer = new ArrayBuffer(8, { maxByteLength: 8 });
      throwsCode('detached', () =>
        Segment.of(buffer).borrow(Uint8Array, () => lose(buffer), { copy }),
      );
    }
  }
});

testEach('a copy that is transferred is detached, unless it was only for reading', (rt) => {
  const arena = rt.arena();
  const segment = arena.copyIn(ramp(4));
  const transfer = (view) => new Uint8Array(detach(view.buffer));
  throwsCode('detached', () => segment.borrow(Uint8Array, transfer, { copy: true }));
  assert.deepEqual(segment.borrow(Uint8Array, transfer, { copy: true, mode: 'read' }), ramp(4));
  arena.close();
});
