// Modules that others built, each given a job with a known answer: by hand, and from their headers.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { test } from 'node:test';
import startSqlite from '@sqlite.org/sqlite-wasm';
import { instantiate as startLcms, TYPE_Lab_DBL, TYPE_RGB_8 } from 'lcms-wasm';
import { attach, c, Segment, wasmHook } from 'memseg';
import { throwsCode } from '../js/support/index.js';
import { Project, runtimeOf } from './support.js';

const folder = new Project('prebuilt');
const require = createRequire(import.meta.url);
const packaged = (path) => readFileSync(new URL(`../../node_modules/${path}`, import.meta.url));
const { i32, u32, pointer: p, string } = c;

/** The first column of each row, as sqlite3_exec hands it to a callback. */
function firstColumn(rt, sql) {
  const [, db] = rt.bind('sqlite3_open', [string, c.outValue(p)], i32)(':memory:');
  const texts = [];
  rt.scope((arena) => {
    const row = arena.callback([p, i32, c.in(p), p], i32, (_, _count, values) => {
      texts.push(values.follow(p.to(c.u8), 0, Infinity).getString(0));
      return 0;
    });
    assert.equal(rt.bind('sqlite3_exec', [p, string, p, p, p], i32)(db, sql, row, null, null), 0);
  });
  rt.bind('sqlite3_close_v2', [p], i32)(db);
  return texts;
}

const startSqlJs = (options) => {
  // It keeps its first instance, so each test loads it anew.
  delete require.cache[require.resolve('sql.js')];
  return require('sql.js')(options);
};

for (const debug of [false, true]) {
  const each = (name, body) => test(debug ? `${name} [debug]` : name, body);

  each('LittleCMS turns sRGB red into Lab, before and after its memory grows', async () => {
    const lcms = await startLcms();
    const rt = attach(lcms, { debug });
    const from = rt.bind('cmsCreate_sRGBProfile', [], p)();
    const to = rt.bind('cmsCreateLab4Profile', [p], p)(null);
    const create = rt.bind('cmsCreateTransform', [p, u32, p, u32, u32, u32], p);
    const transform = create(from, TYPE_RGB_8, to, TYPE_Lab_DBL, 0, 0);
    const convert = rt.bind('cmsDoTransform', [p, c.in(c.u8), c.out(c.f64), u32], c.void);
    const { length } = lcms.HEAPU8;
    for (let i = 0; i < 3; i++) {
      const lab = new Float64Array(3);
      convert(transform, Uint8Array.of(255, 0, 0), lab, 1);
      assert.deepEqual(
        [...lab].map((x) => x.toFixed(2)),
        ['54.29', '80.81', '69.89'],
      );
      rt.scope((arena) => arena.allocate(length));
    }
    assert.ok(lcms.HEAPU8.length > length);
    assert.deepEqual(
      lcms.cmsDoTransform(
        lcms.cmsCreateTransform(from, TYPE_RGB_8, from, TYPE_RGB_8, 0, 0),
        [9, 9, 9],
        1,
      ),
      Uint8Array.of(9, 9, 9),
    );
    rt.scope((arena) =>
      throwsCode('unsupported', () => arena.callback([], c.void, () => {}), /wasmHook/),
    );
  });

  each('SQLite takes a blob and a 64-bit integer, and calls back with text', async () => {
    const sqlite = await startSqlite();
    const rt = attach(sqlite.wasm, { debug });
    const bind = (name, ...declaration) => rt.bind(`sqlite3_${name}`, ...declaration);
    const [, db] = bind('open', [string, c.outValue(p)], i32)(':memory:');
    const prepare = bind('prepare_v2', [p, string, c.lengthOf(1), c.outValue(p), p], i32);
    const [, statement] = prepare(db, 'select hex(?), ?', null);
    bind('bind_blob', [p, i32, c.in(c.u8), c.lengthOf(2), p], i32)(
      statement,
      1,
      Uint8Array.of(0, 1, 255),
      -1,
    );
    bind('bind_int64', [p, i32, c.i64], i32)(statement, 2, 9007199254740993n);
    bind('step', [p], i32)(statement);
    assert.equal(bind('column_text', [p, i32], string)(statement, 0), '0001FF');
    assert.equal(bind('column_int64', [p, i32], c.i64)(statement, 1), 9007199254740993n);
    assert.deepEqual(firstColumn(rt, "select 'é'"), ['é']);

    const error = c.outValue(c.owned(string, 'sqlite3_free'));
    assert.deepEqual(bind('exec', [p, string, p, p, error], i32)(db, 'select x', null, null), [
      1,
      'no such column: x',
    ]);
    assert.equal(new sqlite.oo1.DB().selectValue('select 1 + 1'), 2);
  });

  each("SQLite's own allocator can be given as the parts", async () => {
    const { exports, memory } = (await startSqlite()).wasm;
    const rt = attach(
      { exports, memory, malloc: exports.sqlite3_malloc, free: exports.sqlite3_free },
      { debug },
    );
    assert.deepEqual(firstColumn(rt, `select length('${'x'.repeat(100_000)}')`), ['100000']);
    throwsCode('unsupported', () => attach(exports), /no memory/);
  });

  each('sql.js, which hides its memory, works through the hook', async () => {
    const SQL = await startSqlJs({
      instantiateWasm: await wasmHook(packaged('sql.js/dist/sql-wasm.wasm')),
    });
    assert.deepEqual(firstColumn(attach(SQL, { debug }), 'select 6*7'), ['42']);
    const db = new SQL.Database();
    db.create_function('twice', (x) => 2 * x);
    assert.deepEqual(db.exec('select twice(4)')[0].values, [[8]]);
  });

  each('HarfBuzz, with no glue and a fixed memory, subsets a font to 4 glyphs', async () => {
    const { instance } = await WebAssembly.instantiate(
      packaged('harfbuzzjs/dist/harfbuzz-subset.wasm'),
    );
    instance.exports._initialize();
    const rt = attach(instance, { debug });
    const hb = (name, ...declaration) => rt.bind(`hb_${name}`, ...declaration);
    const [COPY, LAYOUT_FEATURES] = [0, 6];
    const create = hb('blob_create', [c.in(c.u8), c.lengthOf(0), i32, p, p], p);
    const blob = create(packaged('dejavu-fonts-ttf/ttf/DejaVuSansMono.ttf'), COPY, null, null);
    const input = hb('subset_input_create_or_fail', [], p)();
    const characters = hb('subset_input_unicode_set', [p], p)(input);
    for (const letter of 'abc') hb('set_add', [p, u32], c.void)(characters, letter.codePointAt(0));
    hb('set_clear', [p], c.void)(hb('subset_input_set', [p, i32], p)(input, LAYOUT_FEATURES));
    const subset = hb('subset_or_fail', [p, p], p)(hb('face_create', [p, u32], p)(blob, 0), input);
    const getData = hb(
      'blob_get_data',
      [p, c.outValue(u32)],
      c.array(c.u8, (_, size) => size),
    );
    const [font] = getData(hb('face_reference_blob', [p], p)(subset));

    const maxp = Segment.of(font).get(u32.withOrder('be'), Buffer.from(font).indexOf('maxp') + 8);
    assert.equal(Segment.of(font).get(c.u16.withOrder('be'), maxp + 4), 4);
    throwsCode(
      'memory',
      () => create(new Uint8Array(100 * 2 ** 20), COPY, null, null),
      /parameter 0 of hb_blob_create/,
    );
    assert.ok(create(font, COPY, null, null));
  });
}

