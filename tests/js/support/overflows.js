// JavaScript's stack runs out at every depth of an operation. Afterwards each cleanup has run once,
// nothing is held, and faults are still reported.
import { c } from 'memseg';
import { assert, openRuntime } from './index.js';

/** Firefox has an error of its own for this. */
export const isOverflow = ({ name }) => name === 'RangeError' || name === 'InternalError';

/** Each gives a step, which calls `inner` from as far inside as it goes. */
const operations = {
  'a scope with a cleanup'({ rt, counts }) {
    const same = rt.bind('same_i32', [c.i32], c.i32);
    return (inner) =>
      rt.scope((arena) => {
        arena.allocate(20_000);
        arena.defer(() => (counts.cleaned += same(1)));
        counts.deferred++;
        inner();
      });
  },
  'a short scope':
    ({ rt }) =>
    (inner) =>
      rt.scope((arena) => arena.allocate(8) && inner()),
  'a borrow':
    ({ held }) =>
    (inner) =>
      held.allocate(8).borrow(Uint8Array, () => inner()),
  'a call and a callback'({ rt, held }) {
    const each = rt.bind('apply_each', [c.inout(c.u8), c.lengthOf(0), c.pointer], c.void);
    const stack = [];
    const callback = held.callback([c.i32], c.i32, () => stack.pop()() ?? 0);
    const buffers = [held.allocate(1), new Uint8Array(1)];
    return (inner) => each(buffers[stack.push(inner) % 2], callback);
  },
  'C that borrows around a callback'({ rt, held }) {
    const around = rt.bind('borrow_around', [c.segment, c.pointer], c.status);
    const stack = [];
    const callback = held.callback([], c.void, () => stack.pop()());
    const segment = held.allocate(1);
    return (inner) => stack.push(inner) && around(segment, callback);
  },
};

/** Tries the step with no stack left, then with one more frame's worth, until it works. */
export function climb(step) {
  try {
    climb(step);
  } catch (error) {
    if (!isOverflow(error)) throw error;
    step(() => {});
  }
}

const ways = {
  'at each depth': climb,
  'inside itself'(step, isExpected) {
    const nest = () => void step(nest);
    assert.throws(nest, isExpected);
  },
};

/** `isExpected` tests the error that ends a step inside itself. */
export async function overflow({ operation, way, options }, isExpected = isOverflow) {
  const reports = [];
  const fixture = operation.startsWith('C ') ? 'handles' : 'calls';
  const rt = await openRuntime({ ...options, fixture, onReport: (error) => reports.push(error) });
  const top = rt.exports.__stack_pointer.value;
  const counts = { deferred: 0, cleaned: 0 };
  const held = rt.arena();
  const step = operations[operation]({ rt, held, counts });
  // Each unused argument moves everything by one word.
  for (let round = 0; round < 12; round++) ways[way](step, isExpected, ...Array(round));
  const raw = held.callback([], c.void, () => assert.fail('reported'));
  rt.exports.__indirect_function_table.get(raw.address)();
  await Promise.resolve();
  held.close();
  assert.deepEqual(
    reports.map(({ message }) => message),
    ['reported'],
  );
  assert.deepEqual(
    [counts.cleaned, rt.stats()],
    [counts.deferred, { liveBytes: 0, openArenas: 0 }],
  );
  assert.equal(rt.exports.__stack_pointer.value, top);
}

const runtimes = {
  core: { core: true },
  attached: { core: false },
  interpreted: { core: true, compiler: null },
};

/** Each has a `name`, and is an argument for `overflow`. */
export const cases = Object.entries(runtimes).flatMap(([runtime, options]) =>
  Object.keys(operations)
    .filter((operation) => options.core || !operation.startsWith('C '))
    .flatMap((operation) =>
      Object.keys(ways).map((way) => ({
        name: `the stack overflows in ${operation}, ${way} [${runtime}]`,
        operation,
        way,
        options,
      })),
    ),
);
