// Timing on a machine that may be busy. When the system gives the processor to another program, it only
// ever adds time to a sample. So samples are kept shorter than a time slice, and only the fastest count.
// A call that is longer than a time slice has no clean sample, and is believed only on an idle machine.
import { quantile, sample } from './measure.js';

/** @import { Lane, Session, Timing } from './measure.js' */
/** @typedef {{ slice: number, warmUp: number }} Effort in milliseconds: a sample, and the running before any */

/** A slow call gets fewer rounds, to fit the `budget` of milliseconds. Both counts are even. */
const ROUNDS = { most: 24, least: 8, budget: 200 };

/**
 * A sample of fewer nanoseconds than this cannot have lost a time slice, since it would have used one
 * and waited for another. Linux's shortest are 0.75 ms.
 */
const SHORT_SAMPLE = 1.5e6;

/** The probe is many `steps` of that many nanoseconds. It must lose less than this share of its time. */
const PROBE = { steps: 300, step: 0.1e6, mostLost: 0.2 };

/** @param {number[]} values */
const sum = (values) => values.reduce((total, value) => total + value, 0);

/**
 * Finds the number of turns that fill a slice, and returns the milliseconds that a round then
 * takes. Time lost to other programs counts neither as work nor as warming up.
 * @type {(session: Session, lanes: Lane[], effort: Effort) => Promise<number>}
 */
async function calibrate(session, lanes, { slice, warmUp }) {
  for (let spent = 0, rounds = 2; ; ) {
    const samples = await sample(session, lanes, rounds);
    const fastest = lanes.map(({ turns }, i) => (Math.min(...samples[i]) * turns) / 1e6);
    const isSettled = fastest.every((took) => took > slice / 2);
    for (const [i, lane] of lanes.entries())
      lane.turns = Math.max(1, Math.round(lane.turns * Math.min(slice / fastest[i], 16)));
    if (lanes.some(({ turns }) => turns > 2 ** 30)) throw new Error('a variant takes no time');
    spent += rounds * sum(fastest);
    if (isSettled && spent >= warmUp) return sum(fastest);
    rounds = isSettled ? 2 * Math.ceil(Math.min(warmUp - spent, 32) / sum(fastest) / 2) : 2;
  }
}

/**
 * The median of the fastest third of the samples. The spread is that third's range divided by its
 * median.
 * @type {(samples: number[]) => Timing}
 */
function fastestThird(samples) {
  const kept = samples.toSorted((a, b) => a - b).slice(0, Math.ceil(samples.length / 3));
  const median = quantile(kept, 0.5);
  const spread = (kept[kept.length - 1] - kept[0]) / median;
  return { median: Number(median.toPrecision(4)), spread: Number(spread.toPrecision(3)) };
}

/**
 * Returns each lane's nanoseconds per turn, and whether any lane's samples were too long to be
 * trusted on a busy machine.
 * @type {(session: Session, lanes: Lane[], effort: Effort) => Promise<{ timings: Timing[], isLong: boolean }>}
 */
export async function timeUndisturbed(session, lanes, effort) {
  const affordable = 2 * Math.floor(ROUNDS.budget / (await calibrate(session, lanes, effort)) / 2);
  const rounds = Math.max(ROUNDS.least, Math.min(ROUNDS.most, affordable));
  const timings = (await sample(session, lanes, rounds)).map(fastestThird);
  const isLong = timings.some(({ median }, i) => median * lanes[i].turns > SHORT_SAMPLE);
  return { timings, isLong };
}

/**
 * Whether other programs take time from a session. It does short steps of equal work without a pause, so
 * that a lost time slice stands out as one long step.
 * @param {Session} session with a workload open
 * @param {number} nanoseconds of one turn of its first variant
 * @param {Effort} effort whose slice is at least ten ticks of the clock
 */
export async function isBusy(session, nanoseconds, { slice }) {
  const turns = Math.ceil(PROBE.step / nanoseconds);
  const steps = Math.max(
    ROUNDS.least,
    Math.floor((PROBE.steps * PROBE.step) / (turns * nanoseconds)),
  );
  const times = await session.time(Array.from({ length: steps }, () => [0, turns]));
  const usual = Math.max(4 * quantile(times, 0.5), slice * 1e5);
  return sum(times.filter((time) => time > usual)) > PROBE.mostLost * sum(times);
}
