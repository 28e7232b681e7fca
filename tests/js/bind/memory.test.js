import { c, Segment } from 'memseg';
import { stackOf, testCalls, testWays, watchedRuntime } from '../support/calls.js';
import { assert, inNode, throwsCode } from '../support/index.js';

const counting = (size) => Uint8Array.from({ length: size }, (_, i) => i);
const bindGrow = (rt) => rt.bind('grow_then_count', [c.out(c.u8), c.lengthOf(0), c.u32], c.void);
const bindAddOne = (rt) => rt.bind('add_one', [c.out(c.u8), c.in(c.u8), c.lengthOf(1)], c.void);
const ownView = (rt, segment) =>
  new Uint8Array(rt.exports.memory.buffer, segment.address, segment.byteLength);

testCalls('an output is whole although C grew memory before writing it', { fresh: true }, (rt) => {
  const grow = bindGrow(rt);
  rt.scope((arena) => {
    const native = arena.allocate(256);
    grow(native, 1024);
    assert.deepEqual(native.copyOut(), counting(256));
  });
  for (const size of [256, 256, 100_000]) {
    const output = new Uint8Array(size);
    grow(output, 1);
    assert.deepEqual(output, counting(size));
  }
  assert.equal(rt.bind('grow_then_seven', [c.outValue(c.i32), c.u32], c.void)(1), 7);
});

testCalls('growth between two calls changes nothing', (rt) => {
  const addOne = bindAddOne(rt);
  const length = rt.bind('length', [c.string], c.u32);
  for (let i = 1; i < 4; i++) {
    const output = new Uint8Array(2);
    addOne(output, Uint8Array.of(i, i));
    rt.exports.memory.grow(1);
    assert.deepEqual([...output, length('x'.repeat(i))], [i + 1, i + 1, i]);
    rt.exports.memory.grow(1);
  }
});

testCalls("a view of the module's memory is read, and no write to it is lost in silence", (rt) => {
  rt.scope((arena) => {
    const segment = arena.copyIn(counting(4));
    const view = ownView(rt, segment);
    bindAddOne(rt)(view, view);
    assert.deepEqual([...view], [1, 2, 3, 4]);
    try {
      bindGrow(rt)(view, 1);
      assert.deepEqual(segment.copyOut(), counting(4));
    } catch (error) {
      assert.equal(error.code, 'detached');
    }
    throwsCode('detached', () => bindGrow(rt)(view, 0));
  });
});

testCalls("a misaligned view of the module's memory is copied", (rt) => {
  rt.scope((arena) => {
    const segment = arena.allocate(5).asSlice(1);
    segment.setF32(0, 2);
    const view = new DataView(rt.exports.memory.buffer, segment.address, 4);
    assert.equal(rt.bind('same_i32', [c.in(c.f32)], c.pointer)(view) % 4, 0);
    rt.bind('scale', [c.inout(c.f32), c.lengthOf(0), c.f32], c.void)(view, 2);
    assert.equal(segment.getF32(0), 4);
  });
});

testWays('a malloc that grows memory between two arguments harms neither', async (way) => {
  const { rt, heap, exports } = await watchedRuntime(way);
  const arena = rt.arena();
  const input = arena.copyIn(counting(50_000));
  heap.before = () => exports.memory.grow(1) > 0;
  for (const wrap of [(view) => view, Segment.of]) {
    const output = new Uint8Array(50_000);
    bindAddOne(rt)(output, wrap(ownView(rt, input)));
    assert.deepEqual(output, counting(50_001).subarray(1));
  }
  const text = 'x'.repeat(50_000);
  assert.equal(rt.bind('compare', [c.string, c.string], c.i32)(text, text), 0);
  arena.close();
});

testWays(
  'a malloc that fails is `memory`, naming the parameter, with nothing leaked',
  async (way) => {
    for (const debug of [false, true]) {
      const { rt, heap, exports } = await watchedRuntime({ ...way, debug });
      const addOne = bindAddOne(rt);
      const output = new Uint8Array(50_000).fill(5);
      for (const failing of [0, 1]) {
        // Debug mode's guards triple a block.
        const room = (debug ? 3 : 1) * (50_000 * failing + 10_000);
        heap.before = (size) => [...heap.blocks.values()].reduce((a, b) => a + b, size) < room;
        throwsCode(
          'memory',
          () => addOne(output, new Uint8Array(50_000)),
          new RegExp(`parameter ${failing} of add_one`),
        );
      }
      heap.before = () => false;
      throwsCode('memory', () => addOne(output, new Uint8Array(1)), /parameter 0/);
      assert.deepEqual([heap.blocks.size, exports.call_count(), output[0]], [0, 0, 5]);

      heap.before = (size) => size < 1000;
      addOne(output.subarray(0, 1), Uint8Array.of(1));
      assert.deepEqual([heap.blocks.size, output[0]], [0, 2]);
    }
  },
);

testWays('a malloc that throws, as Emscripten may, is `memory` too', async (way) => {
  const { rt, heap } = await watchedRuntime(way);
  const addOne = bindAddOne(rt);
  addOne(new Uint8Array(1), new Uint8Array(1));
  heap.before = () => assert.fail('aborted');
  const large = new Uint8Array(50_000);
  const error = throwsCode('memory', () => addOne(large, large), /parameter 0 of add_one/);
  assert.equal(error.cause.cause.message, 'aborted');
});

