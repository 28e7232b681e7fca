import { c, load, Segment } from 'memseg';
import { testCalls } from '../support/calls.js';
import { assert, detach, throwsCode } from '../support/index.js';

const bytes = (...values) => Uint8Array.of(...values);
const bindSum = (rt) => rt.bind('sum', [c.in(c.u8), c.lengthOf(0)], c.u32);
const bindAddOne = (rt) => rt.bind('add_one', [c.out(c.u8), c.in(c.u8), c.lengthOf(1)], c.void);
const bindFill = (rt, output) => rt.bind('fill', [output, c.u32, c.u8, c.i32], c.i32);

testCalls('an input is any kind of bytes, and only its own range crosses', (rt) => {
  const sum = bindSum(rt);
  const all = bytes(100, 1, 2, 3, 100);
  const part = all.subarray(1, 4);
  const shared = new Uint8Array(new SharedArrayBuffer(3));
  shared.set(part);
  rt.scope((arena) => {
    const inputs = [part, Uint8ClampedArray.from(part), part.slice().buffer, shared];
    inputs.push(new DataView(all.buffer, 1, 3), Segment.of(part), arena.lend(part));
    inputs.push(arena.copyIn(all).asSlice(1, 3).asReadOnly());
    for (const input of inputs) assert.equal(sum(input), 6);
  });
  assert.equal(sum(bytes()), 0);
});

testCalls('a call gives the same bytes by copy and by address, at every size', (rt) => {
  const addOne = bindAddOne(rt);
  for (const size of [1, 15, 16, 17, 1024, 16384, 16385, 32768, 100_000, 16]) {
    const input = Uint8Array.from({ length: size }, (_, i) => i * 7);
    const expected = input.map((byte) => byte + 1);
    const output = new Uint8Array(size + 2).fill(9);
    addOne(output.subarray(1, -1), input);
    assert.deepEqual(output, Uint8Array.from([9, ...expected, 9]));
    rt.scope((arena) => {
      const native = arena.allocate(size);
      addOne(native, arena.copyIn(input));
      assert.equal(native.mismatch(expected), -1);
    });
  }
});

testCalls('a native segment is passed by its own address', (rt) => {
  const address = rt.bind('same_i32', [c.inout(c.u8)], c.pointer);
  for (const shared of [false, true]) {
    rt.scope(
      (arena) => {
        const segment = arena.allocate(100_000);
        assert.equal(address(segment), segment.address);
      },
      { shared },
    );
  }
});

testCalls('a copy is aligned to 16, or to its element if that asks more', (rt) => {
  const address = (type, value) =>
    rt.bind('distance', [c.in(c.u8), c.in(type)], c.u32)(bytes(1), value);
  assert.equal(address(c.u8, bytes(1)) % 16, 0);
  const Line = c.struct({ all: c.sequence(c.u8, 256) }).withAlignment(256);
  assert.equal(rt.bind('same_i32', [c.in(Line)], c.pointer)(new ArrayBuffer(256)) % 256, 0);
  assert.ok(rt.bind('same_i32', [c.in(c.u8)], c.pointer)(bytes()) > 0);
});

testCalls('bytes are copied only in the declared direction', (rt) => {
  const written = (type) => {
    const array = bytes(1, 2, 3);
    bindFill(rt, type(c.u8))(array, 1, 7, 0);
    return [...array];
  };
  assert.deepEqual([c.in, c.inout, c.out].map(written), [
    [1, 2, 3],
    [7, 2, 3],
    [7, 0, 0],
  ]);
});

testCalls("an output never shows an earlier call's data", (rt) => {
  for (const size of [8, 1024, 100_000]) {
    for (const [type, Type] of [
      [c.u8, Uint8Array],
      [c.i64, BigInt64Array],
    ]) {
      bindSum(rt)(new Uint8Array(8 * size).fill(77));
      const output = new Type(size);
      bindFill(rt, c.out(type))(output, 0, 0, 0);
      assert.ok(output.every((value) => !value));
    }
  }
});

