// A sweep's table: a row for each size, and what each column means.
import { bytes, time } from './format.js';
import { estimate, finalVerdictOn } from './point.js';
import { savingCell } from './wording.js';

/** @import { Point } from './point.js' */
/** @typedef {{ name: string, meaning: string }} Explained */

const PAYS = { view: 'yes', copy: 'no', unsure: 'too noisy' };

/** @type {(Explained & { cell: (point: Point) => string })[]} */
export const columns = [
  { name: 'size', meaning: 'The data of one call.', cell: ({ size }) => bytes(size) },
  {
    name: 'view pays',
    meaning: 'Whether a view saves at least a tenth of the call, and 100 ns.',
    cell: (point) => PAYS[finalVerdictOn(point)],
  },
  {
    name: 'view saves',
    meaning: 'Its share of a call by copy, ± the uncertainty. Below 0, copy is faster.',
    cell: savingCell,
  },
  {
    name: 'by copy',
    meaning: 'The median time of a call whose data is copied.',
    cell: (point) => time(estimate(point).copy),
  },
  {
    name: 'by view',
    meaning: 'The same, with the data left where C can reach it.',
    cell: (point) => time(estimate(point).view),
  },
  {
    name: 'readings',
    meaning: 'How often the size was measured. One in doubt is measured again.',
    cell: ({ readings }) => `${readings.length}`,
  },
];

/** @param {Point[]} points */
export const table = (points) =>
  [
    columns.map(({ name }) => name),
    ...points.map((point) => columns.map(({ cell }) => cell(point))),
  ]
    .map((cells) => cells.map((cell) => ` ${cell.padStart(11)}`).join(''))
    .join('\n');

/**
 * A line for each column, to print under a table.
 * @param {Explained[]} explained
 */
export function columnKey(explained = columns) {
  const width = Math.max(...explained.map(({ name }) => name.length));
  return explained.map(({ name, meaning }) => `  ${name.padEnd(width)}  ${meaning}`).join('\n');
}
