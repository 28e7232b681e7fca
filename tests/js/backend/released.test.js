// Modules that were built against each released version of the boundary must go on working.
import { c, layoutOf, load } from 'memseg';
import { assert, readBytes, test, throwsCode } from '../support/index.js';

const newest = (await load()).exports.mseg_abi_version();

function testReleased(name, body) {
  for (let version = 1; version <= newest; version++) {
    for (const debug of [false, true]) {
      test(`${name} [version ${version}${debug ? ', debug' : ''}]`, async () => {
        const rt = await load(await readBytes(`tests/compat/released/abi-${version}.wasm`), {
          debug,
        });
        body(rt, debug);
        assert.deepEqual(rt.stats(), { liveBytes: 0, openArenas: 0 });
      });
    }
  }
}

const bindCountUp = (rt) => rt.bind('count_up', [c.arena, c.u32, c.outValue(c.segment)], c.status);

testReleased('both languages allocate from one arena, confined or shared', (rt) => {
  for (const shared of [false, true]) {
    const arena = rt.arena({ name: 'both', shared });
    const before = arena.allocate(40).fill(9);
    const numbers = bindCountUp(rt)(arena, 10);
    const after = arena.allocate(40).fill(9);
    assert.deepEqual([numbers.getI32At(9), before.mismatch(after)], [9, -1]);
    assert.deepEqual(
      rt.listArenas().map(({ name, liveBytes }) => [name, liveBytes]),
      [['both', 120]],
    );
    rt.bind('close_arena', [c.arena], c.status)(arena);
    throwsCode('closed', () => numbers.getI32(0));
  }
  assert.equal(bindCountUp(rt)(rt.globalArena, 2).getI32At(1), 1);
});

testReleased("C's arena keeps its name and budget, and runs JavaScript's cleanups", (rt) => {
  const arena = rt.bind('open_named', [c.string, c.u32, c.outValue(c.arena)], c.status)('c', 16);
  let cleanups = 0;
  arena.defer(() => cleanups++);
  const numbers = bindCountUp(rt)(arena, 4);
  throwsCode('memory', () => arena.allocate(1), /"c"/);
  arena.reset();
  assert.deepEqual([cleanups, numbers.isAlive, arena.budget], [1, false, 16]);
  arena.close();
});

testReleased('C borrows and updates native and heap segments', (rt) => {
  const negate = rt.bind('negate', [c.segment], c.status);
  const add = rt.bind('add_atomically', [c.segment, c.i32, c.outValue(c.i32)], c.status);
  const heap = Int32Array.of(1, 2);
  negate(heap);
  assert.deepEqual([add(heap, 5), ...heap], [-1, 4, -2]);
  rt.scope((arena) => {
    const native = arena.copyIn(heap);
    negate(native);
    assert.deepEqual([...native.copyOut(Int32Array)], [-4, 2]);
    throwsCode('readonly', () => negate(native.asReadOnly()));
  });
});

testReleased("a span's fault is bounds, and ends C's borrow", (rt) => {
  const arena = rt.arena();
  throwsCode('bounds', () => rt.bind('read_past_end', [c.segment], c.i32)(arena.allocate(8)));
  arena.close();
});

testReleased("a struct's description is read, and a callback is called", (rt) =>
  rt.scope((arena) => {
    const Point = layoutOf(rt, 'point', c.struct({ tag: c.u8, x: c.f64, label: c.pointer }));
    const point = arena.allocate(Point);
    rt.bind('move_point', [c.pointer, c.f64], c.void)(point, 1.5);
    assert.equal(point.get(Point).x, 1.5);
    const twice = arena.callback([c.i32], c.i32, (n) => 2 * n);
    assert.equal(rt.bind('apply', [c.pointer, c.i32], c.i32)(twice, 21), 42);
  }),
);

testReleased('an overrun is found in debug mode', (rt, debug) => {
  const arena = rt.arena();
  const { address } = arena.allocate(8);
  new Uint8Array(rt.exports.memory.buffer)[address + 8] = 1;
  if (debug) throwsCode('corrupt', () => arena.close(), /past the end of the 8-byte/);
  else arena.close();
});
