// Arguments that view the module's own memory, which a growth detaches.
import { c, Segment } from 'memseg';
import { testCalls, testWays, watchedRuntime } from '../support/calls.js';
import { assert, throwsCode } from '../support/index.js';

const viewOf = (rt, segment) =>
  new Uint8Array(rt.exports.memory.buffer, segment.address, segment.byteLength);

testCalls(
  'a borrowed view as an output starts zeroed, whatever came before',
  { fresh: true },
  (rt) => {
    const fill = rt.bind('fill', [c.out(c.u8), c.u32, c.u8, c.i32], c.i32);
    rt.scope((arena) => {
      for (const size of [4, 100_000, 4]) {
        const segment = arena.allocate(size).fill(9);
        segment.borrow(Uint8Array, (view) => fill(view, 1, 5, 0));
        assert.deepEqual([...segment.copyOut().slice(0, 4)], [5, 0, 0, 0]);
        rt.bind('length', [c.string], c.u32)('text');
      }
    });
  },
);

testCalls('a counted view keeps the elements that C did not count', (rt) => {
  const fill = rt.bind('fill', [c.out(c.u8, { counted: true }), c.u32, c.u8, c.i32], c.i32);
  rt.scope((arena) => {
    const segment = arena.allocate(4).fill(9);
    fill(viewOf(rt, segment), 3, 5, 1);
    assert.deepEqual([...segment.copyOut()], [5, 9, 9, 9]);
  });
});

testCalls('views that overlap act as their copies would', { debug: false }, (rt) => {
  const addOne = rt.bind('add_one', [c.out(c.u8), c.in(c.u8), c.lengthOf(1)], c.void);
  rt.scope((arena) => {
    const segment = arena.copyIn(Uint8Array.of(1, 5, 9, 0));
    addOne(viewOf(rt, segment.asSlice(1)), Segment.of(viewOf(rt, segment.asSlice(0, 3))));
    assert.deepEqual([...segment.copyOut()], [1, 2, 6, 10]);
  });
});

testWays('a size rule sees a view before any malloc can detach it', async (way) => {
  const { rt, heap, exports } = await watchedRuntime(way);
  const output = c.out(c.u8, { count: (_out, input) => input.length });
  const addOne = rt.bind('add_one', [output, c.in(c.u8), c.lengthOf(1)], c.void);
  rt.scope((arena) => {
    const input = arena.allocate(500_000);
    heap.before = () => exports.memory.grow(1) > 0;
    input.borrow(Uint8Array, (view) => {
      throwsCode('bounds', () => addOne(new Uint8Array(300_000), view), /500000 are needed/);
    });
  });
  assert.equal(exports.call_count(), 0);
});

testWays('a borrowed view is passed with no malloc, which could detach it', async (way) => {
  const { rt, heap } = await watchedRuntime(way);
  const sum = rt.bind('sum', [c.in(c.u8), c.lengthOf(0)], c.u32);
  rt.scope((arena) => {
    const segments = [4, 100_000].map((size) => arena.allocate(size).fill(1));
    heap.before = () => assert.fail('the call used malloc');
    assert.deepEqual(
      segments.map((segment) => segment.borrow(Uint8Array, (view) => sum(view))),
      [4, 100_000],
    );
  });
});

testCalls("a result's rule sees the length of a view although C grew memory", (rt) => {
  const growing = (address) => rt.exports.memory.grow(1) && address;
  const same = rt.bind(
    growing,
    [c.in(c.u8)],
    c.array(c.u8, (input) => input.length),
  );
  rt.scope((arena) => {
    assert.deepEqual(same(viewOf(rt, arena.copyIn(Uint8Array.of(1, 2)))), Uint8Array.of(1, 2));
  });
});

testCalls("a copy that is borrowed from a callback's segment is not written back late", (rt) => {
  rt.scope((arena) => {
    const target = arena.allocate(1);
    let borrow;
    const keep = arena.callback([c.inout(c.u8)], c.void, (segment) => {
      borrow = segment.borrow(Uint8Array, { copy: true });
    });
    rt.bind('apply_void', [c.pointer, c.pointer], c.void)(keep, target);
    borrow.view[0] = 7;
    throwsCode('closed', () => borrow.release(), /callback/);
    assert.equal(target.getU8(0), 0);
  });
});
