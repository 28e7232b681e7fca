// A sweep's answer in words.
import { bytes, percent } from './format.js';
import { estimate, isInterrupted } from './point.js';
import { isSlow } from './sweep.js';

/** @import { Conclusion } from './conclusion.js' */
/** @import { Point } from './point.js' */

/** @param {string[]} items */
const list = (items) => new Intl.ListFormat('en-GB').format(items);

/** @param {Point[]} points */
const sizesOf = (points) => list(points.map(({ size }) => bytes(size)));

/** @param {Point} point */
function uncertainty(point) {
  const { least, most } = estimate(point);
  return (most - least) / 2;
}

/** A view never saves all of a call, so rounding must not say so. @param {number} share */
const shareText = (share) => percent(Math.min(share, 0.99));

/** A sentence gives a saving with its uncertainty once that is as large as this. */
const WORTH_SAYING = 0.05;

/** @param {Point} point */
function saving(point) {
  const doubt = uncertainty(point) < WORTH_SAYING ? '' : ` ±${percent(uncertainty(point))}`;
  return `${shareText(Math.max(0, estimate(point).share))}${doubt} at ${bytes(point.size)}`;
}

/**
 * A range always states its end, because nothing is known about larger sizes.
 * @param {Conclusion} conclusion
 */
const range = ({ from = 0, to, largest }) =>
  `${to ? 'only ' : ''}from ${bytes(from)} to ${bytes(to ?? largest)}`;

/** What a table shows for a figure that would be mostly noise. */
export const UNKNOWN = '?';

const TOO_NOISY = 'this run was too noisy to answer';

/**
 * The sizes at which a view pays, for a cell of a table.
 * @param {Conclusion} conclusion
 */
export function briefly({ answer, from = 0, to, largest, exceptions }) {
  if (answer === 'noisy') return 'too noisy';
  if (answer === 'view') return `${bytes(from)} to ${bytes(to ?? largest)}`;
  return exceptions.length ? `${sizesOf(exceptions)} alone` : `none to ${bytes(largest)}`;
}

/**
 * What to do, with no savings: a clause for a headline or a plot.
 * @param {Conclusion} conclusion
 */
export function inShort(conclusion) {
  const { answer, largest, exceptions } = conclusion;
  if (answer === 'noisy') return TOO_NOISY;
  if (answer === 'view') return `use a view ${range(conclusion)}`;
  if (exceptions.length) return `copy, except at ${sizesOf(exceptions)}`;
  return `copy at every size up to ${bytes(largest)}`;
}

/** @type {(conclusion: Conclusion, points: Point[]) => string} */
function advice(conclusion, points) {
  const { from, to, largest, exceptions } = conclusion;
  if (!from) {
    const but = exceptions.length ? `, except that it saved ${list(exceptions.map(saving))}` : '';
    return `copy: up to ${bytes(largest)}, a view saves too little to matter${but}`;
  }
  const paying = points.filter(
    (point) => point.size >= from && point.size <= (to ?? largest) && !exceptions.includes(point),
  );
  const saves = list([paying[0], paying[paying.length - 1]].map(saving));
  const but = exceptions.length ? `, though it saved ${list(exceptions.map(saving))}` : '';
  return `use a view ${range(conclusion)}: it saves ${saves}${but}`;
}

/**
 * The answer as the rest of a sentence that starts with what was measured.
 * @type {(conclusion: Conclusion, points: Point[]) => string}
 */
export function inWords(conclusion, points) {
  const { answer, unsure } = conclusion;
  if (answer === 'noisy')
    return `${TOO_NOISY}, with ${unsure.length} of ${points.length} sizes in doubt: stop other programs, and run it again.`;
  const sure = points.filter((point) => !unsure.includes(point));
  const doubt = unsure.length ? ` (${sizesOf(unsure)}: too noisy to tell)` : '';
  return `${advice(conclusion, sure)}${doubt}.`;
}

/** Why a sweep left out its largest sizes. @param {Point[]} points */
export function whyItEnds(points) {
  const last = points[points.length - 1];
  if (isInterrupted(last))
    return 'Other programs interrupt calls this long, so the sweep ends here.';
  if (isSlow(last)) return 'Larger sizes would take too long to measure.';
  return "The function's count cannot reach larger sizes.";
}

/** @param {{ size: number, copy: number, view: number }} peaks in bytes */
export const memoryInWords = ({ size, copy, view }) =>
  `One call on ${bytes(size)} adds ${bytes(copy)} of memory by copy, and ${bytes(view)} by view.`;

/**
 * The share of a call that a view saves, with its uncertainty, for a cell of a table.
 * @param {Point} point
 */
export function savingCell(point) {
  const { share, isKnown } = estimate(point);
  return isKnown ? `${shareText(share)} ±${percent(uncertainty(point))}` : UNKNOWN;
}
