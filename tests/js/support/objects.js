// The API of tests/js/fixtures/plain/objects.c, declared with handles.
import { c } from 'memseg';
import { testCalls } from './calls.js';
import { assert } from './index.js';

export const Thing = c.handle('thing', { free: 'object_free' });
export const Part = c.handle('part', { free: 'object_free' });

export function bindObjects(rt) {
  const bind = (name, ...declaration) => rt.bind(`object_${name}`, ...declaration);
  const notes = c.array(c.i32, (count) => count);
  const takeNotes = rt.bind('take_notes', [c.outValue(c.i32)], notes);
  const visit = bind('visit', [Thing, c.function([Thing], c.i32)], c.i32);
  return {
    rt,
    bind,
    make: bind('new', [c.i32, c.constant(c.pointer, null)], c.owned(Thing)),
    makeIn: bind('new', [c.i32, Thing], c.within(c.owned(Thing), 1)),
    idOf: bind('id', [Thing], c.i32),
    consume: bind('free', [c.consumed(Thing)], c.void),
    /** Calls `body` while a call is using the handle. */
    during: (handle, body) => visit(handle, () => void body() ?? 0),
    /** The ids of the objects that were freed since this was last called. */
    freed: () => [...takeNotes()[0]],
  };
}

/** A `testCalls` on that API, which fails if it leaves an object that is not freed. */
export const testObjects = (name, body, options) =>
  testCalls(name, { fixture: 'objects', ...options }, async (rt, kind) => {
    const api = bindObjects(rt);
    api.freed();
    await body(api, kind);
    assert.equal(rt.exports.count_live(), 0, 'the test left objects that are not freed');
  });
