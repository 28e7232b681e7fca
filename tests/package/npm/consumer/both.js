// A program that imports the library, beside a dependency that requires it.
import assert from 'node:assert/strict';
import * as imported from 'memseg';
import * as c from 'memseg/c';
import { openBindings } from 'memseg/generated/1';
import dependency from './requiring.cjs';

const { memseg: required, c: requiredC } = dependency;
assert.deepEqual(Object.keys(required).sort(), Object.keys(imported).sort());
assert.deepEqual(Object.keys(requiredC).sort(), Object.keys(c).sort());

// Runtimes, segments, layouts and errors cross in both directions.
for (const [one, other, types] of [
  [imported, required, requiredC],
  [required, imported, c],
]) {
  const rt = await one.load();
  const Point = types.struct({ x: types.i32, y: types.i32 });
  const addressOf = rt.bind((address) => address, [one.c.in(Point)], types.pointer);
  const kept = rt.scope((arena) => {
    const point = arena.copyIn(other.Segment.of(Int32Array.of(3, 4)));
    assert.deepEqual([point.get(Point), addressOf(point)], [{ x: 3, y: 4 }, point.address]);
    assert.equal(other.atomics.add(point, types.i32, 4, 1), 4);
    return point;
  });
  assert.throws(() => addressOf(kept), other.SegmentError);
  assert.equal(other.runtimeOf(await openBindings({ entries: [] }, rt)), rt);
}

// Both attach to one instance: each allocates apart, and can copy the other's segments.
const { exports } = await imported.load();
const runtimes = [imported, required].map((it) => it.attach(exports));
const [ours, theirs] = runtimes.map((rt) => rt.arena());
const [left, right] = [ours.allocate(8).fill(1), theirs.allocate(8).fill(2)];
exports.memory.grow(1);
assert.deepEqual([theirs.copyIn(left).getU8(7), ours.copyIn(right).getU8(7)], [1, 2]);
const take = runtimes[1].bind(() => {}, [c.inout(c.u8)], c.void);
assert.throws(() => take(left), { code: 'argument', message: /another runtime/ });
ours.close();
assert.throws(() => theirs.copyIn(left), { code: 'closed' });
assert.equal(right.getU8(0), 2);
theirs.close();

console.log('one library');
