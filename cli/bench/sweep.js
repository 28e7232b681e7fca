// Which sizes are measured, and which of them again.
import { estimate, finalVerdictOn, verdictOn } from './point.js';

/** @import { Point, Reading } from './point.js' */

/** From 16 B to 64 MiB, by fours. */
export const sweepSizes = Array.from({ length: 12 }, (_, i) => 16 * 4 ** i);

/** How many readings a point gets if the answer hangs on it, if they conflict, and if it is unsure. */
const READINGS = { toConfirm: 3, toOutvote: 5, most: 7 };

/**
 * A reading of a call that takes this many nanoseconds costs seconds. Such a size is read again only
 * if its verdict would not stand as it is, and no more often than it takes to confirm one.
 */
const COSTLY_CALL = 30e6;

/** After a call that takes this many nanoseconds, larger sizes would take minutes to measure. */
const SLOW_CALL = 100e6;

/**
 * The points that need another reading. The answer hangs on any that differs from a neighbour, and
 * it quotes the saving at each end of the range in which a view pays.
 * @param {Point[]} points
 */
function doubtful(points) {
  const costly = points.map((point) => estimate(point).view > COSTLY_CALL);
  const verdicts = points.map((point, i) => (costly[i] ? finalVerdictOn(point) : verdictOn(point)));
  return points.filter(({ size, readings }, i) => {
    if (costly[i] && readings.length >= READINGS.toConfirm) return false;
    if (verdicts[i] === 'unsure') return readings.length < READINGS.most;
    const each = readings.map((reading) => verdictOn({ size, readings: [reading] }));
    if (each.includes('copy') && each.includes('view')) return readings.length < READINGS.toOutvote;
    const differs = verdicts
      .slice(Math.max(0, i - 1), i + 2)
      .some((other) => other !== verdicts[i]);
    const isQuoted = verdicts[i] === 'view' && (i === 0 || i === points.length - 1);
    // Two readings have no majority.
    return (differs || isQuoted || readings.length > 1) && readings.length < READINGS.toConfirm;
  });
}

/**
 * Measures each size, and then the doubtful ones in further passes until none is left.
 * @param {number[]} sizes smallest first
 * @param {(size: number, pass: number) => Promise<Reading>} read
 * @returns {Promise<Point[]>}
 */
export async function sweep(sizes, read) {
  /** @type {Point[]} */
  const points = [];
  for (const size of sizes) {
    const reading = await read(size, 0);
    points.push({ size, readings: [reading] });
    if (reading.view.median > SLOW_CALL) break;
  }
  for (let pass = 1, again = doubtful(points); again.length; pass++, again = doubtful(points)) {
    for (const { size, readings } of again) readings.push(await read(size, pass));
  }
  return points;
}
