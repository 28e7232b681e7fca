// One sweep as a card of the page or the report: its answer, its plots, and its table.
import { columns, rowsOf } from '../../cli/bench/table.js';
import { inWords, memoryInWords } from '../../cli/bench/wording.js';
import { element, keyElement } from './html.js';
import { subjectOf } from './sweep.js';
import { sweepPlots } from './sweep-plots.js';

const capitalised = (text) => text[0].toUpperCase() + text.slice(1);

function pointTable(document, points, label) {
  const header = (text, scope) => {
    const cell = element(document, 'th', text);
    cell.setAttribute('scope', scope);
    return cell;
  };
  const rows = rowsOf(points).map(([size, ...others]) => {
    const cells = others.map((text) => element(document, 'td', text));
    return element(document, 'tr', header(size, 'row'), ...cells);
  });
  const head = element(document, 'tr', ...columns.map(({ name }) => header(name, 'col')));
  const parts = [element(document, 'thead', head), element(document, 'tbody', ...rows)];
  const table = element(document, 'table.points', ...parts);
  table.setAttribute('aria-label', label);
  return table;
}

/** With no `width`, the card's `.plots` is left for the caller to fill. */
export function sweepCard(tools, sweep, { width, subject = subjectOf(sweep) }) {
  const { document } = tools;
  const title = capitalised(subject);
  return element(
    document,
    'section.card',
    element(document, 'h2', title),
    element(document, 'p.sentence', capitalised(inWords(sweep.conclusion, sweep.points))),
    element(document, 'div.plots', ...(width ? sweepPlots(tools, sweep, width) : [])),
    pointTable(document, sweep.points, `${title}, by size`),
    keyElement(document, columns),
    ...(sweep.peaks ? [element(document, 'p.note', memoryInWords(sweep.peaks))] : []),
  );
}
