// The README's table of speed: everyday calls and loops, on their best and their worst platform.
import { platformName } from './summary.js';
import { judge } from './targets.js';

const GLUE = 'Hand-written glue';

// [work, peer, the targets that cover it]
// biome-ignore format: a table
const ROWS = [
  ['A call, as the mean of twelve everyday kinds', GLUE, /^Compiled calls .* mean/],
  ['The slowest of those kinds', GLUE, /^Compiled calls, worst of all/],
  ['The mean, where calls are interpreted', GLUE, /^Interpreted calls .* mean/],
  ['A JavaScript loop over borrowed memory', 'A plain typed array', /^JS borrowed view/],
  ['A JavaScript loop that checks each read and write', 'A plain typed array', /^JS checked get and set ÷ raw/],
  ['A C loop over borrowed memory', 'A raw pointer', /^Span loop ÷/],
  ['A C loop that checks each read and write', 'A raw pointer', /^Loop of single accesses.* ÷ raw/],
];

/** Each figure is its platform's worst over the rows of the benchmark that do that work. */
export function headlineTable(record) {
  const targets = judge(record);
  const cell = (entry) =>
    entry
      ? `${entry.figure.toFixed(2)}× (${platformName(record, entry.platform)})`
      : 'Not measured';
  return {
    head: ['Work', 'Against', 'Best', 'Worst'],
    rows: ROWS.map(([work, peer, pattern]) => {
      const entries = targets
        .filter((target) => pattern.test(target.work))
        .flatMap(({ figures }) => figures)
        .sort((a, b) => a.figure - b.figure);
      return [work, peer, cell(entries[0]), cell(entries.at(-1))];
    }),
  };
}
