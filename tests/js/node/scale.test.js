// Memory at scale, linear and JavaScript's. Needs --expose-gc.
import { c } from 'memseg';
import { assert, openRuntime, testEach } from '../support/index.js';
import { bindObjects, Part, Thing } from '../support/objects.js';

const options = { debug: false, fresh: true };

/** MEMSEG_CYCLES=10000000 is the full run, which `npm test -- --all` makes. */
const cycles = Number(process.env.MEMSEG_CYCLES ?? 200_000);

function usage(rt) {
  globalThis.gc();
  return { linear: rt.exports.memory.buffer.byteLength, js: process.memoryUsage().heapUsed };
}

testEach(`${cycles} cycles of open, allocate and close leave memory flat`, options, (rt) => {
  const run = (count) => {
    for (let i = 0; i < count; i++) {
      const arena = rt.arena();
      arena.allocate(64).setI32(0, i);
      if (i % 16 === 0) arena.defer(() => {});
      arena.close();
    }
  };
  run(10_000);
  const before = usage(rt);
  run(cycles);
  const after = usage(rt);
  assert.equal(after.linear, before.linear);
  assert.ok(after.js - before.js < 500_000, `the JS heap grew by ${after.js - before.js} bytes`);
});

/** The bytes, linear and JavaScript's, that each of `count` things takes while all are live. */
async function costOfEach(kind, count, make) {
  const rt = await openRuntime(kind);
  const before = usage(rt);
  const arenas = make(rt, count);
  const after = usage(rt);
  assert.equal(rt.stats().liveBytes, 16 * count);
  for (const arena of arenas) arena.close();
  assert.deepEqual(rt.stats(), { liveBytes: 0, openArenas: 0 });
  return { linear: (after.linear - before.linear) / count, js: (after.js - before.js) / count };
}

testEach('a million live allocations take memory in proportion', options, async (_, kind) => {
  const allocations = (rt, count) => {
    const arena = rt.arena();
    for (let i = 0; i < count; i++) arena.allocate(16);
    return [arena];
  };
  for (const count of [100_000, 1_000_000]) {
    const { linear, js } = await costOfEach(kind, count, allocations);
    assert.ok(linear < 24 && js < 4, `${linear} linear and ${js} JS bytes for each of ${count}`);
  }
});

testEach('100,000 open arenas take memory in proportion', options, async (_, kind) => {
  const arenas = (rt, count) =>
    Array.from({ length: count }, () => {
      const arena = rt.arena();
      arena.allocate(16);
      return arena;
    });
  for (const count of [10_000, 100_000]) {
    const { linear, js } = await costOfEach(kind, count, arenas);
    assert.ok(
      linear < 1100 && js < 1100,
      `${linear} linear and ${js} JS bytes for each of ${count}`,
    );
  }
});

testEach(
  'a million handles leave memory flat, alone and inside what lives on',
  { ...options, fixture: 'objects' },
  (rt) => {
    const { bind, make, makeIn } = bindObjects(rt);
    const next = bind('at', [Part, c.i32], c.within(Part, 0));
    const keep = bind('keep', [Thing, c.kept(c.string, 0)], c.void);
    const arena = rt.arena();
    const parent = arena.own(make(0));
    let node = bind('at', [Thing, c.i32], c.within(Part, 0))(parent, 4);
    const cycles = {
      alone: () => make(1).close(),
      'in an arena': () => arena.own(make(1)).close(),
      'in a parent': () => makeIn(1, parent).close(),
      'that keep a string'() {
        const thing = make(1);
        keep(thing, 'text');
        thing.close();
      },
      'that are walked and never closed'(i) {
        node = next(node, i % 16 < 8 ? 4 : -4);
      },
    };
    for (const [name, cycle] of Object.entries(cycles)) {
      for (let i = 0; i < 16_000; i++) cycle(i);
      const before = usage(rt);
      for (let i = 0; i < 1e6; i++) cycle(i);
      const after = usage(rt);
      assert.equal(after.linear, before.linear, name);
      assert.ok(after.js - before.js < 500_000, `${name}: ${after.js - before.js} bytes`);
    }
    arena.close();
  },
);
