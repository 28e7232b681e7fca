// Bit-fields and packing, against the compiler on wasm32.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { c, load, Segment } from 'memseg';
import { buildDir } from '../../../tools/lib/index.js';
import { testWays } from '../../js/support/calls.js';
import { packedTypes } from './packed-types.js';

const wasm = buildDir('wasi', 'tests/compat/structs/packed_structs.wasm');

const layouts = [];
for (const { keyword, pack, members } of packedTypes) {
  const layoutOf = ({ scalar, width, chars, nested }) => {
    if (chars) return c.chars(chars, { terminated: false, encoding: 'latin1' });
    if (!scalar) return layouts[nested];
    return width === undefined ? c[scalar.js] : c.bits(c[scalar.js], width);
  };
  const pairs = members.map((member, i) => [member.isUnnamed ? null : `m${i}`, layoutOf(member)]);
  layouts.push(c[keyword](pairs, { pack: pack === 'attribute' ? 1 : pack }));
}

/** A value of a layout, which is another for each seed. Of a union it has one member. */
function someValue(layout, seed) {
  const bytes = Uint8Array.from({ length: 16 }, (_, i) => 1 + ((37 * i + 11 * seed) % 254));
  if (layout.members.length === 0) return Segment.of(bytes).get(layout);
  const named = layout.members.filter(({ name }) => name !== null);
  const given = layout.kind === 'union' ? [named[seed % named.length]] : named;
  return Object.fromEntries(
    given.map((member, i) => [member.name, someValue(member.layout, seed + i + 1)]),
  );
}

test('sizes, alignments and the place of every bit agree with the compiler', async () => {
  const rt = await load(wasm);
  for (const [index, layout] of layouts.entries()) {
    const { [`size_t${index}`]: size, [`alignment_t${index}`]: alignment } = rt.exports;
    assert.deepEqual([layout.byteLength, layout.alignment], [size(), alignment()], `t${index}`);
    const fill = rt.bind(`fill_t${index}`, [c.out(c.u8), c.int], c.void);
    for (const [i, { name, offset, layout: part }] of layout.members.entries()) {
      if (name === null) continue;
      const [inC, inJs] = [0, 0].map(() => new Uint8Array(layout.byteLength));
      fill(inC, i);
      if (part.kind !== 'bits') inJs.fill(255, offset, offset + part.byteLength);
      else Segment.of(inJs).record(layout)[name] = Segment.of(inC).record(layout)[name];
      assert.deepEqual(inJs, inC, `t${index}.${name}`);
    }
  }
});

testWays('each is passed and returned by value as the compiler does', async (options) => {
  const rt = await load(wasm, options);
  let asScalars = 0;
  for (const [index, layout] of layouts.entries()) {
    const store = rt.bind(`store_t${index}`, [c.outValue(layout), layout], c.void);
    const load = rt.bind(`load_t${index}`, [c.record(layout)], layout);
    rt.scope((arena) => {
      const value = someValue(layout, index);
      const stored = arena.allocateFrom(layout, value);
      assert.deepEqual(store(value), stored.get(layout), `t${index} as an argument`);
      assert.deepEqual(load(stored), stored.get(layout), `t${index} as a result`);
    });
    asScalars += rt.exports[`load_t${index}`].length === 1;
  }
  assert.ok(
    asScalars > 20 && asScalars < layouts.length - 20,
    `${asScalars} are passed as scalars`,
  );
});
