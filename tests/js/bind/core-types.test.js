import { Arena, c, load, Segment, SegmentError, statusOf } from 'memseg';
import { stackOf, testCalls } from '../support/calls.js';
import { assert, detach, throwsCode } from '../support/index.js';

const handles = { fixture: 'handles', core: true };
const lending = { ...handles };
const bindTotal = (rt) => rt.bind('total', [c.segment, c.outValue(c.u32)], c.status);
const bindPut = (rt) => rt.bind('put', [c.segment, c.u32, c.u8], c.status);

testCalls('C reads and writes native and heap segments through one type', handles, (rt) => {
  rt.scope((arena) => {
    const part = () => Uint8Array.of(9, 1, 2, 9).subarray(1, 3);
    const inside = arena.copyIn(part());
    const own = new Uint8Array(rt.exports.memory.buffer, inside.address, 2);
    for (const bytes of [
      own,
      part(),
      Segment.of(part()),
      arena.lend(part()),
      arena.copyIn(part()),
    ]) {
      bindPut(rt)(bytes, 1, 5);
      assert.equal(bindTotal(rt)(bytes), 6);
      assert.equal(bytes instanceof Segment ? bytes.getU8(1) : (bytes[1] ?? inside.getU8(1)), 5);
      throwsCode('bounds', () => bindPut(rt)(bytes, 2, 5), /result of put/);
    }
  });
});

testCalls('a read-only segment is read-only in C', handles, (rt) => {
  rt.scope((arena) => {
    const native = arena.allocate(1);
    const own = Segment.of(new Uint8Array(rt.exports.memory.buffer, native.address, 1));
    for (const segment of [native, own, Segment.of(new Uint8Array(1))]) {
      throwsCode('readonly', () => bindPut(rt)(segment.asReadOnly(), 0, 1));
    }
  });
});

testCalls('two views of one buffer overlap correctly in C', lending, (rt) => {
  const array = Uint8Array.from({ length: 5000 }, (_, i) => i);
  const expected = array.slice().copyWithin(1, 0);
  rt.bind('shift', [c.segment, c.segment], c.status)(array.subarray(1), array.subarray(0, -1));
  assert.deepEqual(array, expected);
});

testCalls(
  'a heap segment lent for a call is closed after it, unless an arena lent it',
  handles,
  (rt) => {
    const keep = rt.bind('keep', [c.segment], c.void);
    const putKept = rt.bind('put_kept', [c.u8], c.status);
    const array = new Uint8Array(1);
    keep(array);
    throwsCode('closed', () => putKept(1));
    rt.scope((arena) => {
      keep(arena.lend(array));
      putKept(2);
    });
    throwsCode('closed', () => putKept(3));
    assert.deepEqual([array[0], rt.stats().openArenas], [2, 0]);
  },
);

testCalls("JavaScript hands C an arena, gets a segment back, and sees C's close", handles, (rt) => {
  const make = rt.bind('make', [c.arena, c.u32, c.outValue(c.segment)], c.status);
  const arena = rt.arena({ budget: 10 });
  const segment = make(arena, 3);
  assert.deepEqual([...segment.copyOut(), arena.liveBytes], [7, 7, 7, 3]);
  throwsCode('memory', () => make(arena, 8), /make/);
  assert.equal(rt.bind('arena_same', [c.arena], c.arena)(arena), arena);
  rt.bind('arena_close', [c.arena], c.status)(arena);
  throwsCode('closed', () => segment.getU8(0));
  throwsCode('closed', () => make(arena, 1), /parameter 0 of make/);
});

testCalls("C hands JavaScript an arena, and sees JavaScript's close", handles, (rt) => {
  const arena = rt.bind('arena_open', [c.outValue(c.arena)], c.status)();
  assert.ok(arena instanceof Arena && arena.name === 'from C');
  rt.bind('keep', [c.segment], c.void)(arena.allocate(1));
  arena.close();
  throwsCode('closed', () => rt.bind('put_kept', [c.u8], c.status)(1));
});

testCalls('a segment that C returns is a live view of the argument', handles, (rt) => {
  const tail = rt.bind('tail', [c.segment, c.u32], c.segment);
  const array = Uint8Array.of(1, 2, 3);
  const view = tail(array, 1);
  array[2] = 4;
  assert.deepEqual([...view.copyOut(), view.isReadOnly], [2, 4, true]);
  const native = rt.scope((arena) => {
    const result = tail(arena.copyIn(array), 2);
    assert.equal(result.getU8(0), 4);
    return result;
  });
  throwsCode('closed', () => native.getU8(0));
  assert.equal(tail(array, 9).isAlive, false);
});