testCalls('a length counts elements, in any integer type, before or after its buffer', (rt) => {
  const values = Float32Array.of(1, 2, 3);
  rt.bind('scale', [c.inout(c.f32), c.lengthOf(0), c.f32], c.void)(values, 2);
  assert.deepEqual(values, Float32Array.of(2, 4, 6));
  assert.equal(
    rt.bind('sum_f64', [c.lengthOf(1, c.u64), c.in(c.f64)], c.f64)(Float64Array.of(1, 0.5)),
    1.5,
  );

  const lengths = (...types) => rt.bind((...args) => args.at(-1) + args.at(-2), types, c.u32);
  assert.equal(
    lengths(c.in(c.sequence(c.u8, 4)), c.lengthOf(0), c.lengthOf(0))(new Uint8Array(12)),
    6,
  );
  const many = [0, 1, 2, 3].flatMap((i) => [c.lengthOf(2 * i + 1), c.in(c.u8)]);
  const total = rt.bind((a, _p, b, _q, d, _r, e) => a + b + d + e, many, c.u32);
  assert.equal(total(bytes(1), bytes(1, 2), bytes(1, 2, 3), bytes(1, 2, 3, 4)), 10);

  const short = rt.bind('sum', [c.in(c.u8), c.lengthOf(0, c.u8)], c.u32);
  throwsCode('argument', () => short(new Uint8Array(256)), /parameter 1 of sum/);
});

testCalls('a counted output takes only the elements that the result counts', (rt) => {
  const fill = bindFill(rt, c.out(c.u8, { counted: true }));
  const output = bytes(1, 2, 3);
  assert.equal(fill(output, 3, 7, 2), 2);
  assert.equal(fill(output, 3, 8, -1), -1);
  throwsCode('bounds', () => fill(output, 3, 9, 4), /parameter 0 of fill.* 4 elements/);
  assert.deepEqual(output, bytes(7, 7, 3));
  rt.scope((arena) => throwsCode('bounds', () => fill(arena.allocate(3), 3, 9, 4)));
});

testCalls('a size rule is checked before C runs', (rt) => {
  const rgb = c.in(c.u8, { count: (_rgb, _rgba, pixels) => 3 * pixels });
  const rgba = c.out(c.u8, { count: (_rgb, _rgba, pixels) => BigInt(4 * pixels) });
  const convert = rt.bind('rgb_to_rgba', [rgb, rgba, c.u32], c.void);
  const before = rt.exports.call_count();
  const output = new Uint8Array(8).fill(5);
  throwsCode(
    'bounds',
    () => convert(new Uint8Array(6), output.subarray(2), 2),
    /parameter 1 of rgb_to_rgba.* 6 .* 8 /,
  );
  throwsCode('bounds', () => convert(new Uint8Array(5), output, 2), /parameter 0/);
  throwsCode('argument', () => convert(new Uint8Array(6), output, NaN), /parameter 2/);
  rt.scope((arena) => throwsCode('bounds', () => convert(arena.allocate(5), output, 2)));
  assert.deepEqual([rt.exports.call_count(), output], [before, new Uint8Array(8).fill(5)]);
  convert(bytes(1, 2, 3, 4, 5, 6), output, 2);
  assert.deepEqual(output, bytes(1, 2, 3, 255, 4, 5, 6, 255));
});

testCalls('a size rule may be a number, sees lengths, and must give a count', (rt) => {
  const addOne = (count) =>
    rt.bind('add_one', [c.out(c.u8, { count }), c.in(c.u8), c.lengthOf(1)], c.void);
  throwsCode('bounds', () => addOne(2)(bytes(0), bytes(1)));
  throwsCode('bounds', () => addOne((_out, _in, n) => n)(bytes(0), bytes(1, 2)));
  for (const bad of [NaN, undefined, -1, 0.5]) {
    throwsCode('argument', () => addOne(() => bad)(bytes(0), bytes(1)), /parameter 0 of add_one/);
  }
});

