// Buffers and allocations that pass what 32 bits can count. Their pages are never touched.
import { c, Segment } from 'memseg';
import { assert, testEach, throwsCode } from '../support/index.js';

const GiB = 2 ** 30;
const handles = { fixture: 'handles', core: true, debug: false };
const buffer = new ArrayBuffer(7 * GiB);

/** A view whose bytes count up from 1. */
function viewAt(start, size) {
  const view = new Uint8Array(buffer, start, size);
  view.set(Array.from({ length: size }, (_, i) => i + 1));
  return view;
}

testEach('C is lent a view that lies anywhere in a buffer of 7 GiB', handles, (rt) => {
  const put = rt.bind('put', [c.segment, c.u32, c.u8], c.status);
  const total = rt.bind('total', [c.segment, c.outValue(c.u32)], c.status);
  const tail = rt.bind('tail', [c.segment, c.u32], c.segment);
  for (const start of [0, 4 * GiB - 2, 4.5 * GiB + 1, 7 * GiB - 4]) {
    const view = viewAt(start, 4);
    put(view, 3, 40);
    assert.deepEqual([view[3], total(view), total(tail(view, 2))], [40, 46, 43]);
    throwsCode('bounds', () => put(view, 4, 0));
    rt.scope((arena) => assert.equal(total(tail(arena.lend(view), 1)), 45));
  }
  throwsCode('unsupported', () => total(buffer), /within 4 GiB/);
  assert.equal(rt.stats().openArenas, 0);
});

testEach('views of such a buffer are copied rightly, far apart or overlapping', handles, (rt) => {
  const shift = rt.bind('shift', [c.segment, c.segment], c.status);
  const far = new Uint8Array(buffer, 6.5 * GiB, 3);
  shift(far, viewAt(0, 3));
  assert.deepEqual([...far], [1, 2, 3]);
  for (const start of [4 * GiB - 2500, 6 * GiB - 1]) {
    const view = viewAt(start, 5000);
    const expected = view.slice().copyWithin(1, 0);
    shift(view.subarray(1), view.subarray(0, -1));
    assert.deepEqual(view, expected);
  }
  rt.scope((arena) => {
    const whole = arena.lend(buffer);
    const part = (start) => whole.asSlice(start, 8);
    shift(part(0), part(4 * GiB - 10));
    throwsCode('unsupported', () => shift(part(0), part(4 * GiB - 4)), /overlap/);
  });
});

testEach(
  'an engine that cannot view all of such a buffer does not call it detached',
  handles,
  () => {
    const segment = Segment.of(viewAt(5 * GiB, 1));
    if (Number.parseInt(process.versions.node, 10) >= 22) assert.equal(segment.getU8(0), 1);
    else throwsCode('unsupported', () => segment.getU8(0), /too large/);
  },
);

testEach('an allocation of 2.5 GiB is told the limit', { debug: false }, (rt) =>
  rt.scope((arena) => throwsCode('memory', () => arena.allocateUnzeroed(2.5 * GiB), /2 GiB/)),
);
