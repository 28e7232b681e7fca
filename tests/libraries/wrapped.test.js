// Real libraries, from the packed package in an empty folder.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { deflateSync, inflateSync } from 'node:zlib';
import startSqlite from '@sqlite.org/sqlite-wasm';
import { instantiate as startLcms } from 'lcms-wasm';
import { PNG } from 'pngjs';
import * as vite from 'vite';
import { launch, open } from '../../tools/lib/browser.js';
import { root } from '../../tools/lib/index.js';
import { serve } from '../../tools/lib/server.js';
import { Folder, SHOP } from '../cli/support.js';
import { install, pack } from '../package/npm/install.js';

const project = await install('generated', (await pack()).path);
const folder = new Folder(project, join(project, 'node_modules/.bin/memseg'));
const { runtimeOf } = await folder
  .write({ 'library.js': "export * from 'memseg';" })
  .import('library.js');
const own = (name) => readFileSync(join(root, 'tests/cli', name));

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

test('stb_image is built from its header, and reads a PNG as pngjs does', async () => {
  folder.write({
    'stb.c': '#define STB_IMAGE_IMPLEMENTATION\n#include "/usr/include/stb/stb_image.h"\n',
    'stb.notes': `only stbi_load_from_memory, stbi_failure_reason
      stbi_load_from_memory(buffer[len], out channels_in_file, desired_channels = 4) -> owned [*x * *y * 4] free stbi_image_free`,
  });
  folder.run([
    'build',
    'stb.c',
    '--header',
    '/usr/include/stb/stb_image.h',
    '--notes',
    'stb.notes',
    '-o',
    'out/stb',
  ]);
  const stb = await (await folder.import('out/stb.js')).default();
  const data = Buffer.from(Uint8Array.from({ length: 4 * 37 * 21 }, (_, i) => i * 7));
  const file = PNG.sync.write({ width: 37, height: 21, data });
  assert.deepEqual(stb.stbi_load_from_memory(file), [
    new Uint8Array(PNG.sync.read(file).data),
    37,
    21,
    4,
  ]);
  assert.equal(stb.stbi_load_from_memory(file.subarray(0, 40))[0], null);
  assert.match(stb.stbi_failure_reason(), /\w/);
});

test('SQLite is bound from its header to a prebuilt module', async () => {
  folder.write({
    'sqlite3.notes': `sqlite3_open(out owned ppDb)
      sqlite3_close_v2(consumed 0)
      sqlite3_prepare_v2(zSql[nByte], out owned ppStmt, pzTail = NULL)
      sqlite3_bind_text(2[3], 4 = SQLITE_TRANSIENT)
      sqlite3_column_text -> string
      sqlite3_backup_init -> owned
      sqlite3_finalize(consumed 0)
      handle sqlite3_stmt free sqlite3_finalize`,
  });
  folder.run(['bind', '/usr/include/sqlite3.h', '--notes', 'sqlite3.notes', '-o', 'out/sqlite3']);
  const { default: start, SQLITE_ROW } = await folder.import('out/sqlite3.js');
  const api = await start((await startSqlite()).wasm);
  const [, db] = api.sqlite3_open(':memory:');
  const [, statement] = api.sqlite3_prepare_v2(db, 'select upper(?), 1 << 40');
  api.sqlite3_bind_text(statement, 1, 'café');
  assert.deepEqual(
    [
      api.sqlite3_step(statement),
      api.sqlite3_column_text(statement, 0),
      api.sqlite3_column_int64(statement, 1),
    ],
    [SQLITE_ROW, 'CAFé', 2n ** 40n],
  );
  assert.equal(api.sqlite3_db_handle(statement), db);
  assert.throws(() => api.sqlite3_step(db), { code: 'argument' });
  assert.throws(
    () => api.sqlite3_win32_set_directory8(0, ''),
    /exports no function "sqlite3_win32_set_directory8"/,
  );
  statement.close();
  assert.equal(api.sqlite3_close_v2(db), 0);
});

