// What is made from a record: the HTML report, and the figures and the plot in docs/.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import * as Plot from '@observablehq/plot';
import { parseHTML } from 'linkedom';
import { Failure, root } from '../../tools/lib/index.js';
import { smallPlot, targetPlot } from './charts.js';
import { filledIn, PAGE } from './docs.js';
import { headlineTable } from './headline.js';
import { element, keyElement } from './html.js';
import { arenaTable, loopTable } from './summary.js';
import { headlineSweeps, leadSentence, sweepsIn } from './sweep.js';
import { sweepCard } from './sweep-card.js';
import { sweepFigure } from './sweep-figure.js';
import { sweepMarkdown, sweepTable } from './sweep-table.js';
import * as tables from './tables.js';
import { judge } from './targets.js';

const SKELETON =
  '<!doctype html><html lang="en"><head><meta charset="utf-8"><title>memseg benchmark</title>' +
  '<meta name="viewport" content="width=device-width, initial-scale=1"><style></style></head>' +
  '<body><main><h1>memseg benchmark</h1><p class="lead"></p></main></body></html>';

const STYLES = ['examples/pages/style.css', 'bench/page/style.css'];

/** The width of a plot on a card, where two cards fill a row. */
const CARD_PLOT_WIDTH = 520;

/** A wide plot or table scrolls by itself, by keyboard too, so that the page does not. */
function scrolling(document, child) {
  const box = element(document, 'div.scrolls', child);
  box.setAttribute('tabindex', 0);
  return box;
}

function copyOrView(tools, record) {
  const { document } = tools;
  const sweeps = sweepsIn(record.results);
  if (!sweeps.length) return [];
  const table = sweepTable(sweeps);
  const headline = headlineSweeps(sweeps);
  const others = sweeps.filter((sweep) => !headline.includes(sweep));
  const card = (sweep) => sweepCard(tools, sweep, { width: CARD_PLOT_WIDTH });
  const cards = (some) => element(document, 'div.cards', ...some.map(card));
  const summary = element(document, 'summary', 'The other sweeps of copy against view');
  return [
    element(document, 'p.answer', leadSentence(headline, record)),
    cards(headline),
    scrolling(document, tables.asElement(table, document)),
    keyElement(document, table.key),
    ...(others.length ? [element(document, 'details', summary, cards(others))] : []),
  ];
}

export function writeReport(record, file) {
  const { document } = parseHTML(SKELETON);
  const tools = { Plot, document };
  const small = record.results.filter(({ name }) => name.endsWith('/small'));
  const [targets, others] = [tables.targetTable(record), tables.allTables(record)];
  const styles = STYLES.map((name) => readFileSync(join(root, name), 'utf8'));
  document.querySelector('style').textContent = styles.join('\n');
  document.querySelector('p').textContent = tables.caption(record).replaceAll('`', '');
  const figures = [
    ...(small.length ? [smallPlot(tools, small)] : []),
    targetPlot(tools, judge(record)),
    ...[targets, ...others.filter(({ title }) => title !== targets.title)].map((table) =>
      tables.asElement(table, document),
    ),
  ];
  document
    .querySelector('main')
    .append(...copyOrView(tools, record), ...figures.map((figure) => scrolling(document, figure)));
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, document.toString());
}

export function writeDocs(record, folder = root) {
  if (record.filtered) throw new Failure('--docs needs a run with no NAME');
  const { asMarkdown } = tables;
  const [readme, page, plot] = ['README.md', PAGE, 'docs/copy-or-view.svg'].map((name) =>
    join(folder, name),
  );
  const texts = {
    [readme]: filledIn(readme, {
      headline: `${tables.origin(record)}\n\n${asMarkdown(headlineTable(record))}`,
    }),
    [page]: filledIn(page, {
      setting: `${tables.origin(record)}\n\n${asMarkdown(tables.platformTable(record))}`,
      calls: asMarkdown(tables.callTable(record.results)),
      loops: asMarkdown(loopTable(record)),
      arenas: asMarkdown(arenaTable(record)),
      crossing: sweepMarkdown(record),
    }),
    [plot]: sweepFigure({ Plot, document: parseHTML(SKELETON).document }, record),
  };
  for (const [file, text] of Object.entries(texts)) writeFileSync(file, text);
}
