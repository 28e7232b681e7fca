// What only Node has: paths, Buffers, other realms and node:wasi.
import { closeSync, cpSync, openSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { runInNewContext } from 'node:vm';
import { WASI } from 'node:wasi';
import { load, Segment } from 'memseg';
import { inTemporaryFolder } from '../../../tools/lib/index.js';
import { serve } from '../../../tools/lib/server.js';
import {
  assert,
  fileUrl,
  fixture,
  fixtureUrl,
  rejectsCode,
  test,
  testEach,
} from '../support/index.js';
import { grow } from '../support/values.js';

test('load reads a path, and fetches an http URL', async () => {
  assert.equal((await load(fileURLToPath(fixtureUrl('core/fixed')))).exports.answer(), 42);
  const { url, close } = await serve();
  try {
    assert.equal((await load(`${url}/host-js/dist/memseg.wasm`)).stats().liveBytes, 0);
    await rejectsCode('io', load(`${url}/missing.wasm`), /404.*missing\.wasm/);
  } finally {
    await close();
  }
});

test('C that needs WASI gets it from an option, also after memory has grown', async () => {
  const module = await fixture('core/environment');
  assert.equal((await load(module)).exports.answer(), -1);
  const rt = await load(module, { wasi: new WASI({ version: 'preview1', env: { ANSWER: '42' } }) });
  grow(rt);
  assert.equal(rt.exports.answer(), 42);
});

test('with the wasi option, every line reaches a file', () =>
  inTemporaryFolder(async (folder) => {
    const file = join(folder, 'out.txt');
    const stdout = openSync(file, 'w');
    const wasi = new WASI({ version: 'preview1', stdout });
    (await load(await fixture('core/printing'), { wasi })).exports.print_lines(3);
    closeSync(stdout);
    assert.equal(readFileSync(file, 'utf8').match(/^line/gm).length, 3);
  }));

testEach('a pooled Buffer crosses as its own bytes alone', (rt) =>
  rt.scope((arena) => {
    const buffer = Buffer.from('abc');
    assert.ok(buffer.buffer.byteLength > 3);
    const copy = arena.copyIn(buffer);
    assert.deepEqual([...copy.copyOut()], [97, 98, 99]);
    copy.fill(120).copyTo(buffer);
    assert.equal(buffer.toString(), 'xxx');
  }),
);

test('a Buffer can hold values of 8 bytes', () => {
  const buffer = Buffer.allocUnsafe(16);
  Segment.of(buffer).borrow(Float64Array, (view) => view.fill(1.5));
  assert.equal(buffer.readDoubleLE(8), 1.5);
});

testEach("another realm's buffers, views and constructors work", (rt) =>
  rt.scope((arena) => {
    const [bytes, Type] = runInNewContext('[Uint8Array.of(1, 2), Uint16Array]');
    for (const source of [bytes, bytes.buffer]) {
      assert.equal(arena.allocate(2).copyFrom(source).copyOut(Type)[0], 0x0201);
    }
  }),
);

test('a failure to read the bundled core is not remembered', () =>
  inTemporaryFolder(async (folder) => {
    const copy = (path) => cpSync(fileUrl(path), join(folder, path), { recursive: true });
    ['package.json', 'host-js/src'].forEach(copy);
    const library = await import(pathToFileURL(join(folder, 'host-js/src/index.js')));
    await assert.rejects(library.load(), { code: 'io', message: /memseg\.wasm/ });
    copy('host-js/dist/memseg.wasm');
    assert.equal((await library.load()).stats().liveBytes, 0);
  }));
