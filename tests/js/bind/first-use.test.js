import { c } from 'memseg';
import { testCalls } from '../support/calls.js';
import { assert } from '../support/index.js';

const fresh = { fresh: true };

testCalls("a callback may make the runtime's first call that needs scratch", fresh, (rt) => {
  const apply = rt.bind('apply', [c.pointer, c.i32], c.i32);
  const length = rt.bind('length', [c.string], c.u32);
  const sum = rt.bind('sum', [c.in(c.u8), c.lengthOf(0)], c.u32);
  const address = rt.bind('same_i32', [c.in(c.u8)], c.pointer);
  rt.scope((arena) => {
    const measure = arena.callback([c.i32], c.i32, (n) => n && length('four'));
    assert.deepEqual([apply(measure, 0), apply(measure, 1)], [0, 4]);
  });
  const before = rt.exports.call_count();
  assert.ok(address(new Uint8Array(1)) > rt.exports.__stack_pointer.value);
  assert.equal(sum(new Uint8Array(80_000).fill(1)), 80_000);
  assert.deepEqual([rt.exports.call_count(), rt.exports.last_answer()], [before + 1, 4]);
});
