// Builds and runs the real workloads. The benchmark itself fails if two variants disagree.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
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