test('sql.js without the hook is told to use it', async () => {
  const SQL = await startSqlJs();
  throwsCode('unsupported', () => attach(SQL), /no memory.*wasmHook/);
});

test('sql.js takes callbacks through addFunction when only its memory is known', async () => {
  const bytes = packaged('sql.js/dist/sql-wasm.wasm');
  let memory;
  const SQL = await startSqlJs({
    instantiateWasm: (imports, done) =>
      WebAssembly.instantiate(bytes, imports).then(({ instance }) => {
        memory = Object.values(instance.exports).find((it) => it instanceof WebAssembly.Memory);
        done(instance);
      }),
  });
  assert.deepEqual(firstColumn(attach({ exports: SQL, memory }), 'select 6*7'), ['42']);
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
  const lcms = await folder.import('out/lcms2.js');
  const api = await lcms.default(await startLcms());
  runtimeOf(api).scope((arena) => {
    const [from, to] = [
      arena.own(api.cmsCreate_sRGBProfile()),
      arena.own(api.cmsCreateLab4Profile(null)),
    ];
    const transform = arena.own(
      api.cmsCreateTransform(
        from,
        lcms.TYPE_RGB_8,
        to,
        lcms.TYPE_Lab_DBL,
        lcms.INTENT_PERCEPTUAL,
        0,
      ),
    );
    const lab = new Float64Array(api.cmsDoTransform(transform, Uint8Array.of(255, 0, 0), 1).buffer);
    assert.deepEqual(
      [...lab].map((x) => x.toFixed(2)),
      ['54.29', '80.81', '69.89'],
    );
    assert.throws(() => api.cmsDoTransform(from, new Uint8Array(3), 1), /cmsHTRANSFORM/);
  });
});
