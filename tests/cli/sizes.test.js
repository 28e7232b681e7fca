// What a generated module adds to a page, minified and gzipped, and what it looks like.
import assert from 'node:assert/strict';
import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import * as esbuild from 'esbuild';
import * as vite from 'vite';
import { root } from '../../tools/lib/index.js';
import { pages } from '../tooling/docs/pages.js';
import { Folder } from './support.js';

const folder = Folder.with('sizes');
cpSync(join(root, 'tests/cli/sizes'), folder.path, { recursive: true });

const bundlers = {
  async esbuild(input) {
    const options = { bundle: true, minify: true, format: 'esm', write: false };
    return (await esbuild.build({ entryPoints: [input], ...options })).outputFiles[0].text;
  },
  async Vite(input) {
    const build = { write: false, assetsInlineLimit: 0, rolldownOptions: { input } };
    const options = { root: folder.path, configFile: false, logLevel: 'error', build };
    return (await vite.build(options)).output.map((it) => it.code ?? '').join('');
  },
};

async function checkSize(t, name, limit) {
  folder.write({ 'program.js': `import open from './${name}.js'; globalThis.open = open;` });
  for (const [bundler, bundle] of Object.entries(bundlers)) {
    const size = gzipSync(await bundle(join(folder.path, 'program.js')), { level: 9 }).length;
    t.diagnostic(`${bundler}: ${size} bytes`);
    assert.ok(size <= limit, `${bundler} gives ${size} bytes`);
  }
}

const OBJECTS = ['objects.h', '--notes', 'objects.notes'];
const PROGRAMS = {
  buffers: [6500, 'build', 'buffers.c'],
  strings: [7500, 'build', 'strings.c'],
  objects: [12_000, 'build', 'objects.c', '--header', ...OBJECTS],
  records: [19_000, 'build', 'records.c'],
  // The goals are 14 KB and 8.5 KB. bench/README.md says what stands in their way.
  bound: [14_450, 'bind', ...OBJECTS, '-o', 'bound'],
  'bound-buffers': [10_400, 'bind', 'buffers.c', '-o', 'bound-buffers'],
};

for (const [name, [limit, ...args]] of Object.entries(PROGRAMS)) {
  folder.run(args);
  test(`${name}.js ships at most ${limit} bytes`, (t) => checkSize(t, name, limit));

  test(`${name}.js is as its snapshot; MEMSEG_UPDATE=1 writes that anew`, () => {
    const snapshot = join(root, 'tests/cli/snapshots', `${name}.js.txt`);
    if (process.env.MEMSEG_UPDATE) writeFileSync(snapshot, folder.read(`${name}.js`));
    assert.equal(folder.read(`${name}.js`), existsSync(snapshot) && readFileSync(snapshot, 'utf8'));
  });
}

test("the README's function ships at most 6.5 KB of JavaScript and 12 KB of Wasm", async (t) => {
  const { code } = pages.find(({ path }) => path === 'README.md').blocks[0];
  folder.write({ 'scale.c': code }).run(['build', 'scale.c']);
  await checkSize(t, 'scale', 6500);
  assert.ok(folder.read('scale.wasm', null).length <= 12_000);
});

test('a further function adds at most 600 bytes of source', (t) => {
  const shapes = [
    'int @(int first, double second);',
    '/** @memseg inout values[count] */ void @(float *values, unsigned count, float by);',
    'const char *@(const char *text, int offset);',
    'vector @(vector a, vector b);',
    'int @(path *it, int index);',
  ];
  const sizeWith = (copies) => {
    const lines = shapes.flatMap((shape, i) =>
      Array.from({ length: copies }, (_, n) => shape.replace('@(', `function_${i}_${n}(`)),
    );
    const types = 'typedef struct { float x, y, z; } vector; typedef struct path path;';
    folder.write({ 'many.h': [types, ...lines].join('\n') }).run(['bind', 'many.h']);
    return folder.read('many.js').length;
  };
  const each = (sizeWith(21) - sizeWith(1)) / (20 * shapes.length);
  t.diagnostic(`${each} bytes`);
  assert.ok(each <= 600, `${each} bytes`);
});
