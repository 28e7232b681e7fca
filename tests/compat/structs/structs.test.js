import assert from 'node:assert/strict';
import { test } from 'node:test';
import { c, layoutOf, load } from 'memseg';
import { buildDir, capture } from '../../../tools/lib/index.js';
import { types } from './types.js';

const rt = await load(buildDir('wasi', 'tests/compat/structs/generated_structs.wasm'));

const layouts = [];
for (const { keyword, members } of types) {
  const build = ({ scalar, nested, counts }) =>
    counts.reduceRight((inner, n) => c.sequence(inner, n), scalar ? c[scalar.js] : layouts[nested]);
  layouts.push(c[keyword](members.map((member, i) => [`m${i}`, build(member)])));
}

const measures = ({ byteLength, alignment, members }) => ({
  byteLength,
  alignment,
  offsets: members.map(({ offset }) => offset),
});

const compilerMeasures = ({ members }, index) => ({
  byteLength: rt.exports.type_size(index),
  alignment: rt.exports.type_alignment(index),
  offsets: members.map((_, member) => rt.exports.member_offset(index, member)),
});

test('the generated types include unions, nested types and arrays of each rank', () => {
  const members = types.flatMap((type) => type.members);
  assert.ok(types.some(({ keyword }) => keyword === 'union'));
  assert.ok(members.some(({ scalar, counts }) => !scalar && counts.length));
  assert.deepEqual(new Set(members.map(({ counts }) => counts.length)), new Set([0, 1, 2, 3]));
});

test('C layouts, built and described, agree with the native compiler', async () => {
  assert.equal(
    Number(await capture(buildDir('native', 'tests/compat/structs/generated_structs'))),
    types.length,
  );
});

test('C layouts, built and described, agree with the compiler on wasm32', () => {
  assert.equal(rt.exports.first_disagreement(), types.length);
});

test('JS layouts agree with the compiler on wasm32', () => {
  assert.deepEqual(layouts.map(measures), types.map(compilerMeasures));
});

test('JS reads each exported description, and finds that its own layout matches', () => {
  types.forEach((type, index) => {
    assert.deepEqual(measures(layoutOf(rt, `t${index}`)), compilerMeasures(type, index));
    assert.equal(layoutOf(rt, `t${index}`, layouts[index]), layouts[index]);
  });
});