testCalls('one array passed twice is one block, so a call works in place', (rt) => {
  const array = bytes(1, 2, 3);
  bindAddOne(rt)(array, array);
  assert.deepEqual(array, bytes(2, 3, 4));
  for (const [a, b] of [
    [c.in, c.out],
    [c.out, c.in],
    [c.in, c.in],
  ]) {
    const same = bytes(1, 2);
    assert.equal(rt.bind('distance', [a(c.u8), b(c.u8)], c.u32)(same, same), 0);
    assert.deepEqual(same, bytes(1, 2));
  }
});

testCalls('overlapping outputs are written back from left to right', { debug: false }, (rt) => {
  const fill = rt.bind(
    'fill_both',
    [c.out(c.u8), c.lengthOf(0), c.out(c.u8), c.lengthOf(2)],
    c.void,
  );
  for (const wrap of [(view) => view, Segment.of]) {
    const array = new Uint8Array(4);
    fill(wrap(array.subarray(0, 3)), wrap(array.subarray(1)));
    assert.deepEqual(array, bytes(1, 2, 2, 2));
  }
});

testCalls('null is NULL where it is declared, and an error elsewhere', (rt) => {
  const type = c.nullable(c.out(c.u8, { count: 2 }));
  const distance = rt.bind('distance', [c.lengthOf(1), type], c.u32);
  assert.equal(distance(null), 0);
  assert.ok(distance(bytes(1, 2)) > 0);
  throwsCode('argument', () => bindSum(rt)(null), /parameter 0 of sum/);
});

testCalls('a buffer of the wrong type, size or alignment is refused', (rt) => {
  const sum = bindSum(rt);
  for (const bad of [new Float32Array(2), new Int8Array(2), [1, 2], 'ab', 8, undefined, {}]) {
    throwsCode('argument', () => sum(bad), /parameter 0 of sum/);
  }
  const scale = rt.bind('scale', [c.inout(c.f32), c.lengthOf(0), c.f32], c.void);
  throwsCode('argument', () => scale(new Uint8Array(4), 1), /f32.*Uint8Array/);
  throwsCode('argument', () => scale(new ArrayBuffer(6), 1), /multiple of 4/);
  rt.scope((arena) => {
    throwsCode('argument', () => scale(arena.allocate(6), 1), /multiple of 4/);
    throwsCode(
      'alignment',
      () => scale(arena.allocate(8).asSlice(1, 4), 1),
      /parameter 0 of scale/,
    );
    throwsCode('argument', () => scale(new Float32Array(1), arena.allocate(4)), /parameter 2/);
  });
  const swapped = rt.bind('sum', [c.in(c.u16.withOrder('be')), c.lengthOf(0)], c.u32);
  throwsCode('argument', () => swapped(Uint16Array.of(1)));
  assert.equal(swapped(bytes(1, 0)), 1);
});

testCalls(
  'a read-only, closed, foreign or detached buffer is refused before C runs',
  async (rt) => {
    const addOne = bindAddOne(rt);
    const before = rt.exports.call_count();
    const gone = bytes(1);
    const goneView = new DataView(gone.buffer);
    detach(gone.buffer);
    const other = (await load()).arena();
    const arena = rt.arena();
    const good = arena.allocate(1);
    throwsCode('readonly', () => addOne(good.asReadOnly(), good), /parameter 0 of add_one/);
    throwsCode('readonly', () => addOne(Segment.of(bytes(1)).asReadOnly(), good));
    throwsCode(
      'closed',
      () =>
        addOne(
          good,
          rt.scope((it) => it.allocate(1)),
        ),
      /parameter 1 of add_one/,
    );
    throwsCode('argument', () => addOne(good, other.allocate(1)), /parameter 1 .*another runtime/);
    throwsCode('detached', () => addOne(good, gone), /parameter 1 of add_one/);
    throwsCode('detached', () => addOne(good, goneView), /parameter 1/);
    throwsCode('detached', () => addOne(gone.buffer, good), /parameter 0/);
    assert.equal(rt.exports.call_count(), before);
    arena.close();
    other.close();
  },
);

