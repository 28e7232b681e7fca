import { createReadStream, openAsBlob } from 'node:fs';
import { mkdtemp, open, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { readInto, toStream } from 'memseg';
import { assert, rejectsCode, testEach } from '../support/index.js';

testEach('a file is written from a segment, and read back into one', (rt) =>
  rt.scope(async (arena) => {
    const folder = await mkdtemp(join(tmpdir(), 'memseg-'));
    const path = join(folder, 'data');
    try {
      const data = arena.copyIn(new Uint32Array(100_001).map((_, i) => i));
      await writeFile(path, toStream(data));
      assert.equal(data.mismatch(await readFile(path)), -1);
      assert.equal(data.mismatch(await readInto(arena, await openAsBlob(path))), -1);

      const target = arena.allocate(data.byteLength);
      assert.equal(
        data.mismatch(await readInto(target, (await open(path)).createReadStream())),
        -1,
      );
      const error = await rejectsCode('io', readInto(target, createReadStream(`${path}.missing`)));
      assert.equal(error.cause.code, 'ENOENT');
    } finally {
      await rm(folder, { recursive: true });
    }
  }),
);
