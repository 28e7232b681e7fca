import { c } from 'memseg';
import { assert, test, throwsCode } from '../support/index.js';

const shape = (layout) => [layout.byteLength, layout.alignment];
const offsets = (layout) => layout.members.map(({ offset }) => offset);

test('a struct is padded as C pads it on wasm32', () => {
  const layout = c.struct({ tag: c.u8, x: c.f64, next: c.pointer });
  assert.deepEqual(offsets(layout), [0, 8, 16]);
  assert.deepEqual(shape(layout), [24, 8]);
  assert.deepEqual(shape(c.struct({})), [0, 1]);
});

test('a union is rounded up to its alignment, and an explicit one is not', () => {
  const members = { bytes: c.sequence(c.u8, 5), word: c.u32 };
  assert.deepEqual(shape(c.union(members)), [8, 4]);
  assert.deepEqual(shape(c.explicitUnion(members)), [5, 4]);
});

test('an explicit struct says what padding it lacks', () => {
  throwsCode('layout', () => c.explicitStruct({ a: c.u8, b: c.u32 }), /b needs c.padding\(3\)/);
  const layout = c.explicitStruct([
    ['a', c.u8],
    [null, c.padding(3)],
    ['b', c.u32],
    ['c', c.u8],
  ]);
  assert.deepEqual(shape(layout), [9, 4]);
  throwsCode('layout', () => c.sequence(layout, 2));
});

test('members of alignment 1 make a packed struct', () => {
  const layout = c.struct({ a: c.u8, b: c.f64.withAlignment(1) });
  assert.deepEqual(
    [offsets(layout), shape(layout)],
    [
      [0, 1],
      [9, 1],
    ],
  );
});

test('a layout cannot be changed', () => {
  const layout = c.struct({ a: c.u8 });
  for (const part of [layout, layout.members, layout.members[0], layout.inner, c.u8]) {
    assert.ok(Object.isFrozen(part));
  }
  assert.equal(c.i32.withOrder('be').order, 'be');
  assert.equal(c.i32.order, 'le');
});

test('layouts nest 64 deep and no deeper', () => {
  for (const wrap of [(inner) => c.sequence(inner, 1), (inner) => c.struct({ inner })]) {
    let layout = c.u8;
    for (let depth = 0; depth < 64; depth++) layout = wrap(layout);
    throwsCode('layout', () => wrap(layout), /64/);
  }
});

test('a size above 32 bits is an overflow', () => {
  const largest = c.sequence(c.u8, 2 ** 32 - 1);
  throwsCode('overflow', () => c.sequence(c.u16, 2 ** 31));
  throwsCode('overflow', () => c.sequence(c.u64, 2 ** 53 - 1));
  throwsCode('overflow', () => c.struct({ largest, more: c.u8 }));
  throwsCode('overflow', () => c.union({ largest, aligned: c.u16 }));
  throwsCode('overflow', () => c.padding(2 ** 32));
});

test('keys that JavaScript would reorder or drop are refused in the object form', () => {
  throwsCode('argument', () => c.struct({ b: c.u8, 1: c.u8 }), /pairs/);
  throwsCode('argument', () => c.struct({ a: c.u8, __proto__: c.u8 }), /pairs/);
  throwsCode('argument', () => c.struct(new Map([['a', c.u8]])), /pairs/);
  assert.deepEqual(
    offsets(
      c.struct([
        ['b', c.u8],
        ['1', c.u8],
      ]),
    ),
    [0, 1],
  );
});

test('bad parts are refused', () => {
  for (const make of [
    () => c.struct(),
    () => c.struct(null),
    () => c.struct(c.u8),
    () => c.struct({ a: 'u8' }),
    () => c.struct([c.u8]),
    () => c.struct([undefined]),
    () => c.struct([[1, c.u8]]),
    () =>
      c.struct([
        ['a', c.u8],
        ['a', c.u8],
      ]),
    () => c.sequence(3, c.u8),
    () => c.sequence(c.u8, 1.5),
    () => c.sequence(c.u8, -1),
    () => c.padding(0),
    () => c.padding('1'),
    () => c.u8.withAlignment(3),
    () => c.u16.withOrder('big'),
    () => c.struct({}).withOrder('be'),
    () => c.u32.to(c.u8),
    () => c.pointer.to('u8'),
  ]) {
    throwsCode('argument', make);
  }
});
