// examples/zlib, against node:zlib.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { buffer } from 'node:stream/consumers';
import { test } from 'node:test';
import { deflateSync, inflateSync } from 'node:zlib';
import { load } from 'memseg';
import { zlibStreams } from '../../examples/zlib/streams.js';
import { buildDir } from '../../tools/lib/index.js';

const wasm = buildDir('wasi', 'examples/zlib/zlib.wasm');
const data = Buffer.from(Uint8Array.from({ length: 300_000 }, (_, i) => (i * i) >> (i % 13)));

const inPieces = (bytes, size) =>
  ReadableStream.from(
    Array.from({ length: Math.ceil(bytes.length / size) }, (_, i) =>
      bytes.subarray(i * size, (i + 1) * size),
    ),
  );

/** Runs `body` many times. zlib's own memory is not counted, so a leak of that shows as growth. */
function testStreams(name, body) {
  for (const debug of [false, true]) {
    test(debug ? `${name} [debug]` : name, async () => {
      const rt = await load(wasm, { debug });
      const sizes = [];
      for (let i = 0; i < 60; i++) {
        await body(zlibStreams(rt), i);
        assert.deepEqual(rt.stats(), { liveBytes: 0, openArenas: 0 });
        sizes.push(rt.exports.memory.buffer.byteLength);
      }
      assert.equal(sizes.at(-1), sizes[10]);
    });
  }
}

testStreams('each side reads what the other wrote, in pieces of any size', async (zlib, i) => {
  const [bytes, piece] = [
    data.subarray(0, [0, 1, 16_384, 100_000][i % 4]),
    [1000, 16_384, 70_000][i % 3],
  ];
  assert.deepEqual(
    inflateSync(await buffer(inPieces(bytes, piece).pipeThrough(zlib.deflate(i % 10)))),
    bytes,
  );
  assert.deepEqual(
    await buffer(inPieces(deflateSync(bytes), piece).pipeThrough(zlib.inflate())),
    bytes,
  );
});

testStreams('bad input is an error, and leaves nothing live', async (zlib) => {
  const packed = deflateSync(data.subarray(0, 50_000));
  const inflating = (bytes) => buffer(inPieces(bytes, 999).pipeThrough(zlib.inflate()));
  await assert.rejects(inflating(packed.with(0, 1)), /inflate: incorrect header check/);
  await assert.rejects(inflating(packed.subarray(0, -1)), /cut short/);
  await assert.rejects(inflating(Buffer.concat([packed, packed])), /more after the end/);
  await assert.rejects(
    buffer(ReadableStream.from(['text']).pipeThrough(zlib.deflate())),
    TypeError,
  );
  assert.throws(() => zlib.deflate(99), /deflateInit_: status -2/);
});

testStreams('a cancel or an abort leaves nothing live', async (zlib) => {
  for (const side of ['reader', 'writer']) {
    const { readable, writable } = zlib.deflate(0);
    const [reader, writer] = [readable.getReader(), writable.getWriter()];
    await Promise.all([writer.write(data), reader.read()]);
    await (side === 'reader' ? reader.cancel() : writer.abort());
  }
});

test('the program compresses its input, and fails in one line', () => {
  const run = (direction, input) =>
    spawnSync(process.execPath, ['examples/zlib/main.js', wasm, direction], { input });
  assert.deepEqual(inflateSync(run('deflate', data).stdout), data);
  const { status, stderr } = run('inflate', data.subarray(0, 99));
  assert.deepEqual([status, `${stderr}`.trim().split('\n').length], [1, 1]);
});