testWays('a million calls allocate nothing, and a huge one keeps nothing', async (way) => {
  const { rt, heap } = await watchedRuntime(way);
  const addOne = bindAddOne(rt);
  const [output, input] = [new Uint8Array(16), new Uint8Array(16)];
  addOne(output, input);
  const kept = [...heap.blocks];
  addOne(new Uint8Array(2 ** 24), new Uint8Array(2 ** 24));
  heap.before = () => assert.fail('a small call used malloc');
  for (let i = 0; i < 1_000_000; i++) addOne(output, input);
  assert.deepEqual([...heap.blocks], kept);
  assert.ok(kept.length === 1 && kept[0][1] < 2 ** 16);
});

testCalls('after a trap, the stack and scratch are as before, and outputs as C left them', (rt) => {
  const address = rt.bind('same_i32', [c.in(c.u8)], c.pointer);
  const before = [stackOf(rt), address(new Uint8Array(1))];
  const trap = rt.bind('write_then_trap', [c.inout(c.u8)], c.void);
  for (let i = 0; i < 1000; i++) {
    const output = Uint8Array.of(1, 2);
    assert.throws(() => trap(output), WebAssembly.RuntimeError);
    assert.deepEqual([...output], [5, 2]);
  }
  const wrapped = rt.bind((out) => rt.exports.write_then_trap(out), [c.inout(c.u8)], c.void);
  rt.scope((arena) => assert.throws(() => wrapped(arena.allocate(1)), WebAssembly.RuntimeError));
  assert.deepEqual([stackOf(rt), address(new Uint8Array(1))], before);
});

testCalls('calls nest, and re-enter the same function, without sharing scratch', (rt) => {
  const each = rt.bind('apply_each', [c.inout(c.u8), c.lengthOf(0), c.pointer], c.void);
  rt.scope((arena) => {
    const triangle = arena.callback([c.i32], c.i32, (n) => {
      const inner = Uint8Array.of(n - 1);
      if (n > 0) each(inner, triangle);
      return n && n + inner[0];
    });
    const values = Uint8Array.of(1, 5, 20);
    each(values, triangle);
    assert.deepEqual([...values], [1, 15, 210]);
  });
});

testCalls('a trap in a nested call leaves the outer call its stack', (rt) => {
  const apply = rt.bind('apply', [c.pointer, c.i32], c.i32);
  const trap = rt.bind('write_then_trap', [c.out(c.u8)], c.void);
  const top = stackOf(rt);
  rt.scope((arena) => {
    const nested = arena.callback([c.i32], c.i32, (n) => {
      const here = stackOf(rt);
      assert.throws(() => trap(new Uint8Array(1)), WebAssembly.RuntimeError);
      assert.ok(here < top && stackOf(rt) === here);
      return n;
    });
    assert.equal(apply(nested, 3), 3);
    assert.equal(rt.exports.apply(nested.address, 4), 4);
  });
  assert.equal(stackOf(rt), top);
});

if (inNode) {
  testCalls('every kind of argument works above 2 GiB', { fresh: true }, (rt) => {
    for (const _ of [1, 2]) assert.notEqual(rt.exports.malloc(2 ** 30), 0);
    // Takes what is left below, so that all that follows is above.
    while (rt.exports.malloc(16) > 0);

    const pointer = rt.bind('duplicate', [c.string], c.pointer)('hi');
    assert.ok(pointer >= 2 ** 31);
    assert.ok(rt.bind('same_i32', [c.in(c.u8)], c.pointer)(new Uint8Array(1)) >= 2 ** 31);
    assert.equal(rt.bind('same_i32', [c.pointer], c.string)(pointer), 'hi');
    const long = 'é'.repeat(100);
    assert.equal(rt.bind('find', [c.string, c.i32], c.string)(`${long}!`, 0xc3), `${long}!`);
    assert.equal(rt.bind('grow_then_seven', [c.outValue(c.i32), c.u32], c.void)(0), 7);
    rt.scope((arena) => {
      for (const size of [4, 100_000]) {
        const output = new Uint8Array(size);
        bindAddOne(rt)(output, arena.copyIn(counting(size)));
        assert.deepEqual(output, counting(size + 1).subarray(1));
      }
    });
  });
}

testWays(
  'calls inside a long one reuse their scratch, and a million leave memory flat',
  async (way) => {
    const { rt, heap, exports } = await watchedRuntime(way);
    const Point = c.struct({ tag: c.u8, x: c.f64 });
    const moved = rt.bind('point_moved', [Point, c.f64], Point);
    const duplicate = rt.bind('duplicate', [c.string], c.owned(c.string, 'release'));
    const inside = (work) => rt.bind(work, [c.string], c.void)('outer');
    inside(() => duplicate('first'));
    const { byteLength } = exports.memory.buffer;
    heap.before = () => assert.fail('a small call used malloc');
    inside(() => {
      for (let i = 0; i < 500_000; i++) duplicate('x'.repeat(moved({ tag: 0, x: i % 50 }, 1).x));
    });
    assert.deepEqual([exports.memory.buffer.byteLength, exports.blocks_owed()], [byteLength, 0]);
  },
);
