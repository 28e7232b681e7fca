// From the points of one sweep, smallest first, to the sizes at which a view pays.
import { verdictsOn } from './point.js';

/** @import { Point, Verdict } from './point.js' */
/**
 * @typedef {object} Conclusion
 * @property {'view' | 'copy' | 'noisy'} answer
 * @property {number} [from] with 'view', the smallest size at which it pays
 * @property {number} [to] the largest, if it stops paying
 * @property {number} largest the largest size that the answer covers
 * @property {Point[]} exceptions the points that go against the answer
 * @property {Point[]} unsure the points that were too noisy to count
 */
/** @typedef {{ first: number, last: number }} Stretch indices of points */

/** With more than this share of its points unsure, a sweep has no answer. */
const MOST_UNSURE = 1 / 3;

/** If noise has cut a sweep short, it needs at least this many sizes to give an answer. */
const LEAST_SIZES = 6;

/**
 * The stretch where a view wins by the most points, if it wins by two.
 * No single point can therefore make a stretch, or end one early.
 * @param {Verdict[]} verdicts
 */
function stretchOf(verdicts) {
  /** @type {Stretch | undefined} */
  let best;
  let [bestLead, lead, first] = [2, 0, 0];
  for (const [last, verdict] of verdicts.entries()) {
    if (lead <= 0) [lead, first] = [0, last];
    lead += verdict === 'view' ? 1 : -1;
    if (lead >= bestLead) [bestLead, best] = [lead, { first, last }];
  }
  if (best && verdicts.slice(best.last + 1).filter((verdict) => verdict !== 'view').length < 2)
    best.last = verdicts.length - 1;
  return best;
}

/**
 * Whether the unsure verdicts leave the answer in doubt. An unsure verdict between two that agree
 * does not.
 * @param {Verdict[]} verdicts up to the last that is sure
 */
function haveGaps(verdicts) {
  const gaps = [...verdicts.keys()].filter((i) => verdicts[i] === 'unsure');
  // No view pays below the smallest size.
  return gaps.length > 1 || gaps.some((i) => (verdicts[i - 1] ?? 'copy') !== verdicts[i + 1]);
}

/**
 * @param {Point[]} points
 * @returns {Conclusion}
 */
export function conclude(points) {
  const all = verdictsOn(points);
  const unsure = points.filter((_, i) => all[i] === 'unsure');
  // Noise at the largest sizes shortens the sweep, and does not spoil the rest of it.
  const verdicts = all.slice(0, all.findLastIndex((verdict) => verdict !== 'unsure') + 1);
  const largest = points[Math.max(0, verdicts.length - 1)].size;
  const stretch = stretchOf(verdicts.map((it, i) => (it === 'unsure' ? verdicts[i + 1] : it)));
  const { first = -1, last = -1 } = stretch ?? {};
  const exceptions = points.filter(
    (_, i) => all[i] === (first <= i && i <= last ? 'copy' : 'view'),
  );
  const isNoisy =
    haveGaps(verdicts) ||
    unsure.length > points.length * MOST_UNSURE ||
    // A result that goes against the run's own trend is believed only if the run had no noise.
    (unsure.length > 0 && (exceptions.length > 0 || verdicts.length < LEAST_SIZES));
  if (isNoisy) return { answer: 'noisy', largest, exceptions: [], unsure };
  if (!stretch) return { answer: 'copy', largest, exceptions, unsure };
  const to = last < verdicts.length - 1 ? points[last].size : undefined;
  return { answer: 'view', from: points[first].size, to, largest, exceptions, unsure };
}
