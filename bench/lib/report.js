// What is made from a record: the HTML report, and the figures and the plot in docs/.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import * as Plot from '@observablehq/plot';
import { parseHTML } from 'linkedom';
import { Failure, root } from '../../tools/lib/index.js';
import { headlinePlot, sharePlot, smallPlot, targetPlot } from './charts.js';
import { sweepPoints } from './sweep.js';
import * as tables from './tables.js';
import { judge } from './targets.js';

const SKELETON =
  '<!doctype html><html lang="en"><head><meta charset="utf-8"><title>memseg benchmark</title>' +
  '<style></style></head><body><h1>memseg benchmark</h1><p></p></body></html>';

export function writeReport(record, file) {
  const { document } = parseHTML(SKELETON);
  const tools = { Plot, document };
  const points = sweepPoints(record.results);
  const small = record.results.filter(({ name }) => name.endsWith('/small'));
  const [targets, others] = [tables.targetTable(record), tables.allTables(record)];
  const element = (table) => tables.asElement(table, document);
  document.querySelector('style').textContent = readFileSync(
    join(root, 'bench/page/style.css'),
    'utf8',
  );
  document.querySelector('p').textContent = tables.caption(record).replaceAll('`', '');
  document.body.append(
    ...(points.length ? [headlinePlot(tools, record), sharePlot(tools, points)] : []),
    ...(small.length ? [smallPlot(tools, small)] : []),
    targetPlot(tools, judge(record)),
    ...[targets, ...others.filter(({ title }) => title !== targets.title)].map(element),
  );
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, document.toString());
}

/** White behind it, since an image cannot take its colours from the page that shows it. */
function standalone(svg) {
  const background = svg.ownerDocument.createElementNS(svg.namespaceURI, 'rect');
  for (const entry of Object.entries({ width: '100%', height: '100%', fill: 'white' })) {
    background.setAttribute(...entry);
  }
  svg.prepend(background);
  svg.setAttribute('xmlns', 'http://www.w3.org/2000/svg');
  svg.setAttribute('color', '#222');
  return `${svg.outerHTML.replace(/(\.\d\d)\d{5,}/g, '$1')}\n`;
}

/** A page's text, with each of `parts` in place of what lay from `<!-- NAME -->` to `<!-- end -->`. */
function filledIn(page, parts) {
  const fill = (text, [name, part]) => {
    const place = new RegExp(`(<!-- ${name} -->\n)[^]*?(<!-- end -->)`);
    if (!place.test(text)) throw new Failure(`${page} has no <!-- ${name} -->`);
    return text.replace(place, (_, start, end) => `${start}${part}\n${end}`);
  };
  return Object.entries(parts).reduce(fill, readFileSync(page, 'utf8'));
}

export function writeDocs(record, folder = root) {
  if (record.filtered) throw new Failure('--docs needs a run with no NAME');
  const { asMarkdown } = tables;
  const [readme, page, plot] = ['README.md', 'docs/performance.md', 'docs/copy-or-view.svg'].map(
    (name) => join(folder, name),
  );
  const texts = {
    [readme]: filledIn(readme, {
      headline: `${tables.origin(record)}\n\n${asMarkdown(tables.headlineTable(record))}`,
    }),
    [page]: filledIn(page, {
      setting: `${tables.caption(record)}\n\n${asMarkdown(tables.platformTable(record))}`,
      targets: asMarkdown(tables.targetTable(record)),
      calls: asMarkdown(tables.callTable(record.results)),
      times: asMarkdown(tables.keyTimeTable(record.results)),
      crossing: asMarkdown(tables.sweepTable(record.results)),
      forms: asMarkdown(tables.formTable(record)),
    }),
    [plot]: standalone(headlinePlot({ Plot, document: parseHTML(SKELETON).document }, record)),
  };
  for (const [file, text] of Object.entries(texts)) writeFileSync(file, text);
}
