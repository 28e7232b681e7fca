// What the readings at each size say: that a view pays there, that it does not, or neither for sure.
import { quantile } from './measure.js';

/** @import { Timing } from './measure.js' */
/** @typedef {{ copy: Timing, view: Timing, isInterrupted?: boolean }} Reading */
/** @typedef {{ size: number, readings: Reading[] }} Point */
/** @typedef {'view' | 'copy' | 'unsure'} Verdict */

/** A view pays once it saves this share of a call, and this many nanoseconds. */
const WORTH = { share: 0.1, nanoseconds: 100 };

/** @param {number[]} values */
const median = (values) => quantile(values, 0.5);

/** A point is ignored if the uncertainty in the logarithm of its ratio of times is above this. */
const MOST_ERROR = 0.35;

/** Once measuring is over, a saving known to be over 5% may count as a tenth, and one under 15% as less. */
export const FINAL_SLACK = 0.5;

/**
 * Whether other programs have taken time from every reading.
 * @param {Point} point
 */
export const isInterrupted = ({ readings }) => readings.every((reading) => reading.isInterrupted);

/**
 * A point's times, and the share of a call by copy that a view saves, with the `least` and the
 * `most` that it could be, and the share `needed` for a view to pay. Unless it `isKnown`, those figures
 * are mostly noise.
 *
 * A reading is good to the mean of its two spreads. More readings narrow that, but never below what
 * their own scatter allows. Only medians are used, so one wild reading among three changes nothing.
 * @param {Point} point
 */
export function estimate(point) {
  const readings = point.readings.filter((it) => !it.isInterrupted || isInterrupted(point));
  const logs = readings.map(({ copy, view }) => Math.log(view.median / copy.median));
  const middle = median(logs);
  const within = median(readings.map(({ copy, view }) => (copy.spread + view.spread) / 2));
  // Three median deviations are two standard ones.
  const between = 3 * median(logs.map((log) => Math.abs(log - middle)));
  const error = Math.max(within, between) / Math.sqrt(readings.length);
  const copy = median(readings.map((reading) => reading.copy.median));
  const [least, share, most] = [error, 0, -error].map((off) => 1 - Math.exp(middle + off));
  const needed = Math.max(WORTH.share, WORTH.nanoseconds / copy);
  const isKnown = error <= MOST_ERROR && !isInterrupted(point);
  return { copy, view: copy * (1 - share), least, share, most, needed, isKnown };
}

/**
 * @param {Point} point
 * @param {number} [slack] how far the saving's range may reach across the threshold, as a fraction
 *   of the threshold. With none, a saving that truly lies on it is unsure however well it is measured.
 * @returns {Verdict}
 */
export function verdictOn(point, slack = 0) {
  const { least, share, most, needed, isKnown } = estimate(point);
  if (!isKnown) return 'unsure';
  if (share >= needed) return least >= needed * (1 - slack) ? 'view' : 'unsure';
  return most < needed * (1 + slack) ? 'copy' : 'unsure';
}

/**
 * Whether a view seems to save more nanoseconds at one size than at a larger one. A copy's cost
 * rises with its size, so one of the two readings must be wrong. A saving that is too small to pay
 * is also too small to measure, so it never counts as a contradiction.
 * @type {(smaller: Point, larger: Point) => boolean}
 */
function contradict(smaller, larger) {
  const [first, second] = [estimate(smaller), estimate(larger)];
  const most = Math.max(second.most, WORTH.share * FINAL_SLACK);
  return first.least * first.copy > Math.max(most * second.copy, WORTH.nanoseconds);
}

/**
 * The verdict on each point of a sweep, in the light of the others.
 * @param {Point[]} points smallest first
 * @param {(point: Point) => number} [slackOf]
 * @returns {Verdict[]}
 */
export function verdictsOn(points, slackOf = () => FINAL_SLACK) {
  const alone = points.map((point) => verdictOn(point, slackOf(point)));
  /** @type {(i: number, j: number) => boolean} */
  const clash = (i, j) =>
    i < j && alone[i] === 'view' && alone[j] === 'copy' && contradict(points[i], points[j]);
  return alone.map((verdict, i) =>
    points.some((_, j) => clash(i, j) || clash(j, i)) ? 'unsure' : verdict,
  );
}
