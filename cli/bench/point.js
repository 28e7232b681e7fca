// What the readings at one size say: that a view pays there, that it does not, or neither for sure.
import { quantile } from './measure.js';

/** @import { Timing } from './measure.js' */
/** @typedef {{ copy: Timing, view: Timing }} Reading */
/** @typedef {{ size: number, readings: Reading[] }} Point */
/** @typedef {'view' | 'copy' | 'unsure'} Verdict */

/** A view pays once it saves this share of a call, and this many nanoseconds. */
const WORTH = { share: 0.1, nanoseconds: 100 };

/** @param {number[]} values */
const median = (values) => quantile(values, 0.5);

/**
 * A point's times, and the share of a call by copy that a view saves, with the `least` and the
 * `most` that it could be, and the share `needed` for a view to pay.
 *
 * A reading is good to half its spread, which for about ten rounds is the 95% interval of a median.
 * More readings narrow that, but never below what their own scatter allows. Only medians are used,
 * so one wild reading among three changes nothing.
 * @param {Point} point
 */
export function estimate({ readings }) {
  const logs = readings.map(({ copy, view }) => Math.log(view.median / copy.median));
  const middle = median(logs);
  const within = median(readings.map(({ copy, view }) => Math.hypot(copy.spread, view.spread) / 2));
  // Three median deviations are two standard ones.
  const between = 3 * median(logs.map((log) => Math.abs(log - middle)));
  const error = Math.max(within, between) / Math.sqrt(readings.length);
  const copy = median(readings.map((reading) => reading.copy.median));
  const [least, share, most] = [error, 0, -error].map((off) => 1 - Math.exp(middle + off));
  const needed = Math.max(WORTH.share, WORTH.nanoseconds / copy);
  return { copy, view: copy * (1 - share), least, share, most, needed };
}

/**
 * @param {Point} point
 * @param {number} [slack] how far the saving's range may reach across the threshold, as a fraction
 *   of the threshold. With none, a saving that truly lies on it is unsure however well it is measured.
 * @returns {Verdict}
 */
export function verdictOn(point, slack = 0) {
  const { least, share, most, needed } = estimate(point);
  if (share >= needed) return least >= needed * (1 - slack) ? 'view' : 'unsure';
  return most < needed * (1 + slack) ? 'copy' : 'unsure';
}

/**
 * The verdict once measuring is over. A saving known to be over 5% may count as a tenth, and one
 * known to be under 15% as less.
 * @param {Point} point
 */
export const finalVerdictOn = (point) => verdictOn(point, 0.5);
