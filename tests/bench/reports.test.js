import assert from 'node:assert/strict';
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { parseHTML } from 'linkedom';
import { headlineTable } from '../../bench/lib/headline.js';
import { writeDocs, writeReport } from '../../bench/lib/report.js';
import { arenaTable } from '../../bench/lib/summary.js';
import { judge } from '../../bench/lib/targets.js';
import { inTemporaryFolder, root } from '../../tools/lib/index.js';
import { recordOf, row } from './support.js';

const target = (work, ...results) => judge(recordOf(...results)).find((t) => work.test(t.work));

const sweep = (...pairs) =>
  pairs.map(([copy, view], i) => row('node', 'crossing/light/in', { copy, view }, 16 * 4 ** i));

test('a target is missed if any one row on any one platform misses it', () => {
  const rows = [
    row('gcc', 'copy/mixed', { memseg: 1, libc: 2 }),
    row('clang', 'copy/mixed', { memseg: 1, libc: 2 }),
  ];
  assert.equal(target(/^Copy of/, ...rows).verdict, 'met');
  const missed = target(/^Copy of/, ...rows, row('gcc', 'copy/random', { memseg: 3, libc: 2 }));
  assert.equal(missed.verdict, 'missed');
  assert.deepEqual(missed.figures[0], {
    platform: 'gcc',
    row: 'copy/random',
    figure: 1.5,
    met: false,
  });
});

test('a target is judged against the fastest peer, and not at all against an absent one', () => {
  const arena = row('gcc', 'arena/confined', { memseg: 30, malloc: 200, calloc: 100 }, 100);
  assert.equal(target(/100 ÷ malloc/, arena).figures[0].figure, 0.3);
  assert.equal(target(/APR/, arena).verdict, 'not measured');
});

test('the report has plots and tables, and shows text from a record as text', () =>
  inTemporaryFolder((folder) => {
    const record = { ...recordOf(...sweep([50, 10], [900, 300])), hardware: '<script>x</script>' };
    record.platforms.node.version = '<b>20</b>';
    writeReport(record, join(folder, 'report.html'));
    const { document } = parseHTML(readFileSync(join(folder, 'report.html'), 'utf8'));
    assert.equal(document.querySelectorAll('svg').length, 3);
    assert.match(document.body.textContent, /The sizes at which a view saves/);
    assert.equal(document.querySelector('script, b'), null);
  }));

test('the figures in the docs are replaced whole, and the prose stays', () =>
  inTemporaryFolder((folder) => {
    const page = join(folder, 'docs/performance.md');
    const prose = () => readFileSync(page, 'utf8').replace(/<!-- \w+ -->.*?<!-- end -->/gs, '');
    for (const name of ['README.md', 'docs'])
      cpSync(join(root, name), join(folder, name), { recursive: true });
    const before = prose();
    writeDocs(recordOf(...sweep([50, 10], [900, 300])), folder);
    assert.equal(prose(), before);
    assert.match(readFileSync(join(folder, 'README.md'), 'utf8'), /a test machine/);
    assert.match(readFileSync(page, 'utf8'), /\| node \| light \| in \| 64 B alone \|/);
    assert.doesNotMatch(readFileSync(page, 'utf8'), /\| gcc \| light/);
    assert.match(readFileSync(join(folder, 'docs/copy-or-view.svg'), 'utf8'), /^<svg [^>]*xmlns=/);
  }));

test("the README's table shows the best platform and the worst", () => {
  const sum = (platform, span) => row(platform, 'span/sum-i64', { span, raw: 1 });
  const cells = (...results) =>
    headlineTable(recordOf(...results))
      .rows.find(([work]) => work === 'A C loop over borrowed memory')
      .slice(2);
  const all = [sum('gcc', 1.9), sum('clang', 1), sum('wasm', 1.3)];
  assert.deepEqual(cells(...all), ['1.00× (Clang)', '1.90× (GCC)']);
  assert.deepEqual(cells(), ['Not measured', 'Not measured']);
});

test("the manual's arenas are compared with the faster of malloc and calloc", () => {
  const arena = row('node', 'arena/confined', { memseg: 30, malloc: 200, calloc: 100 }, 100);
  const { head, rows } = arenaTable(recordOf(arena));
  const column = head.findIndex((name) => name.startsWith('Node'));
  assert.deepEqual(
    rows.map((cells) => cells[column]),
    ['', '30 ns, 0.30×', '', ''],
  );
});