test('LittleCMS is bound from its header to a prebuilt module', async () => {
  folder.write({
    'lcms2.notes': `handle cmsHPROFILE free cmsCloseProfile
      handle cmsHTRANSFORM free cmsDeleteTransform
      cmsCreate_sRGBProfile -> owned
      cmsCreateLab4Profile(nullable WhitePoint) -> owned
      cmsCreateTransform -> owned nonnull
      cmsDoTransform(InputBuffer[3 * Size], new OutputBuffer[24 * Size])`,
  });
  folder.run(['bind', '/usr/include/lcms2.h', '--notes', 'lcms2.notes', '-o', 'out/lcms2']);
  const {
    default: start,
    TYPE_RGB_8,
    TYPE_Lab_DBL,
    INTENT_PERCEPTUAL,
  } = await folder.import('out/lcms2.js');
  const api = await start(await startLcms());
  runtimeOf(api).scope((arena) => {
    const [from, to] = [
      arena.own(api.cmsCreate_sRGBProfile()),
      arena.own(api.cmsCreateLab4Profile(null)),
    ];
    const transform = arena.own(
      api.cmsCreateTransform(from, TYPE_RGB_8, to, TYPE_Lab_DBL, INTENT_PERCEPTUAL, 0),
    );
    const lab = new Float64Array(api.cmsDoTransform(transform, Uint8Array.of(255, 0, 0), 1).buffer);
    assert.deepEqual(
      [...lab].map((x) => x.toFixed(2)),
      ['54.29', '80.81', '69.89'],
    );
    assert.throws(() => api.cmsDoTransform(from, new Uint8Array(3), 1), /cmsHTRANSFORM/);
  });
});

test('a C++ file is built, and its class is a handle', async () => {
  folder.write({ 'words.cpp': own('words.cpp') }).run(['build', 'words.cpp', '-o', 'out/words']);
  const { default: start, WORDS_NONE } = await folder.import('out/words.js');
  const api = await start();
  const counter = api.counter_new();
  assert.deepEqual(
    [api.counter_add(counter, ['a', 'b', 'a']), api.counter_add(counter, [])],
    [2, WORDS_NONE],
  );
  counter.close();
  assert.match(folder.read('out/words.js'), /C\+\+ linkage.*\n\/\/ +overloaded/);
});

test('generated modules run in Chromium under the strict policy, after a Vite build', async (t) => {
  for (const name of ['shop.c', 'shop.h', 'shop.notes', 'plain.c'])
    folder.write({ [name]: own(`shop/${name}`) });
  folder.run(['build', ...SHOP, '-o', 'out/shop']);
  folder.run(['build', 'plain.c', '-o', 'out/plain']);
  folder.write({
    'index.html': '<script type="module" src="./page.js"></script>',
    'page.js': `import openPlain from './out/plain.js';
      import openShop from './out/shop.js';
      addEventListener('securitypolicyviolation', () => console.error('the policy was violated'));
      const [plain, shop] = await Promise.all([openPlain(), openShop(undefined, { checks: { status() {} } })]);
      const values = Float32Array.of(1, 2);
      plain.scale(values, 3);
      const results = [values, shop.shop_visit((name) => name.length), shop.shop_name(shop.shop_open('a')), await shop.shop_wait(async (n) => n)];
      document.body.append(Object.assign(document.createElement('output'), { textContent: results.join(' ') }));`,
  });
  await vite.build({ root: project, configFile: false, logLevel: 'error' });
  const [browser, server] = [
    await launch('chromium'),
    await serve({ folder: join(project, 'dist') }),
  ];
  t.after(() => Promise.all([browser.close(), server.close()]));
  const { page, problems } = await open(browser, `${server.url}/`);
  await page.waitForSelector('output');
  assert.deepEqual(
    [await page.$eval('output', (it) => it.textContent), problems],
    ['3,6 4 a 3', []],
  );
});
