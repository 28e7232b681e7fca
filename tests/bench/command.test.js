import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { inTemporaryFolder } from '../../tools/lib/index.js';
import { bench } from './support.js';

const thisFile = fileURLToPath(import.meta.url);
const refusals = [
  [['--quik'], /Unknown option '--quik'/],
  [['--json'], /--json.*missing/],
  [['--json', 'no/such/out.json'], /no such folder/],
  [['--json', '.'], /is a folder/],
  [['spam'], /no row or platform is named "spam"; there are: span/],
  [['jdk', 'bind'], /nothing to measure/],
  [['--from', thisFile], /was not saved by --json/],
  [['--docs'], /needs --from/],
  [['--page', '--quick'], /does not go with/],
];

for (const [args, message] of refusals) {
  test(`a command line is refused in one line that says ${message}`, async () => {
    const { status, stdout, stderr } = await bench(...args);
    assert.deepEqual([status, stdout], [1, '']);
    assert.match(stderr, message);
    assert.equal(stderr.trim().split('\n').length, 1);
  });
}

test('named rows are measured, saved, and reported again from the file', () =>
  inTemporaryFolder(async (folder) => {
    const [json, html] = ['saved.json', 'report.html'].map((name) => join(folder, name));
    const first = await bench(
      '--quick',
      'node',
      'arena',
      'bind/in',
      '--json',
      json,
      '--html',
      html,
    );
    assert.equal(first.status, 0, first.stderr);
    assert.match(first.stdout, /^JS arena with 100 .* (met|missed) +node \d/m);
    assert.ok(existsSync(html));
    const { results } = JSON.parse(readFileSync(json, 'utf8'));
    assert.deepEqual(
      results.map(({ name, size }) => `${name} ${size}`),
      ['arena/confined 1', 'arena/confined 100', 'bind/in 16', 'bind/in 1024'],
    );
    assert.equal((await bench('--from', json, '--html', html)).stdout, first.stdout);
    assert.match((await bench('--from', json, '--docs')).stderr, /a run with no NAME/);
  }));
