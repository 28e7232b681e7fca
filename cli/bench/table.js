// A sweep's table: a row for each size, and what each column means.
import { bytes, time } from './format.js';
import { estimate, verdictsOn } from './point.js';
import { savingCell, UNKNOWN } from './wording.js';

/** @import { Point, Verdict } from './point.js' */
/** @typedef {{ name: string, meaning: string }} Explained */

const PAYS = { view: 'yes', copy: 'no', unsure: 'too noisy' };

/** @type {(way: 'copy' | 'view') => (point: Point) => string} */
const timeCell = (way) => (point) =>
  estimate(point).isKnown ? time(estimate(point)[way]) : UNKNOWN;

/** @type {(Explained & { cell: (point: Point, verdict: Verdict) => string })[]} */
export const columns = [
  {
    name: 'size',
    meaning: 'The data of one call: its largest buffer, if it has several.',
    cell: ({ size }) => bytes(size),
  },
  {
    name: 'view pays',
    meaning: 'Whether a view saves at least a tenth of the call, and 100 ns.',
    cell: (_, verdict) => PAYS[verdict],
  },
  {
    name: 'view saves',
    meaning: 'Its share of a call by copy, ± the uncertainty. Below 0, copy is faster.',
    cell: (point, verdict) => (verdict === 'unsure' ? UNKNOWN : savingCell(point)),
  },
  {
    name: 'by copy',
    meaning: 'The time of a call whose data is copied, when nothing interrupts it.',
    cell: timeCell('copy'),
  },
  {
    name: 'by view',
    meaning: 'The same, with the data left where C can reach it.',
    cell: timeCell('view'),
  },
  {
    name: 'readings',
    meaning: 'How often the size was measured. One in doubt is measured again.',
    cell: ({ readings }) => `${readings.length}`,
  },
];

/** The texts of each row. @param {Point[]} points */
export const rowsOf = (points) =>
  verdictsOn(points).map((verdict, i) => columns.map(({ cell }) => cell(points[i], verdict)));

/** @param {Point[]} points */
export const table = (points) =>
  [columns.map(({ name }) => name), ...rowsOf(points)]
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
