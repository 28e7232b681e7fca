// The README's table of speed: everyday calls and loops, on their best and their worst platform.
import { judge } from './targets.js';

const GLUE = 'Hand-written glue';

// [work, peer, the targets that cover it]
// biome-ignore format: a table
const ROWS = [
  ['A compiled call: the mean of twelve everyday kinds', GLUE, /^Compiled calls .* mean/],
  ['The slowest of those kinds', GLUE, /^Compiled calls, worst of all/],
  ['An interpreted call: the mean', GLUE, /^Interpreted calls .* mean/],
  ['The slowest kind', GLUE, /^Interpreted calls, worst/],
  ['A JavaScript loop over borrowed memory', 'A plain typed array', /^JS borrowed view/],
  ['A JavaScript loop that checks each read and write', 'A plain typed array', /^JS checked get and set ÷ raw/],
  ['A C loop over borrowed memory', 'A raw pointer', /^Span loop ÷/],
  ['A C loop that checks each read', 'A raw pointer', /^Loop of single gets, summed ÷ raw/],
  ['A C loop that checks each read and write', 'A raw pointer', /^Loop of single accesses.* ÷ raw/],
  ['The same, at random places', 'A raw pointer', /^Checked add at random/],
];

const NAMES = { gcc: 'GCC', clang: 'Clang', wasm: 'Wasm', chromium: 'Chromium' };

/** Each figure is its platform's worst over the rows of the benchmark that do that work. */
export function headlineTable(record) {
  const targets = judge(record);
  const nameOf = (platform) =>
    NAMES[platform] ?? record.platforms[platform].version.match(/^\w+ \d+/)[0];
  const cell = (entry) => (entry ? `${entry.figure.toFixed(2)}× (${nameOf(entry.platform)})` : '');
  function goal(entries) {
    const missed = entries.filter(({ met }) => !met);
    if (!missed.length) return entries.length ? 'Met' : 'Not measured';
    const where = missed.length < entries.length ? missed.map((it) => nameOf(it.platform)) : [];
    const limits = [...new Set(missed.map(({ limit }) => `${limit}×`))].join(', ');
    return `**Missed** ${limits}${where.length ? ` (${where.join(', ')})` : ''}`;
  }
  return {
    head: ['Work', 'Against', 'Best', 'Worst', 'Goal'],
    rows: ROWS.map(([work, peer, pattern]) => {
      const entries = targets
        .filter((target) => pattern.test(target.work))
        .flatMap(({ figures, limit }) => figures.map((entry) => ({ ...entry, limit })))
        .sort((a, b) => a.figure - b.figure);
      return [work, peer, cell(entries[0]), cell(entries.at(-1)), goal(entries)];
    }),
  };
}
