// From the points of one sweep, smallest first, to the sizes at which a view pays.
import { finalVerdictOn } from './point.js';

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
 * Puts a guess for each unsure verdict, except that one between two that agree goes with them.
 * @type {(verdicts: Verdict[], guess: Verdict) => Verdict[]}
 */
const guessed = (verdicts, guess) =>
  verdicts.map((verdict, i) => {
    if (verdict !== 'unsure') return verdict;
    const [before, after] = [verdicts[i - 1], verdicts[i + 1]];
    return before === after && before !== 'unsure' ? before : guess;
  });

/**
 * Whether the answer is the same, to within one size, whichever way the unsure points are guessed.
 * @type {(narrow: Stretch | undefined, wide: Stretch | undefined) => boolean}
 */
function areAlike(narrow, wide) {
  if (!narrow || !wide) return !wide || wide.last - wide.first <= 1;
  return Math.abs(narrow.first - wide.first) <= 1 && Math.abs(narrow.last - wide.last) <= 1;
}

/**
 * @param {Point[]} points
 * @returns {Conclusion}
 */
export function conclude(points) {
  const all = points.map(finalVerdictOn);
  const unsure = points.filter((_, i) => all[i] === 'unsure');
  // Noise at the largest sizes shortens the sweep, and does not spoil the rest of it.
  const verdicts = all.slice(0, all.findLastIndex((verdict) => verdict !== 'unsure') + 1);
  const largest = points[Math.max(0, verdicts.length - 1)].size;

  const [narrow, wide] = [
    stretchOf(guessed(verdicts, 'copy')),
    stretchOf(guessed(verdicts, 'view')),
  ];
  if (!areAlike(narrow, wide) || unsure.length > points.length * MOST_UNSURE)
    return { answer: 'noisy', largest, exceptions: [], unsure };

  const { first = -1, last = -1 } = narrow ?? {};
  const exceptions = points.filter(
    (_, i) => all[i] === (first <= i && i <= last ? 'copy' : 'view'),
  );
  if (!narrow) return { answer: 'copy', largest, exceptions, unsure };
  const to = last < verdicts.length - 1 ? points[last].size : undefined;
  return { answer: 'view', from: points[first].size, to, largest, exceptions, unsure };
}
