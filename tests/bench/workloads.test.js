// Builds and runs the real workloads. The benchmark itself fails if two variants disagree.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { selectJobs } from '../../bench/lib/catalog.js';
import { inTemporaryFolder } from '../../tools/lib/index.js';
import { bench } from './support.js';

async function measured(folder, ...args) {
  const [json, html] = ['saved.json', 'report.html'].map((name) => join(folder, name));
  const { status, stderr } = await bench('--quick', '--json', json, '--html', html, ...args);
  assert.equal(status, 0, stderr);
  return JSON.parse(readFileSync(json, 'utf8'));
}

test('every row of a quick run gives a time for every variant, with every peer', () =>
  inTemporaryFolder(async (folder) => {
    const { results, absent, platforms } = await measured(folder, '--peers');
    const id = ({ platform, name, size }) => `${platform} ${name} ${size}`;
    assert.deepEqual(absent, []);
    assert.deepEqual(results.map(id), selectJobs({ filters: [], quick: true }).map(id));
    for (const row of results) {
      const times = Object.values(row.variants).map(({ median }) => median);
      assert.ok(times.length > 1 && times.every((time) => time > 0), id(row));
    }
    for (const name of ['gcc', 'wasm']) assert.ok(platforms[name].codeSizes.fill.table > 0);
  }));

test("a user's kernel is measured in the directions that it defines, and checked", () =>
  inTemporaryFolder(async (folder) => {
    const kernel = join(folder, 'my kernel.c');
    const define = (body) =>
      writeFileSync(
        kernel,
        `#include <stddef.h>\nvoid kernel_out(unsigned char *data, size_t size) { ${body} }\n`,
      );
    define('for (size_t i = 0; i < size; i++) data[i] = (unsigned char)i;');
    const { results } = await measured(folder, '--kernel', kernel, 'gcc', 'node');
    assert.deepEqual(
      [...new Set(results.map(({ platform, name }) => `${platform} ${name}`))],
      ['gcc crossing/yours/out', 'node crossing/yours/out'],
    );

    // An output that is not written whole keeps its old bytes by view, and is zero by copy.
    define('data[size - 1] = 1;');
    const partial = await bench('--quick', '--kernel', kernel, 'gcc');
    assert.equal(partial.status, 1);
    assert.match(partial.stderr, /crossing\/yours\/out: view gave \d+, but copy gave \d+/);

    writeFileSync(kernel, 'int unrelated;\n');
    assert.match((await bench('--quick', '--kernel', kernel, 'gcc')).stderr, /defines none of/);
  }));