testCalls('a bad segment or arena is refused, with its parameter', handles, async (rt) => {
  const close = rt.bind('arena_close', [c.arena], c.status);
  const other = (await load()).arena();
  const gone = new Uint8Array(1);
  detach(gone.buffer);
  for (const bad of [other, null, {}])
    throwsCode('argument', () => close(bad), /parameter 0 of arena_close/);
  for (const bad of [other.allocate(1), null, 4])
    throwsCode('argument', () => bindPut(rt)(bad, 0, 0), /parameter 0 of put/);
  throwsCode('detached', () => bindPut(rt)(gone, 0, 0), /parameter 0 of put/);
  throwsCode(
    'closed',
    () =>
      bindPut(rt)(
        rt.scope((arena) => arena.allocate(1)),
        0,
        0,
      ),
    /parameter 0 of put/,
  );
  other.close();
});

testCalls('a trap or a span fault releases the borrow that C held', handles, (rt) => {
  const failing = rt.bind('borrow_and_fail', [c.segment, c.u32, c.bool], c.status);
  const top = stackOf(rt);
  const arena = rt.arena();
  for (const segment of [arena.allocate(2), Segment.of(new Uint8Array(2))]) {
    assert.throws(() => failing(segment, 1, true), WebAssembly.RuntimeError);
    assert.equal(segment.getU8(1), 1);
    throwsCode('bounds', () => failing(segment, 2, false), /index 2/);
    failing(segment, 0, false);
  }
  arena.close();
  assert.deepEqual([stackOf(rt), rt.stats().openArenas], [top, 0]);
});

testCalls("a trap in a nested call leaves the outer call's borrow alone", handles, (rt) => {
  const failing = rt.bind('borrow_and_fail', [c.segment, c.u32, c.bool], c.status);
  rt.scope((arena) => {
    const [outer, inner] = [arena.allocate(1), arena.allocate(1)];
    const nested = arena.callback([], c.void, () => {
      assert.throws(() => failing(inner, 0, true), WebAssembly.RuntimeError);
    });
    rt.bind('borrow_around', [c.segment, c.pointer], c.status)(outer, nested);
    assert.equal(outer.getU8(0), 2);
  });
});

testCalls('a callback takes and gives handles, and its error is a status to C', handles, (rt) => {
  const visit = rt.bind('visit', [c.arena, c.segment, c.pointer], c.status);
  rt.scope((arena) => {
    const array = new Uint8Array(1);
    const run = (handler) =>
      visit(arena, array, arena.callback([c.arena, c.segment], c.status, handler));
    run((given, segment) => segment.setU8(0, given === arena ? 8 : 1));
    assert.equal(array[0], 8);
    throwsCode('bounds', () => run((_, segment) => segment.setU8(1, 0)), /offset 1/);
    assert.equal(rt.exports.last_answer(), 1);
    assert.throws(() => run(() => JSON.parse('')), SyntaxError);
    assert.equal(rt.exports.last_answer(), 5);
    throwsCode('argument', () => run(() => 1), /result of a callback/);
    for (const [status, answer] of [
      [7, 0x10007],
      [undefined, 5],
      [0.5, 5],
      [0x10007, 0x10007],
      [0x20000, 5],
    ]) {
      throwsCode('user', () =>
        run(() => {
          throw new SegmentError('user', 'mine', { status });
        }),
      );
      assert.equal(rt.exports.last_answer(), answer);
    }

    const produce = rt.bind('produce', [c.pointer, c.outValue(c.u32)], c.status);
    assert.equal(produce(arena.callback([], c.segment, () => arena.lend(array))), 8);
    throwsCode('argument', () => produce(arena.callback([], c.segment, () => Segment.of(array))));
    throwsCode('closed', () =>
      produce(arena.callback([], c.segment, () => rt.scope((it) => it.allocate(1)))),
    );
  });
});

testCalls("a status of the user's own keeps its number, from C and to C", {}, (rt) => {
  for (const status of [0, 5, 65535]) {
    const failing = rt.bind(() => 0x10000 + status, [], c.status);
    assert.throws(failing, (error) => error.code === 'user' && error.status === status);
    assert.throws(failing, (error) => statusOf(error) === 0x10000 + status);
  }
  throwsCode(
    'argument',
    rt.bind(() => 0x20000, [], c.status),
  );
});
