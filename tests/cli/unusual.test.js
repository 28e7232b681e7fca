// Buffers of every sort, and values that are none, must give in a generated module what they give when
// the runner runs the declarations that version 0.2 stored.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load, runtimeOf, Segment } from 'memseg';
import openKept from '../compat/released/generated-1/plain.js';
import { Folder } from './support.js';

const folder = Folder.with('unusual');
folder.run(['build', 'plain.c']);
const { default: open } = await folder.import('plain.js');
const foreign = (await load()).arena();

const bytes = (size) => Uint8Array.from({ length: size }, (_, i) => i + 1);
const detached = () => {
  const array = bytes(8);
  structuredClone(array.buffer, { transfer: [array.buffer] });
  return array;
};

/** Each makes a value, given the module's memory. */
const BUFFERS = [
  () => bytes(8),
  () => bytes(0),
  () => bytes(7).buffer,
  () => bytes(300),
  () => bytes(40_000).buffer,
  () => Buffer.from(bytes(8)),
  () => new Uint8ClampedArray(bytes(8)),
  () => new DataView(bytes(12).buffer, 1, 8),
  () => new Float32Array(bytes(8).buffer),
  () => new Int16Array(bytes(8).buffer),
  () => new Float32Array(0),
  () => Segment.of(bytes(8)),
  () => Segment.of(bytes(8)).asReadOnly(),
  (memory) => new Int16Array(memory.buffer, 64, 4).fill(3),
  (memory) => new Uint8Array(memory.buffer, 64, 8).fill(3),
  () => foreign.allocate(8),
  detached,
  ...[null, undefined, 'text', 'a\0', 5, -1, 0.5, [1], {}].map((value) => () => value),
];

function outcomeOf(call, values) {
  const after = (value) =>
    (ArrayBuffer.isView(value) || value instanceof ArrayBuffer) && value.byteLength > 0
      ? Segment.of(value).copyOut()
      : value?.copyOut?.();
  try {
    return { returned: call(...values), after: values.map(after) };
  } catch (error) {
    return { threw: `${error}`, after: values.map(after) };
  }
}

test('unusual arguments give what the runner gives', async () => {
  const apis = [await open(), await openKept(undefined, { compiler: null })];
  const memories = apis.map((api) => runtimeOf(api).exports.memory);
  const cases = [];
  for (const first of BUFFERS) {
    cases.push(['scale', (m) => [first(m), 2]], ['scale', (m) => [new Float32Array(1), first(m)]]);
    cases.push(['tail', (m) => [first(m)]], ['grow_and_sum', (m) => [first(m), null]]);
    cases.push(['grow_and_sum', (m) => [null, first(m)]], ['scale', (m) => [first(m)]]);
    for (const trap of [0, 1]) cases.push(['copy_half', (m) => [...Array(2).fill(first(m)), trap]]);
    for (const second of BUFFERS.slice(0, 13))
      cases.push(['copy_half', (m) => [first(m), second(m), 0]]);
  }
  const seen = new Set();
  for (const [name, make] of cases) {
    const [ours, theirs] = apis.map((api, i) => outcomeOf(api[name], make(memories[i])));
    assert.deepEqual(
      ours,
      theirs,
      `${name}(${make(memories[0]).map((it) => Object.prototype.toString.call(it))})`,
    );
    seen.add(ours.threw?.match(/^\w+(: \w+)?/)[0] ?? 'returned');
  }
  assert.equal(seen.size, 6, [...seen].join());
});
