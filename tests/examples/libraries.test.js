// The LittleCMS and SQLite examples, each against the hand-written glue beside it.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import startSqlite from '@sqlite.org/sqlite-wasm';
import { instantiate as startLcms } from 'lcms-wasm';
import { readPicture, writePicture } from '../../examples/convert/picture-file.js';
import { wideGamutProfile } from '../../examples/lcms/profile.js';

const example = (path) => new URL(`../../examples/${path}`, import.meta.url);
const run = (path, ...args) =>
  spawnSync(process.execPath, [fileURLToPath(example(path)), ...args], { encoding: 'utf8' });

const inSqlite = (path) => fileURLToPath(example(`sqlite/${path}`));
const bound = run(
  '../cli/memseg.js',
  'bind',
  '/usr/include/sqlite3.h',
  '--notes',
  inSqlite('sqlite3.notes'),
  '-o',
  inSqlite('out/sqlite3'),
);
assert.equal(bound.status, 0, bound.stderr);

/** sRGB's red, green and white as Adobe RGB writes them, with three alphas. */
const WIDE = Uint8Array.of(219, 0, 0, 255, 144, 255, 60, 128, 255, 255, 255, 0);
const SRGB = [255, 0, 0, 255, 0, 255, 0, 128, 255, 255, 255, 0];

/** Near black, sRGB's curve is steep enough to turn a rounding of the input into a few steps. */
const assertSrgb = (pixels) =>
  assert.ok(
    SRGB.every((value, i) => Math.abs(pixels[i] - value) <= 4),
    `${[...pixels]}`,
  );

for (const file of ['convert.js', 'by-hand.js']) {
  test(`lcms/${file} converts to sRGB, and refuses a broken profile`, async () => {
    const convert = (await import(example(`lcms/${file}`))).converter(await startLcms());
    assert.throws(() => convert(WIDE, new Uint8Array(200)), /profile/i);
    assertSrgb(convert(WIDE, wideGamutProfile()));
  });
}

for (const file of ['database.js', 'by-hand.js']) {
  test(`sqlite/${file} keeps a blob, calls back, and passes on errors`, async () => {
    const { openDatabase } = await import(example(`sqlite/${file}`));
    const db = await openDatabase((await startSqlite()).wasm);
    const large = Uint8Array.from({ length: 1 << 20 }, (_, i) => i * 31);
    assert.deepEqual(db.blob('select ?', large), large);
    const rows = [];
    db.each("select 'é', null union all select 1, 2", (row) => rows.push(row));
    assert.deepEqual(rows, [
      ['é', null],
      ['1', '2'],
    ]);
    assert.throws(() => db.blob('select x'), /no such column/);
    assert.throws(() => db.each('select 1', () => JSON.parse('')), SyntaxError);
    db.close();
    if (file === 'database.js') assert.throws(() => db.blob('select 1'), { code: 'closed' });
  });
}

test('the LittleCMS program converts a PNG, and fails in one line without one', async (t) => {
  const folder = mkdtempSync(join(tmpdir(), 'memseg-'));
  t.after(() => rmSync(folder, { recursive: true }));
  const [input, output] = [join(folder, 'in.png'), join(folder, 'out.png')];
  const missing = run('lcms/main.js', input, output);
  assert.deepEqual([missing.status, missing.stderr.trim().split('\n').length], [1, 1]);
  await writePicture(input, { width: 3, height: 1, pixels: WIDE });
  assert.equal(run('lcms/main.js', input, output).status, 0);
  assertSrgb((await readPicture(output)).pixels);
});

test('the SQLite program prints its rows', () => {
  assert.match(
    run('sqlite/main.js').stdout,
    /0, 1, 255 \]\ncafé \| 3 \| 0001FF\nempty \| 0 \| \n$/,
  );
});
