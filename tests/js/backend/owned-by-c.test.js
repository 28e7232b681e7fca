// Lifetimes that C ends or keeps while JavaScript is not looking.
import { c } from 'memseg';
import { assert, detach, openRuntime, testEach, throwsCode } from '../support/index.js';
import { ramp } from '../support/values.js';

const owner = { fixture: 'owner', core: true, fresh: true };
const keep = (rt, ...args) => rt.bind('keep', [c.arena, c.segment], c.void)(...args);
const segmentKept = (rt) => rt.bind('segment_kept', [], c.segment)();

testEach("when C's cleanups trap, the rest still run and the arena ends", owner, (rt) => {
  for (const ending of ['close', 'reset']) {
    const before = rt.exports.cleanup_count();
    const deferInC = rt.bind('defer_in_c', [c.arena, c.pointer], c.status);
    rt.scope((arena) => {
      const segment = arena.allocate(8);
      for (const trap of [0, 1, 0, 1, 0]) deferInC(arena, trap);
      const twoTraps = ({ errors }) =>
        errors.length === 2 && errors.every((error) => error instanceof WebAssembly.RuntimeError);
      assert.throws(() => arena[ending](), twoTraps);
      assert.deepEqual([rt.exports.cleanup_count() - before, segment.isAlive], [5, false]);
      if (ending === 'reset') assert.equal(arena.allocate(8).getU8(0), 0);
    });
  }
  assert.equal(rt.stats().openArenas, 0);
});

testEach(
  "a raw call that closes an arena is seen, and reports its cleanup's exception",
  owner,
  async (_, kind) => {
    const reports = [];
    const rt = await openRuntime({ ...kind, onReport: (error) => reports.push(error) });
    const arena = rt.arena();
    const segment = arena.allocate(8);
    keep(rt, arena, segment);
    arena.defer(() => {
      throw 'mine';
    });
    segment.borrow(Uint8Array, () => throwsCode('busy', rt.bind('close_kept', [], c.status)));
    assert.equal(rt.exports.close_kept(), 0);
    throwsCode('closed', () => segment.getU8(0));
    rt.scope((other) => other.allocate(8));
    await null;
    assert.deepEqual(reports, ['mine']);
  },
);

testEach('a segment that C kept past a reset comes back closed', owner, (rt) =>
  rt.scope((arena) => {
    for (const make of [() => arena.allocate(8), () => arena.lend(ramp(8))]) {
      keep(rt, arena, make());
      assert.equal(segmentKept(rt).fill(5).getU8(7), 5);
      arena.reset();
      const successor = make().fill(1);
      throwsCode('closed', () => segmentKept(rt).fill(2));
      throwsCode('closed', () => rt.bind('fill_kept', [c.u8], c.status)(2));
      assert.equal(successor.getU8(0), 1);
    }
  }),
);

testEach('a lent buffer that has since gone or shrunk is detached in C', owner, (rt) =>
  rt.scope((arena) => {
    const fill = rt.bind('fill_kept', [c.u8], c.status);
    const buffer = new ArrayBuffer(10_000, { maxByteLength: 10_000 });
    keep(rt, arena, arena.lend(buffer));
    fill(1);
    buffer.resize(9999);
    throwsCode('detached', () => fill(2));
    assert.deepEqual(new Uint8Array(buffer), new Uint8Array(9999).fill(1));
    detach(buffer);
    throwsCode('detached', () => fill(2));
  }),
);

testEach('a heap segment whose host is written in C does not cross', owner, (rt) => {
  const hosted = rt.bind('hosted_in_c', [c.arena, c.outValue(c.segment)], c.status);
  throwsCode('unsupported', () => rt.scope((arena) => hosted(arena)), /copy it in/);
});