testCalls('an output that is transferred during the call is an error', (rt) => {
  const output = bytes(1, 2);
  const call = rt.bind(() => detach(output.buffer), [c.out(c.u8)], c.void);
  throwsCode('detached', () => call(output), /parameter 0/);
});

testCalls('a native argument cannot be closed or reset during the call', (rt) => {
  for (const type of [c.pointer, c.in(c.u8)]) {
    const arena = rt.arena();
    const call = rt.bind(
      () => {
        throwsCode('busy', () => arena.close());
        throwsCode('busy', () => arena.reset());
      },
      [type],
      c.void,
    );
    call(arena.allocate(1));
    arena.close();
  }
});

testCalls('an arena retired during a call is freed when the call ends', (rt) => {
  const arena = rt.arena();
  const events = [];
  const failure = new Error('cleanup');
  arena.defer(() => {
    events.push('freed');
    throw failure;
  });
  const call = rt.bind(
    () => {
      arena.retire();
      events.push('retired');
    },
    [c.in(c.u8)],
    c.void,
  );
  assert.throws(
    () => call(arena.allocate(1)),
    (error) => error === failure,
  );
  assert.deepEqual(events, ['retired', 'freed']);
});

testCalls('an unsigned result that is an error code counts no elements, and is returned', (rt) => {
  const output = bytes(1, 2, 3);
  const counted = c.out(c.u8, { counted: true });
  const fill = rt.bind('fill', [counted, c.u32, c.u8, c.i32], c.u32);
  assert.equal(fill(output, 3, 7, -10), 2 ** 32 - 10);
  const wide = (result) => rt.bind(() => result, [counted], c.u64)(output);
  assert.equal(wide(-10n), 2n ** 64n - 10n);
  throwsCode('bounds', () => wide(2n ** 32n - 10n));
  assert.deepEqual(output, bytes(1, 2, 3));
});

testCalls('a size rule that traps leaves every output as it was', (rt) => {
  const trap = rt.bind('write_then_trap', [c.out(c.u8)], c.void);
  const count = () => trap(new Uint8Array(8));
  const bound = rt.bind(assert.fail, [c.out(c.u8), c.out(c.u8, { count })], c.void);
  const bytes = new Uint8Array(4).fill(7);
  for (const first of [bytes, new DataView(bytes.buffer), bytes.buffer]) {
    assert.throws(() => bound(first, new Uint8Array(1)), WebAssembly.RuntimeError);
    assert.deepEqual([...bytes], [7, 7, 7, 7]);
  }
});

testCalls('an output that is detached during a call costs no other output its bytes', (rt) => {
  const outputs = [0, 1, 2].map(() => new Uint8Array(2));
  const write = (...addresses) => {
    for (const address of addresses) new Uint8Array(rt.exports.memory.buffer)[address] = 5;
    structuredClone(null, { transfer: [outputs[1].buffer] });
  };
  const bound = rt.bind(write, Array(3).fill(c.out(c.u8)), c.void);
  throwsCode('detached', () => bound(...outputs), /parameter 1/);
  assert.deepEqual([outputs[0][0], outputs[2][0]], [5, 5]);
});

testCalls(
  'an output of any size starts zeroed, whatever an earlier call left in its place',
  (rt) => {
    const sum = bindSum(rt);
    const fillNothing = bindFill(rt, c.out(c.u8));
    for (const size of [1, 63, 64, 65, 500, 1023, 1024, 1025, 500]) {
      sum(new Uint8Array(2048).fill(0xff));
      const output = new Uint8Array(size).fill(9);
      fillNothing(output, 0, 0, 0);
      assert.deepEqual(output, new Uint8Array(size));
    }
  },
);
