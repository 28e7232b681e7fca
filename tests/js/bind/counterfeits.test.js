// Whatever a caller overrides or imitates, C gets the right bytes or the call is refused.
import { c, Segment } from 'memseg';
import { testCalls } from '../support/calls.js';
import { assert, detach, throwsCode } from '../support/index.js';

const bindSum = (rt) => rt.bind('sum', [c.in(c.u8), c.lengthOf(0)], c.u32);
const withOwn = (object, properties) =>
  Object.defineProperties(
    object,
    Object.fromEntries(Reflect.ownKeys(properties).map((key) => [key, { value: properties[key] }])),
  );

const LIES = [
  { length: 1 },
  { length: 1000 },
  { byteLength: 1 },
  { byteOffset: 0 },
  { buffer: new ArrayBuffer(8) },
  { BYTES_PER_ELEMENT: 8 },
  { [Symbol.toStringTag]: 'Float64Array' },
  { set() {}, subarray() {}, slice() {}, fill() {}, constructor: Array },
];

testCalls("an array's own properties do not change the bytes that cross", (rt) => {
  const addOne = rt.bind('add_one', [c.out(c.u8), c.in(c.u8), c.lengthOf(1)], c.void);
  for (const lie of LIES) {
    const [from, to] = [Uint8Array.of(9, 1, 2, 3, 9), new Uint8Array(5)];
    addOne(withOwn(to.subarray(1, 4), lie), withOwn(from.subarray(1, 4), lie));
    assert.deepEqual([...to], [0, 2, 3, 4, 0]);
    assert.equal(bindSum(rt)(withOwn(new DataView(from.buffer, 1, 3), lie)), 6);
  }
  const floats = withOwn(new Float32Array(1), { [Symbol.toStringTag]: 'Uint8Array' });
  throwsCode('argument', () => bindSum(rt)(floats));
});

testCalls("a segment's public properties do not change what C is given", (rt) => {
  rt.scope((arena) => {
    const segment = arena.copyIn(Uint8Array.of(1, 2));
    assert.equal(bindSum(rt)(withOwn(segment.asSlice(0), { address: 8, byteLength: 99 })), 3);
    const readOnly = withOwn(segment.asReadOnly(), { isReadOnly: false });
    throwsCode('readonly', () => rt.bind('same_i32', [c.out(c.u8)], c.void)(readOnly));
  });
});

testCalls('a copy, an heir or a proxy of a segment or a callback is refused', (rt) => {
  const imitations = (real) => [
    { ...real },
    Object.create(real),
    Object.setPrototypeOf({ ...real }, Object.getPrototypeOf(real)),
    new Proxy(real, {}),
  ];
  rt.scope((arena) => {
    const values = [arena.allocate(4), arena.callback([], c.void, () => {}), Uint8Array.of(1)];
    for (const type of [c.pointer, c.string, c.in(c.u8)]) {
      const call = rt.bind('same_i32', [type], c.void);
      for (const fake of values.flatMap(imitations)) throwsCode('argument', () => call(fake));
    }
  });
});

testCalls('a buffer that would mislead a size rule is refused', (rt) => {
  const output = c.out(c.u8, { count: (_out, input) => input.length ?? input.byteLength });
  const addOne = rt.bind('add_one', [output, c.in(c.u8), c.lengthOf(1)], c.void);
  const before = rt.exports.call_count();
  rt.scope((arena) => {
    for (const input of [
      withOwn(new Uint8Array(8), { length: 1 }),
      withOwn(new ArrayBuffer(8), { byteLength: 1 }),
      withOwn(arena.allocate(8), { byteLength: 1 }),
      withOwn(Segment.of(new ArrayBuffer(8)), { byteLength: 1 }),
    ]) {
      throwsCode('argument', () => addOne(new Uint8Array(1), input), /parameter 1 .* 8 bytes/);
    }
  });
  assert.equal(rt.exports.call_count(), before);
});

testCalls('an input that a getter or a rule resizes or detaches is refused', (rt) => {
  const changes = [(buffer) => buffer.resize(4096), (buffer) => buffer.resize(1), detach];
  for (const change of changes) {
    const input = () => new Uint8Array(new ArrayBuffer(8, { maxByteLength: 4096 }));
    const [first, second] = [input(), input()];
    const seen = [];
    const record = (_, size) => void seen.push(size);
    const count = () => change(first.buffer) ?? 0;
    const changing = {
      get a() {
        change(second.buffer);
        return 0;
      },
      b: 0,
    };
    const Pair = c.struct({ a: c.i32, b: c.i32 });
    for (const call of [
      () => rt.bind(record, [c.in(c.u8, { count: () => +!count() }), c.lengthOf(0)], c.void)(first),
      () => rt.bind(record, [c.in(c.u8), c.lengthOf(0), Pair], c.void)(second, changing),
    ]) {
      try {
        call();
        // Debug mode copies the range that it measured, which a larger buffer still has.
        assert.deepEqual([seen.pop(), change], [8, changes[0]]);
      } catch (error) {
        if (error.code !== 'detached') throw error;
      }
    }
    assert.deepEqual(seen, []);
  }
});

testCalls('each member is read once and each rule runs once, in the declared order', (rt) => {
  const events = [];
  const member = (name) => ({ get: () => events.push(name) });
  const Pair = c.struct({ a: c.i32, b: c.i32 });
  const count = () => events.push('rule') && 1;
  const call = rt.bind(() => events.push('C'), [c.in(Pair, { count }), Pair], c.void);
  const pair = (name) =>
    Object.defineProperties({}, { a: member(`${name}.a`), b: member(`${name}.b`) });
  call([pair('first')], pair('second'));
  assert.deepEqual(events, ['first.a', 'first.b', 'second.a', 'second.b', 'rule', 'C']);
});

testCalls('objects go back to those that were passed, although their array has changed', (rt) => {
  const Pair = c.struct({ a: c.i32, b: c.i32 });
  const first = { a: 1, b: 2 };
  const list = [first];
  const call = rt.bind(
    (p) => list.fill({}) && rt.exports.fill(p, 1, 7, 0),
    [c.inout(Pair)],
    c.void,
  );
  call(list);
  assert.deepEqual([first, list], [{ a: 7, b: 2 }, [{}]]);
});
