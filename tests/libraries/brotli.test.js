// Brotli, with the wrapper in examples/brotli.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { brotliCompressSync, brotliDecompressSync } from 'node:zlib';
import { buildBrotli } from './brotli.js';
import { Project } from './support.js';

const folder = new Project('brotli');

test('Brotli streams agree with node:zlib, and leave nothing alive', async (t) => {
  await buildBrotli(folder, '--debug');
  folder.compile('--allowJs', '--checkJs', '--noEmit', 'streams.js');
  const { compressor, decompressor } = await folder.import('streams.js');
  const brotli = await folder.openDebug(t, 'brotli');
  const states = [];
  for (const name of ['BrotliEncoderCreateInstance', 'BrotliDecoderCreateInstance']) {
    const create = brotli[name];
    brotli[name] = () => states[states.push(create()) - 1];
  }
  const through = async (stream, ...chunks) =>
    Buffer.from(await new Response(ReadableStream.from(chunks).pipeThrough(stream)).arrayBuffer());
  const bytes = Buffer.from(Array.from({ length: 30_000 }, (_, i) => (i * i) % 1009).join());
  const halves = (all) => [all.subarray(0, 1000), all.subarray(1000)];
  const packed = brotliCompressSync(bytes);
  assert.deepEqual(
    brotliDecompressSync(await through(compressor(brotli, 2), ...halves(bytes))),
    bytes,
  );
  assert.deepEqual(await through(decompressor(brotli), ...halves(packed)), bytes);
  await assert.rejects(through(decompressor(brotli), packed.subarray(0, 500)), /cut short/);
  await assert.rejects(through(decompressor(brotli), Buffer.alloc(99, 0xf1)), /Brotli: /);
  await compressor(brotli).readable.cancel();
  await decompressor(brotli).writable.abort();
  assert.deepEqual(
    states.map(({ isAlive }) => isAlive),
    Array(6).fill(false),
  );
});
