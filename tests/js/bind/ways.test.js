// Which way a call runs. tests/js/node/agreement.test.js compares what the two ways give.
import { attach, c, compiler, load, Segment } from 'memseg';
import { testCalls } from '../support/calls.js';
import { assert, canCompile, inNode, instantiate, test, throwsCode } from '../support/index.js';

const Pair = c.struct({ a: c.i32, b: c.f64 });
const pair = () => ({ a: 1, b: 2 });

/** Only a compiled function has the name of its target. */
const isCompiled = (rt) => rt.bind('malloc', [c.u32], c.pointer).name === 'malloc';

test('Node compiles calls unless it is told or made not to, and a browser only when asked', async () => {
  const instance = await instantiate('plain/calls');
  const byDefault = inNode && canCompile;
  assert.deepEqual([attach(instance), await load()].map(isCompiled), [byDefault, byDefault]);
  assert.equal(isCompiled(attach(instance, { compiler: null })), false);
  // In a page whose policy forbids it, asking files a report.
  if (inNode || canCompile) {
    assert.equal(isCompiled(attach(instance, { compiler })), canCompile);
    assert.equal(isCompiled(attach(instance, { compiler, debug: true })), canCompile);
  }
  throwsCode('argument', () => attach(instance, { compiler: {} }), /compiler/);
  throwsCode('argument', () => attach(instance, { compiler: true }), /compiler/);
});

function wayOf(rt, watch, parameters, ...values) {
  watch.start();
  rt.bind(() => {}, parameters, c.void)(...values);
  const { printed, run } = watch.counts;
  assert.equal(printed + run, 1);
  return printed ? 'printed' : 'run';
}

testCalls('every everyday argument runs the way of its runtime', (rt, { core }, watch) => {
  rt.scope((arena) => {
    const native = arena.allocate(Pair);
    for (const [parameters, ...values] of [
      [[c.i8, c.u64, c.f32, c.bool], 1, 2n, 3, true],
      [Array(4).fill(c.pointer), 8, null, native, native.record(Pair)],
      [[c.pointer], arena.callback([], c.void, () => {})],
      [[c.string, c.lengthOf(0), c.nullable(c.string), c.string], 'é', null, native],
      [
        [c.in(c.u8), c.out(c.f64), c.nullable(c.inout(c.u8))],
        Uint8Array.of(1),
        new Float64Array(9000),
        null,
      ],
      [
        [c.inout(c.u8, { count: () => 1 }), c.inoutValue(c.lengthOf(0))],
        new Uint8Array(9).subarray(2),
      ],
      [[c.in(c.u8), c.inout(Pair)], native, native.record(Pair)],
      [[c.in(Pair), c.inout(Pair)], pair(), [pair(), pair()]],
      [
        [Pair, Pair, c.struct({ a: c.i32 }), c.inoutValue(Pair)],
        pair(),
        native.record(Pair),
        pair(),
        pair(),
      ],
      [[c.outValue(c.i64), c.outValue(Pair), c.outValue(c.owned(c.string))]],
      ...(core ? [[[c.segment, c.arena], native, arena]] : []),
    ]) {
      assert.equal(wayOf(rt, watch, parameters, ...values), watch.way);
    }
  });
});

testCalls('so does an unusual argument', (rt, { core }, watch) => {
  const bytes = Uint8Array.of(1);
  rt.scope(
    (shared) => {
      const own = new Uint8Array(rt.exports.memory.buffer, 1024, 1);
      const forms = [
        bytes.buffer,
        new DataView(bytes.buffer),
        Segment.of(bytes),
        new Uint8Array(0),
      ];
      for (const value of [...forms, own, ...(core ? [shared.allocate(1)] : [])]) {
        assert.equal(wayOf(rt, watch, [c.in(c.u8)], value), watch.way);
      }
    },
    { shared: true },
  );
  assert.equal(wayOf(rt, watch, [c.out(c.u8), c.in(c.u8)], bytes, bytes), watch.way);
});

testCalls('so does a call that only throws, and an asynchronous one', async (rt, _, watch) => {
  throwsCode('argument', () => rt.bind('same_i32', [c.i32], c.i32)('1'));
  assert.equal(await rt.bindAsync('same_i32', [c.i32], c.i32)(1), 1);
  assert.equal(watch.counts[watch.way], 2);
});
