// Which sizes are measured, and which of them again.
import { estimate, FINAL_SLACK, isInterrupted, verdictOn, verdictsOn } from './point.js';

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

/** @param {Point} point */
const isCostly = (point) => estimate(point).view > COSTLY_CALL;

/** @param {Point} point */
export const isSlow = (point) => estimate(point).view > SLOW_CALL;

/**
 * The points that need another reading. The answer hangs on any that differs from a neighbour, and
 * it quotes the saving at each end of the range in which a view pays.
 * @param {Point[]} points
 */
function doubtful(points) {
  const verdicts = verdictsOn(points, (point) => (isCostly(point) ? FINAL_SLACK : 0));
  return points.filter((point, i) => {
    const { size, readings } = point;
    if ((isCostly(point) || isInterrupted(point)) && readings.length >= READINGS.toConfirm)
      return false;
    if (verdicts[i] === 'unsure') return readings.length < READINGS.most;
    const each = readings.map((reading) => verdictOn({ size, readings: [reading] }));
    if (each.includes('copy') && each.includes('view')) return readings.length < READINGS.toOutvote;
    const differs = verdicts
      .slice(Math.max(0, i - 1), i + 2)
      .some((other) => other !== verdicts[i]);
    const isQuoted = verdicts[i] === 'view' && (i === 0 || i === points.length - 1);
    // Two readings have no majority.
    const clean = readings.filter((reading) => !reading.isInterrupted).length;
    const isWanted = differs || isQuoted || readings.length > 1;
    return isWanted && clean < READINGS.toConfirm && readings.length < READINGS.most;
  });
}

/**
 * Measures each size, and then the doubtful ones in further passes until none is left. It goes no
 * further than a size that is slow, or that other programs keep interrupting.
 * @param {number[]} sizes smallest first
 * @param {(size: number, pass: number) => Promise<Reading | undefined>} read gives nothing for a size
 *   that the workload cannot have
 * @returns {Promise<Point[]>}
 */
export async function sweep(sizes, read) {
  /** @type {Point[]} */
  const points = [];
  const unread = [...sizes];
  const isAtEnd = (last = points.at(-1)) => last && (isSlow(last) || isInterrupted(last));
  for (let pass = 0, again = doubtful(points); !pass || again.length; again = doubtful(points)) {
    for (const { size, readings } of again)
      readings.push(/** @type {Reading} */ (await read(size, pass)));
    for (; unread.length > 0 && !isAtEnd(); unread.shift()) {
      const reading = await read(unread[0], pass);
      if (reading) points.push({ size: unread[0], readings: [reading] });
    }
    pass++;
  }
  return points;
}
