// Node 20's optimising compiler gives a detached typed array its old length, at any place in the
// code that has also seen a view of a resizable buffer. Writes through such an array vanish.
import { setFlagsFromString } from 'node:v8';
import { c, Segment } from 'memseg';
import { assert, detach, testEach, throwsCode } from '../support/index.js';
import { grow } from '../support/values.js';

// Code is then optimised as soon as it is hot, however busy the machine is.
setFlagsFromString('--no-concurrent-recompilation');

const options = { debug: false, fixture: 'basic' };
const resizable = new Uint8Array(new ArrayBuffer(8, { maxByteLength: 16 }));

function heat(rt, operation, ...inputs) {
  // The first detachment in a process throws optimised code away, so it must come before.
  grow(rt);
  for (let i = 0; i < 30_000; i++) for (const input of inputs) operation(input);
}

testEach('hot code does not lose a write after a growth', options, (rt) =>
  rt.scope((arena) => {
    const segment = arena.allocate(8);
    const writes = [
      (target, value = 0) => target.fill(value),
      (target, value = 0) => target.setU16(1, value),
      (target, value = 0) => target.copyFrom(Uint8Array.of(0, value)),
    ];
    for (const write of writes) {
      heat(rt, write, segment, Segment.of(resizable));
      grow(rt);
      write(segment, 7);
      assert.equal(rt.exports.peek(segment.address + 1), 7, String(write));
    }
  }),
);

testEach('hot code sees that a growth has detached a borrow', options, (rt) =>
  rt.scope((arena) => {
    const segment = arena.allocate(8);
    const borrow = (target, use = () => {}) => target.borrow(Uint8Array, use);
    heat(rt, borrow, segment, Segment.of(resizable));
    throwsCode('detached', () => borrow(segment, () => grow(rt)));
  }),
);

testEach('hot code sees that an argument was transferred', options, (rt) =>
  rt.scope((arena) => {
    const segment = arena.allocate(8);
    const uses = [
      (bytes) => segment.copyFrom(bytes),
      (bytes) => segment.copyTo(bytes),
      (bytes) => Segment.of(bytes),
      rt.bind('sum_bytes', [c.in(c.u8), c.lengthOf(0)], c.u32),
      rt.bind('sum_bytes', [c.out(c.u8), c.lengthOf(0)], c.u32),
    ];
    for (const use of uses) {
      const bytes = new Uint8Array(new ArrayBuffer(8));
      heat(rt, use, bytes, resizable);
      detach(bytes.buffer);
      throwsCode('detached', () => use(bytes));
    }
  }),
);
