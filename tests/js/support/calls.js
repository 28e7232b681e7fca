// What the tests of bound calls share.
import { attach, c } from 'memseg';
import { instantiate, testEach } from './index.js';

/**
 * `testEach` on the `calls` fixture. A runtime's first call sets up its scratch, so one is made here:
 * the test then takes the quick path wherever it can, and the full one in debug mode.
 */
export function testCalls(name, ...rest) {
  const body = rest.pop();
  testEach(name, { fixture: 'calls', ...rest[0] }, (rt, kind) => {
    rt.bind(() => {}, [c.string], c.void)('');
    return body(rt, kind);
  });
}

export const stackOf = (rt) => rt.exports.__stack_pointer.value;

/** A runtime whose allocator can be watched, and changed through `heap.before(size)`. */
export async function watchedRuntime(options) {
  const { exports } = await instantiate('plain/calls');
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
