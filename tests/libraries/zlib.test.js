// zlib, from its source.
import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { deflateSync, inflateSync } from 'node:zlib';
import { root } from '../../tools/lib/index.js';
import { Project, runtimeOf } from './support.js';

const folder = new Project('zlib');

test('zlib is built from source, and agrees with node:zlib in one shot and as a stream', async () => {
  const source = join(root, 'tests/package/others/node_modules/zlib-sync/deps/zlib');
  const files = readdirSync(source).filter((name) => /^(?!gz).*\.c$/.test(name));
  folder.write({
    'zlib.notes': `compress2(out dest[*destLen], source[sourceLen])
      uncompress(out dest[*destLen], source[sourceLen])
      z_stream { next_in[avail_in], next_out[avail_out], string msg }
      macro int deflateInit(z_streamp strm, int level)`,
  });
  folder.run([
    'build',
    ...files.map((name) => join(source, name)),
    '--header',
    join(source, 'zlib.h'),
    '--notes',
    'zlib.notes',
    '-o',
    'out/zlib',
  ]);
  const {
    default: start,
    Z_BEST_SPEED,
    Z_FINISH,
    Z_STREAM_END,
    z_stream,
  } = await folder.import('out/zlib.js');
  const zlib = await start();
  const bytes = Buffer.from(Uint8Array.from({ length: 100_000 }, (_, i) => (i * i) >> (i % 13)));

  const [packed, unpacked] = [
    Buffer.alloc(zlib.compressBound(bytes.length)),
    Buffer.alloc(bytes.length),
  ];
  const [status, size] = zlib.compress2(packed, bytes, Z_BEST_SPEED);
  assert.deepEqual([status, inflateSync(packed.subarray(0, size))], [0, bytes]);
  assert.deepEqual(
    [zlib.uncompress(unpacked, deflateSync(bytes)), unpacked],
    [[0, bytes.length], bytes],
  );

  const pieces = [];
  runtimeOf(zlib).scope((arena) => {
    const [stream, output] = [arena.allocate(z_stream).record(z_stream), arena.allocate(1000)];
    assert.equal(zlib.deflateInit(stream, 6), 0);
    arena.own(stream, zlib.deflateEnd).next_in = arena.copyIn(bytes);
    for (let state = 0; state !== Z_STREAM_END && pieces.length < 1000; ) {
      stream.next_out = output;
      state = zlib.deflate(stream, Z_FINISH);
      pieces.push(output.asSlice(0, 1000 - stream.avail_out).copyOut());
    }
  });
  assert.deepEqual(
    [inflateSync(Buffer.concat(pieces)), runtimeOf(zlib).stats().liveBytes],
    [bytes, 0],
  );
});
