// What the tests of bound calls share.
import { attach } from 'memseg';
import { instantiate, test, testEach } from './index.js';
import { watchWay, ways } from './ways.js';

/** The options of a test that only declares, and makes no call. */
export const onlyBinds = { onlyBinds: true };

/** `testEach` on the `calls` fixture, printed and run. */
export function testCalls(name, ...rest) {
  const body = rest.pop();
  testEach(name, { fixture: 'calls', bothWays: true, ...rest[0] }, body);
}

/** A test that opens its own runtime, once for each way. `body` gets the options to give that. */
export function testWays(name, ...rest) {
  const body = rest.pop();
  for (const way of ways) {
    test(`${name} [${way}]`, async () => {
      const watch = watchWay(way);
      await body(watch.options);
      watch.check(rest[0]?.onlyBinds);
    });
  }
}

export const stackOf = (rt) => rt.exports.__stack_pointer.value;

/** A runtime whose allocator can be watched, and changed through `heap.before(size)`. */
export async function watchedRuntime(options, fixture = 'calls') {
  const { exports } = await instantiate(`plain/${fixture}`);
  const heap = { blocks: new Map(), before: () => true };
  const malloc = (size) => {
    const address = heap.before(size) ? exports.malloc(size) : 0;
    if (address) heap.blocks.set(address >>> 0, size);
    return address;
  };
  const free = (address) => {
    if (!heap.blocks.delete(address >>> 0)) throw new Error(`${address} was not allocated`);
    exports.free(address);
  };
  return { rt: attach({ exports, malloc, free }, options), heap, exports };
}
