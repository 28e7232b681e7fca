// V8 tells a thread late that another has grown the memory. See keep_touching in the fixture.
import { loadShared } from 'memseg';
import { assert, fixture, test } from '../support/index.js';
import { withWorkers } from './threads-support.js';

for (const kind of ['a shared', 'the global']) {
  for (const [how, verb] of ['fills', 'copies', 'atomically sets', 'borrows'].entries()) {
    test(`C ${verb} memory of ${kind} arena that a worker has only just grown`, async () => {
      const rt = await loadShared(fixture('threads/work'));
      assert.equal(rt.exports.open_common_arena(), 0);
      await withWorkers(rt, 2, async (user, grower) => {
        const used = user('call', 'keep_touching', how);
        const grown = grower('call', 'keep_growing', +(kind === 'the global'));
        assert.deepEqual(await Promise.all([used, grown]), [0, 0]);
      });
      assert.equal(rt.exports.close_common_arena(), 0);
    });
  }
}
