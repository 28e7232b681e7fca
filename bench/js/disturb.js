// What happens in a real program, and can make an engine throw its good code away for ever.
import { c, SegmentError } from 'memseg';

function growth(rt, arena) {
  const before = rt.exports.memory.buffer;
  for (let i = 0; i < 4; i++) arena.allocate(8 << 20);
  if (before.byteLength) throw new Error('memory did not grow');
}

function mustFail(mistake) {
  try {
    mistake();
  } catch (error) {
    if (error instanceof SegmentError) return;
    throw error;
  }
  throw new Error(`no error from ${mistake}`);
}

function errors(rt, arena) {
  const live = arena.allocate(64);
  const closed = rt.scope((brief) => brief.allocate(64));
  const mistakes = [
    ...['I32At', 'F64At', 'I32', 'F64'].flatMap((type) => [
      ...[64, -1, 1.5, Number.NaN, 2 ** 32, '0'].flatMap((place) => [
        () => live[`get${type}`](place),
        () => live[`set${type}`](place, 1),
      ]),
      () => closed[`get${type}`](0),
      () => closed[`set${type}`](0, 1),
      () => live.asReadOnly()[`set${type}`](0, 1),
      () => live[`set${type}`](0, 'one'),
    ]),
    ...[Float64Array, BigInt64Array].flatMap((Type) => [
      () => closed.borrow(Type),
      () => live.asSlice(1, 8).borrow(Type),
      () => live.borrow(Type, () => arena.close()),
    ]),
  ];
  for (let i = 0; i < 20; i++) mistakes.forEach(mustFail);
}

/** Functions of twenty struct types, each by value and as an array of objects. */
function structCalls(rt) {
  const { echo } = rt.exports;
  const scalars = [c.f32, c.i32, c.f64, c.u8, c.i16];
  return Array.from({ length: 20 }, (_, i) => {
    const names = Array.from({ length: 2 + (i % 3) }, (_, n) => `member${i}_${n}`);
    const Struct = c.struct(names.map((name, n) => [name, scalars[(i + n) % scalars.length]]));
    const value = () => Object.fromEntries(names.map((name) => [name, i]));
    return [
      [rt.bind((...raws) => echo(...raws), [Struct, c.u32], Struct), value(), Struct.byteLength],
      [rt.bind('ends', [c.inout(Struct), c.lengthOf(0)], c.i32), [value(), value()]],
    ];
  }).flat();
}

/** Some callbacks, of different declarations. */
function callbackCalls(rt, arena) {
  const visitChunks = rt.bind('visit_chunks', [c.pointer, c.u32], c.i32);
  const lengths = [c.lengthOf(0), c.u32];
  return [c.in(c.i8), c.inout(c.u8), c.pointer].map((first, i) => {
    const visitor = arena.callback([first, lengths[Math.min(i, 1)]], c.i32, () => i);
    return [visitChunks, visitor, 1];
  });
}

/** Binds many more functions, of many shapes, and runs each until it is optimised. */
function crowd(rt, arena) {
  const types = [
    [c.u8, Uint8Array],
    [c.i16, Int16Array],
    [c.i32, Int32Array],
    [c.f32, Float32Array],
    [c.f64, Float64Array],
  ];
  const native = arena.allocate(64);
  const calls = types.flatMap(([element, Type], i) => {
    const [a, b] = [new Type(8), new Type(8)];
    const [name, parameters, args] = [
      ['ends', [c.string, c.u32], ['text', 4]],
      ['ends', [c.pointer, c.i32], [native, 4]],
    ][i % 2];
    return [
      [rt.bind('ends', [c.in(element), c.lengthOf(0)], c.i32), a],
      [rt.bind('ends', [c.inout(element), c.u32], c.void), i % 2 ? native : a, 8],
      [rt.bind('echo', [c.out(element), c.in(element), c.lengthOf(1)], c.u32), a, b],
      [rt.bind(name, parameters, c.i32), ...args],
    ];
  });
  calls.push(...structCalls(rt), ...callbackCalls(rt, arena));
  for (let i = 0; i < 5000; i++) for (const [call, ...args] of calls) call(...args);
}

export const disturbances = { growth, errors, crowd };
