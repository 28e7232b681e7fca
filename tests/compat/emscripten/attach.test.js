import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setTimeout } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { attach, c, Segment } from 'memseg';
import { buildDir } from '../../../tools/lib/index.js';

const builds = {
  plain: buildDir('emscripten-project', 'user.mjs'),
  'own lists': buildDir('emscripten-project', 'own_lists.mjs'),
  pthreads: buildDir('emscripten', 'tests/compat/emscripten/emscripten_pthreads.mjs'),
};
const create = async (kind) => (await import(pathToFileURL(builds[kind]))).default();

function testEachBuild(name, body) {
  for (const kind of Object.keys(builds)) {
    test(`${name} [${kind}]`, async () => {
      const module = await create(kind);
      const rt = attach(module);
      await body(rt, module);
      assert.deepEqual(rt.stats(), { liveBytes: 0, openArenas: 0 });
    });
  }
}

testEachBuild('C reads native and heap segments', (rt) => {
  const sum = rt.bind('sum', [c.segment, c.outValue(c.i32)], c.status);
  const values = Int32Array.of(100, 1, 2, 3).subarray(1);
  assert.equal(sum(Segment.of(values)), 6);
  rt.scope((arena) => assert.equal(sum(arena.copyIn(values)), 6));
});

testEachBuild('C writes to a heap segment, atomically too', (rt) => {
  const counters = Int32Array.of(41, 0);
  rt.bind('count_up', [c.segment], c.status)(Segment.of(counters));
  assert.deepEqual([...counters], [42, 41]);
});

testEachBuild('C and JavaScript see one lifetime', (rt) => {
  const make = rt.bind('make', [c.arena, c.u8, c.outValue(c.segment)], c.status);
  const arena = rt.arena();
  const made = make(arena, 7);
  let cleanups = 0;
  arena.defer(() => cleanups++);
  assert.equal(made.getU32(0), 0x07070707);
  assert.equal(arena.liveBytes, 4);
  rt.bind('end_arena', [c.arena], c.status)(arena);
  assert.equal(cleanups, 1);
  assert.throws(() => made.getU8(0), { code: 'closed' });
});

testEachBuild("a span's fault is `bounds`, and its borrow is released", (rt) => {
  const overrun = rt.bind('overrun', [c.segment, c.u32], c.status);
  const arena = rt.arena();
  assert.throws(() => overrun(arena.allocate(8), 8), { code: 'bounds', message: /index 8/ });
  arena.close();
});

testEachBuild('segments survive growth, and the glue goes on working', (rt, module) =>
  rt.scope((arena) => {
    const data = arena.copyIn(Uint8Array.of(5));
    const far = module._grow(64 << 20) + (63 << 20);
    arena.wrap(far, 1).copyFrom(data);
    assert.equal(module.HEAPU8[far], 5);
  }),
);

testEachBuild('a callback goes into the table', (rt, module) =>
  rt.scope((arena) => {
    const double = arena.callback([c.i32], c.i32, (value) => 2 * value);
    assert.equal(module.wasmTable.get(double.address)(21), 42);
  }),
);

test("a user's own lists of exports hold beside memseg's", async () => {
  const module = await create('own lists');
  assert.equal(module.ccall('strlen', 'number', ['string'], ['four']), 4);
  assert.equal(module.HEAPU8.buffer, module.wasmMemory.buffer);
});

test('C that needs JavaScript before attach is told so', async () => {
  const module = await create('plain');
  const rt = attach(module);
  const sum = rt.bind('sum', [c.segment, c.outValue(c.i32)], c.status);
  delete module.memsegImports;
  assert.throws(() => sum(Segment.of(new Int32Array(1))), /not attached/);
});

test("a pthread may use JavaScript's shared arena, and not its confined one", async () => {
  const module = await create('pthreads');
  const rt = attach(module);
  const start = rt.bind('start_fill', [c.segment], c.status);
  async function fillOnThread(segment) {
    start(segment);
    while (module._fill_outcome() < 0) await setTimeout(1);
    return [module._fill_outcome(), segment.getU8(0)];
  }
  const THREAD = 11;
  const inArena = (shared) => rt.scope((arena) => fillOnThread(arena.allocate(64)), { shared });
  assert.deepEqual(await inArena(true), [0, 9]);
  assert.deepEqual(await inArena(false), [THREAD, 0]);
});
