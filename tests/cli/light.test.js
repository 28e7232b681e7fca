// A module of scalars, arrays and strings ships no interpreter, and takes unusual arguments in a way of
// its own. That must give the interpreter's results and errors.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import * as esbuild from 'esbuild';
import { load, runtimeOf, Segment } from 'memseg';
import * as vite from 'vite';
import { pages } from '../docs/pages.js';
import { Folder } from './support.js';

const folder = Folder.with('light');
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

test('unusual arguments give what the interpreter gives', async () => {
  // The module starts in its own way, and its memory is noted as it does.
  const memories = [];
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = (...all) =>
    instantiate(...all).then((it) => memories.push(it.exports.memory) && it);
  const [light, full] = [await open(), await open()];
  WebAssembly.instantiate = instantiate;
  runtimeOf(full);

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
    const [ours, theirs] = [light, full].map((api, i) => outcomeOf(api[name], make(memories[i])));
    assert.deepEqual(
      ours,
      theirs,
      `${name}(${make(memories[0]).map((it) => Object.prototype.toString.call(it))})`,
    );
    seen.add(ours.threw?.match(/^\w+(: \w+)?/)[0] ?? 'returned');
  }
  assert.equal(seen.size, 6, [...seen].join());
  assert.match(folder.read('plain.js'), /openLight/);
});

test("the README's function ships at most 8 KB of JavaScript and 12 KB of Wasm", async (t) => {
  const { code } = pages.find(({ path }) => path === 'README.md').blocks[0];
  folder.write({ 'scale.c': code }).run(['build', 'scale.c']);
  const input = join(folder.path, 'program.js');
  writeFileSync(input, "import open from './scale.js'; globalThis.open = open;");
  const build = { write: false, assetsInlineLimit: 0, rolldownOptions: { input } };
  const { output } = await vite.build({
    root: folder.path,
    configFile: false,
    logLevel: 'error',
    build,
  });
  const { outputFiles } = await esbuild.build({
    entryPoints: [input],
    bundle: true,
    minify: true,
    format: 'esm',
    write: false,
  });
  const sizes = [output.map((it) => it.code ?? '').join(''), outputFiles[0].text].map(
    (text) => gzipSync(text, { level: 9 }).length,
  );
  const wasm = folder.read('scale.wasm', null).length;
  t.diagnostic(`Vite ${sizes[0]}, esbuild ${sizes[1]}, Wasm ${wasm} bytes`);
  assert.ok(Math.max(...sizes) <= 8000 && wasm <= 12_000, `${sizes}, ${wasm}`);
});
