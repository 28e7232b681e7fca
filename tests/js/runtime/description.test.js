import { attach, c, layoutOf } from 'memseg';
import { assert, testEach, throwsCode } from '../support/index.js';

const options = { fixture: 'descriptions', core: true };
const node = { tag: c.u8, x: c.f64, next: c.pointer };

testEach('a description is read as a layout', options, (rt) => {
  assert.equal(`${layoutOf(rt, 'node')}`, 'struct { tag: u8 @0, x: f64 @8, next: pointer @16 }');
  assert.equal(layoutOf(rt, 'node').byteLength, 24);
  const Scene = layoutOf(rt, 'scene');
  rt.scope((arena) => {
    const segment = arena.allocate(Scene);
    rt.exports.fill_scene(segment.address);
    const { visible, matrix, nodes, word, id, slot } = segment.get(Scene);
    assert.deepEqual(
      [visible, matrix[1], nodes[1].x, word.bits, id, slot],
      [1, [0, 0, -6], 2.5, 0x3f800000, -2n, 0xfffe],
    );
  });
});

testEach('of the members of an anonymous union, exactly one is written', options, (rt) =>
  rt.scope((arena) => {
    const Scene = layoutOf(rt, 'scene');
    const segment = arena.allocate(Scene);
    const { id, slot, ...rest } = { ...segment.get(Scene), word: { bits: 1 } };
    throwsCode('argument', () => segment.set(Scene, 0, { ...rest, id, slot }), /only one/);
    segment.set(Scene, 0, { ...rest, id: 7n });
    assert.equal(segment.record(Scene).slot, 7);
  }),
);

testEach('a packed struct has packed members', options, (rt) => {
  const { byteLength, alignment, inner } = layoutOf(rt, 'header');
  assert.deepEqual([byteLength, alignment, inner.length.alignment], [5, 1, 1]);
  const x = layoutOf(rt, 'envelope').path('scene', 'nodes', 1, 'x');
  assert.deepEqual([x.offset(), x.layout.alignment], [1 + 16 + 24 + 8, 1]);
  layoutOf(rt, 'header', c.struct({ kind: c.i8, length: c.u32.withAlignment(1).withOrder('be') }));
});

testEach('a layout that agrees with C is returned', options, (rt) => {
  for (const layout of [
    c.struct({ ...node, tag: c.bool, next: c.pointer.to(c.u8) }),
    c.explicitStruct([
      ['tag', c.u8],
      ['gap', c.padding(7)],
      ['x', c.f64],
      ['next', c.pointer],
      [null, c.u32],
    ]),
    layoutOf(rt, 'node'),
  ]) {
    assert.equal(layoutOf(rt, 'node', layout), layout);
  }
  layoutOf(rt, 'scene', layoutOf(rt, 'scene'));
});

testEach('a layout that disagrees with C names the member', options, (rt) => {
  for (const [layout, message] of [
    [c.struct({ ...node, x: c.f32 }), /offset of node\.x is 8 in C, but 4 in JavaScript/],
    [c.struct({ ...node, x: c.i64 }), /node\.x is f64 in C, but i64/],
    [c.struct({ tag: c.u8, x: c.f64 }), /node\.next is 16 in C, but missing/],
    [c.struct({ ...node, extra: c.u8 }), /node\.extra is missing in C/],
    [
      c.explicitStruct({ tag: c.u8, gap: c.padding(7), x: c.f64, next: c.pointer }),
      /size of node is 24/,
    ],
    [c.struct(node).withAlignment(16), /alignment of node is 8/],
    [c.union(node), /node is struct in C, but union/],
  ]) {
    throwsCode('layout', () => layoutOf(rt, 'node', layout), message);
  }
  const scene = (matrix) => c.struct({ visible: c.bool, matrix });
  throwsCode(
    'layout',
    () => layoutOf(rt, 'scene', scene(c.sequence(c.sequence(c.i16, 2), 3))),
    /length of scene\.matrix/,
  );
  throwsCode(
    'layout',
    () => layoutOf(rt, 'scene', scene(c.sequence(c.sequence(c.u16, 3), 2))),
    /scene\.matrix\[\]\[\] is i16/,
  );
});

testEach('a missing, newer or damaged description is refused', { ...options, fresh: true }, (rt) =>
  rt.scope((arena) => {
    throwsCode('argument', () => layoutOf(rt, 'word'), /MSEG_EXPORT_DESCRIPTION\(word\)/);
    throwsCode('argument', () => layoutOf(undefined, 'node'));
    throwsCode('argument', () => layoutOf(rt, 'node', node));
    const description = arena.wrap(rt.exports.mseg_describe_node(), 28);
    const member = arena.wrap(description.getU32At(6), 36);
    member.setU32At(1, 24);
    throwsCode('layout', () => layoutOf(rt, 'node'), /"tag"/);
    member.setU32At(3, 12);
    member.setU32At(4, description.address);
    throwsCode('layout', () => layoutOf(rt, 'node'), /deeply/);
    description.setU32At(0, 2);
    throwsCode('unsupported', () => layoutOf(rt, 'node'), /version 2/);
  }),
);

testEach(
  "an attached module's description is found under Emscripten's underscore",
  options,
  (rt) => {
    const { memory, malloc, free, mseg_describe_node } = rt.exports;
    const attached = attach({ memory, malloc, free, _mseg_describe_node: mseg_describe_node });
    assert.equal(layoutOf(attached, 'node').byteLength, 24);
  },
);
