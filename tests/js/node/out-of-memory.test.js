// Each job runs again and again in a new module, whose first malloc fails, then its second, and so
// on until the job has had all that it asks for.
import { attach, c, SegmentError } from 'memseg';
import { Book, PageHandle, testBooks } from '../support/books.js';
import { assert, instantiate, openRuntime, test, throwsCode } from '../support/index.js';
import { ramp } from '../support/values.js';

/** Runs one operation on an arena: if it fails, the accounts must not have moved. */
function atomically(rt, operation) {
  const before = rt.stats();
  try {
    return operation();
  } catch (error) {
    assert.deepEqual(rt.stats(), before);
    throw error;
  }
}

const jobs = {
  'opening arenas'(rt) {
    const nest = (depth) => {
      const options = { name: 'é'.repeat(depth * 10), shared: depth % 2 === 0 };
      const arena = atomically(rt, () => rt.arena(options));
      try {
        assert.equal(arena.name, options.name);
        if (depth) nest(depth - 1);
      } finally {
        arena.close();
      }
    };
    nest(6);
  },

  allocating(rt) {
    const fill = (arena) => {
      const first = arena.copyIn(ramp(8));
      try {
        for (const [size, alignment] of [[700], [700], [5000, 256], [100_000], [8, 4096]]) {
          const segment = atomically(rt, () => arena.allocate(size, alignment));
          assert.equal(segment.mismatch(new Uint8Array(size)), -1);
          atomically(rt, () => arena.allocateUnzeroed(size)).fill(1);
        }
      } finally {
        assert.deepEqual(first.copyOut(), ramp(8));
      }
    };
    rt.scope(fill, { shared: true });
    rt.scope((arena) => {
      fill(arena);
      arena.reset();
      fill(arena);
    });
    assert.equal(rt.globalArena.allocate(8).getU64(0), 0n);
  },

  'copying, borrowing and making strings'(rt) {
    rt.scope((arena) => {
      const text = 'é'.repeat(3000);
      assert.equal(atomically(rt, () => arena.allocateString(text)).getString(0), text);
      const copy = atomically(rt, () => arena.copyIn(ramp(9000)));
      copy.borrow(Uint8Array, (view) => view.reverse(), { copy: true });
      assert.deepEqual(copy.copyOut(), ramp(9000).reverse());
      assert.equal(
        atomically(rt, () => arena.allocate(c.struct({ x: c.f64 }), 900)).byteLength,
        7200,
      );
    });
  },

  'deferring, adopting and lending'(rt) {
    let waiting = 0;
    const cleanup = () => waiting--;
    try {
      rt.scope((arena) => {
        for (let i = 0; i < 60; i++) {
          arena.defer(cleanup);
          waiting++;
          arena.adopt(1024, 8, cleanup);
          waiting++;
          assert.equal(arena.lend(ramp(8)).getU8(7), 7);
        }
      });
    } finally {
      assert.equal(waiting, 0);
    }
  },

  'calling C'(rt) {
    const digest = rt.bind('digest', [c.out(c.u8), c.in(c.u8), c.lengthOf(1), c.string], c.u32);
    for (const size of [8, 5000, 200_000]) {
      const out = new Uint8Array(size);
      try {
        digest(out, ramp(size), '\x01'.repeat(size));
      } catch (error) {
        assert.deepEqual(out, new Uint8Array(size));
        throw error;
      }
      assert.deepEqual(out, ramp(size, 1));
    }
  },

  'making callbacks'(rt) {
    rt.scope((arena) => {
      for (let i = 0; i < 60; i++) atomically(rt, () => arena.callback([], c.i32, () => i));
    });
  },
};

/** Gives whether any malloc failed. */
async function runFailing(job, kind, count, allLater) {
  const rt = await openRuntime({ ...kind, fixture: 'failing' });
  const { fail_after, failure_count, block_count } = rt.exports;
  fail_after(count, allLater);
  try {
    job(rt);
  } catch (error) {
    const expected = error instanceof SegmentError && error.code === 'memory' && failure_count();
    if (!expected) throw new Error(`with malloc ${count} failing: ${error}`, { cause: error });
  }
  assert.deepEqual(rt.stats(), { liveBytes: 0, openArenas: 0 });
  fail_after(-1, false);
  job(rt);
  return { failed: failure_count() > 0, blocks: block_count() };
}

for (const [name, job] of Object.entries(jobs)) {
  for (const core of [true, false]) {
    for (const debug of [false, true]) {
      const kind = `${core ? 'core' : 'attached'}${debug ? ', debug' : ''}`;
      test(`${name} survives each malloc failing in turn [${kind}]`, async () => {
        const rt = await openRuntime({ core, debug, fixture: 'failing' });
        job(rt);
        job(rt);
        const pooled = rt.exports.block_count();
        for (const allLater of [false, true]) {
          for (let count = 0, failed = true; failed; count++) {
            const result = await runFailing(job, { core, debug }, count, allLater);
            assert.ok(result.blocks <= pooled, `malloc ${count} failing leaks a block`);
            ({ failed } = result);
            if (core && count === 0) assert.ok(failed, 'the job never called malloc');
          }
        }
      });
    }
  }
}

test('a malloc that throws instead of returning 0 is memory too', async () => {
  const { exports } = await instantiate('plain/basic');
  const abort = new Error('aborted');
  const malloc = (size) => {
    if (size > 1 << 20) throw abort;
    return exports.malloc(size);
  };
  attach({ ...exports, malloc }).scope((arena) => {
    assert.equal(throwsCode('memory', () => arena.allocate(2 << 20)).cause, abort);
    assert.deepEqual([arena.allocate(8).getU8(0), arena.liveBytes], [0, 8]);
  });
});

testBooks(
  'with no room to watch a new object, the call is `memory` each time',
  ({ rt, make }) => {
    const { malloc, free } = rt.exports;
    const book = make('a');
    const far = rt.bind((it) => it + 2 ** 30, [Book], PageHandle);
    const taken = [];
    for (let size = 2 ** 30; size >= 16; size /= 2)
      for (let at = malloc(size); at !== 0; at = malloc(size)) taken.push(at);
    for (let i = 0; i < 2; i++) throwsCode('memory', () => far(book));
    for (const at of taken) free(at);
    assert.equal(far(book).isAlive, true);
    book.close();
  },
  { core: true, debug: false, fresh: true },
);
