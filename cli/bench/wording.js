// A sweep in words: its table, and its answer.
import { bytes, percent, time } from './format.js';
import { estimate, finalVerdictOn } from './point.js';

/** @import { Conclusion } from './conclusion.js' */
/** @import { Point } from './point.js' */

/** @param {string[]} items */
const list = (items) => new Intl.ListFormat('en-GB').format(items);

/** @param {Point[]} points */
const sizesOf = (points) => list(points.map(({ size }) => bytes(size)));

/** @param {Point} point */
const saving = (point) => `${percent(Math.max(0, estimate(point).share))} at ${bytes(point.size)}`;

/**
 * The sizes at which a view pays, for a cell of a table.
 * @param {Conclusion} conclusion
 */
export function briefly({ answer, from = 0, to, exceptions }) {
  if (answer === 'noisy') return 'too noisy';
  if (answer === 'copy') return exceptions.length ? `${sizesOf(exceptions)} alone` : 'no size';
  return to ? `${bytes(from)} to ${bytes(to)}` : bytes(from);
}

/** @type {(conclusion: Conclusion, points: Point[]) => string} */
function advice({ from, to, largest, exceptions }, points) {
  if (!from) {
    const but = exceptions.length ? `, except that it saved ${list(exceptions.map(saving))}` : '';
    return `copy: up to ${bytes(largest)}, a view saves too little to matter${but}`;
  }
  const paying = points.filter(
    (point) => point.size >= from && point.size <= (to ?? largest) && !exceptions.includes(point),
  );
  const range = `from ${bytes(from)} ${to ? `to ${bytes(to)}` : 'up'}`;
  const saves = list([paying[0], paying[paying.length - 1]].map(saving));
  const but = exceptions.length ? `, though it saved ${list(exceptions.map(saving))}` : '';
  return `use a view ${range}: it saves ${saves}${but}`;
}

/**
 * The answer as the rest of a sentence that starts with what was measured.
 * @type {(conclusion: Conclusion, points: Point[]) => string}
 */
export function inWords(conclusion, points) {
  const { answer, unsure } = conclusion;
  if (answer === 'noisy')
    return `this run was too noisy to answer, with ${unsure.length} of ${points.length} sizes in doubt: stop other programs, and run it again.`;
  const sure = points.filter((point) => !unsure.includes(point));
  const doubt = unsure.length ? ` (${sizesOf(unsure)}: too noisy to tell)` : '';
  return `${advice(conclusion, sure)}${doubt}.`;
}

const PAYS = { view: 'yes', copy: 'no', unsure: 'too noisy' };

/** @param {Point[]} points */
export function table(points) {
  const rows = points.map((point) => {
    const { copy, view, least, share, most } = estimate(point);
    const saves = `${percent(share)} ${`±${percent((most - least) / 2)}`.padStart(4)}`;
    const pays = PAYS[finalVerdictOn(point)];
    return [bytes(point.size), time(copy), time(view), saves, pays, `${point.readings.length}`];
  });
  return [['size', 'by copy', 'by view', 'view saves', 'view pays', 'readings'], ...rows]
    .map((cells) =>
      cells
        .map((cell) => cell.padStart(12))
        .join('')
        .trimEnd(),
    )
    .join('\n');
}
