// The answer of `npm run bench`, from made-up timings: in the terminal, the report and the docs.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import * as Plot from '@observablehq/plot';
import { parseHTML } from 'linkedom';
import { sweepResults } from '../../bench/lib/sweep.js';
import { sweepFigure } from '../../bench/lib/sweep-figure.js';
import { sweepMarkdown, sweepText } from '../../bench/lib/sweep-table.js';
import { sweep, sweepSizes } from '../../cli/bench/sweep.js';
import { inTemporaryFolder } from '../../tools/lib/index.js';
import { bench, recordOf } from './support.js';

const [KiB, MiB] = [2 ** 10, 2 ** 20];

const reading = (share, spread = 0.02) => ({
  copy: { median: 10_000, spread },
  view: { median: 10_000 * (1 - share), spread },
});

const from4KiB = (size) => reading(size >= 4 * KiB ? 0.5 : 0);
const never = () => reading(0);
const noisy = () => reading(0.12, 1.5);

/** A record, as --json saves it, in which each kind of work gave those readings. */
async function recordWith(works) {
  const results = [];
  for (const [work, read] of Object.entries(works)) {
    const row = { platform: 'node', name: `crossing/${work}/inout` };
    const peaks = { copy: 128 * MiB, view: 64 * MiB };
    results.push(...sweepResults(row, await sweep(sweepSizes, read), peaks));
  }
  return JSON.parse(JSON.stringify(recordOf(...results)));
}

function figureOf(record) {
  const text = sweepFigure({ Plot, document: parseHTML('<html></html>').document }, record);
  const { document } = parseHTML(text);
  return (selector) => [...document.querySelectorAll(selector)];
}

test('one bad reading at the largest size changes neither the table nor the sentence', async () => {
  const light = (size, pass) => (size === 64 * MiB && !pass ? reading(-1, 0) : from4KiB(size));
  const [table, , sentence] = sweepText(await recordWith({ light }));
  assert.match(
    table,
    /^node +light +inout +4 KiB to 64 MiB +0% ±1% .* 50% ±0% +128 MiB \/ 64 MiB$/m,
  );
  assert.match(
    sentence,
    /^For light work on node, .* use a view from 4 KiB to 64 MiB: .*50% at 64 MiB\.$/,
  );
});

test('a saved run that was too noisy says so in the terminal and in the report', () =>
  inTemporaryFolder(async (folder) => {
    const [json, html] = ['saved.json', 'report.html'].map((name) => join(folder, name));
    writeFileSync(json, JSON.stringify(await recordWith({ light: from4KiB, heavy: noisy })));
    const { stdout } = await bench('--from', json, '--html', html);
    assert.match(stdout, /^node +heavy +inout +too noisy /m);
    assert.match(stdout, /^ +view pays +The sizes at which/m);
    assert.match(stdout, /^For heavy work .* too noisy to answer, with 12 of 12 sizes in doubt/m);
    const { document } = parseHTML(readFileSync(html, 'utf8'));
    assert.match(
      document.querySelector('.answer').textContent,
      /^For light work, use a view from 4 KiB to 64 MiB; for heavy work, this run was too noisy to answer/,
    );
  }));

test('the table in the docs follows its answer, and is followed by what each column means', async () => {
  const [answer, table, key] = sweepMarkdown(await recordWith({ light: never, heavy: never }))
    .split('\n\n')
    .map((part) => part.split('\n'));
  assert.match(answer[0], /^For light and heavy work, copy at every size up to 64 MiB \(Node 20/);
  const names = table[0].match(/[^| ][^|]*(?= \|)/g);
  assert.deepEqual(
    key.map((line) => line.match(/^- \*\*(.*)\*\*: \w/)[1]),
    [...new Set(names.map((name) => (/^\d/.test(name) ? 'each size' : name)))],
  );
});

test('the plot in the docs states the answer, and marks the size from which a view pays', async () => {
  const all = figureOf(await recordWith({ light: from4KiB, heavy: never }));
  assert.equal(
    all('text')[0].textContent,
    'For light work, use a view from 4 KiB to 64 MiB; for heavy work, copy at every size up to 64 MiB.',
  );
  assert.deepEqual(
    all('.verdict').map(({ textContent }) => textContent),
    ['use a view from 4 KiB to 64 MiB', 'copy at every size up to 64 MiB'],
  );
  const xOf = (line) => line.getAttribute('x1');
  assert.deepEqual(all('.from line').map(xOf), [
    xOf(all('.uncertainty line')[sweepSizes.indexOf(4 * KiB)]),
  ]);
});

test('a noisy size is drawn with a longer bar, and a cross', async () => {
  const light = (size) => (size === MiB ? noisy() : from4KiB(size));
  const all = figureOf(await recordWith({ light }));
  const lengths = all('.uncertainty line').map(
    (bar) => bar.getAttribute('y1') - bar.getAttribute('y2'),
  );
  const [longest] = lengths.splice(sweepSizes.indexOf(MiB), 1);
  assert.ok(
    lengths.every((length) => length > 0 && length < longest / 10),
    `${lengths}`,
  );
  assert.equal(all('.unsure path').length, 1);
});
