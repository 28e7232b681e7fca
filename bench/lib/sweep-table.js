// Every sweep of a record in one table, with what its columns mean.
import { columnKey } from '../../cli/bench/table.js';
import { briefly, savingCell, UNKNOWN } from '../../cli/bench/wording.js';
import { KiB, MiB } from './catalog.js';
import { bytes } from './format.js';
import { fullSentence, headlineSweeps, leadSentence, sweepsIn } from './sweep.js';
import { asMarkdown, asText } from './tables.js';

const SIZES = [KiB, 64 * KiB, MiB, 64 * MiB];

function cellOf(point, { unsure }) {
  if (!point) return '';
  return unsure.includes(point) ? UNKNOWN : savingCell(point);
}

/** Gives a table as those of tables.js, with a `key` of `{ name, meaning }`. */
export function sweepTable(sweeps) {
  const largest = Math.max(...sweeps.map(({ points }) => points.at(-1).size));
  const sizes = SIZES.filter((size) => size <= largest);
  const rows = sweeps.map(({ platform, work, direction, conclusion, points, peaks }) => {
    const shown = sizes.map((size) => points.find((point) => point.size === size));
    return [
      ...[platform, work, direction, briefly(conclusion)],
      ...shown.map((point) => cellOf(point, conclusion)),
      peaks?.size === largest ? `${bytes(peaks.copy)} / ${bytes(peaks.view)}` : '',
    ];
  });
  const key = {
    on: 'node is a bound call from JavaScript; gcc and wasm are a borrow in C.',
    work: 'Light runs about as fast as memory; heavy works on each byte as a hash does.',
    data: 'Whether C reads it (in), writes it (out) or does both.',
    'view pays': 'The sizes at which a view saves a tenth of the call, and 100 ns.',
    'each size': `The share of a call by copy that a view saves, ± the uncertainty. A size that was too noisy shows ${UNKNOWN}, and one that was not measured is blank.`,
    memory: `What one call on ${bytes(largest)} adds, data included: by copy / by view.`,
  };
  return {
    title: 'Copy against view',
    head: ['on', 'work', 'data', 'view pays', ...sizes.map(bytes), 'memory'],
    rows,
    key: Object.entries(key).map(([name, meaning]) => ({ name, meaning })),
  };
}

/** Paragraphs for a terminal: the table, its key, and a sentence for each sweep. */
export function sweepText({ results }) {
  const sweeps = sweepsIn(results);
  if (!sweeps.length) return [];
  const table = sweepTable(sweeps);
  const sentences = sweeps.map(fullSentence);
  return [asText(table), columnKey(table.key), sentences.join('\n')];
}

/** For the docs: every sweep of a call from JavaScript, and in C those that copy both ways. */
export function sweepMarkdown(record) {
  const sweeps = sweepsIn(record.results);
  const isShown = ({ platform, direction }) => platform === 'node' || direction === 'inout';
  const table = sweepTable(sweeps.filter(isShown));
  const key = table.key.map(({ name, meaning }) => `- **${name}**: ${meaning}`).join('\n');
  return [leadSentence(headlineSweeps(sweeps), record), asMarkdown(table), key].join('\n\n');
}
