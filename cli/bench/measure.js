// How anything is timed, in Node and in the browser. A session, whatever its language, offers:
//
//   open(name, size, after)  prepares a workload: { operations, variants }, with 0 operations if
//                            it cannot run there
//   check(variant)           runs one variant on new inputs, and gives a digest of what it did
//   time(schedule)           runs each [variant, turns] in order, and gives their nanoseconds

/**
 * @typedef {object} Session
 * @property {(name: string, size: number, after?: string) => Promise<Opened>} open
 * @property {(variant: number) => string | Promise<string>} check
 * @property {(schedule: number[][]) => number[] | Promise<number[]>} time
 */
/** @typedef {{ operations: number, variants: string[] }} Opened */
/** @typedef {{ name: string, index: number, turns: number }} Lane */
/** @typedef {{ median: number, spread: number, bySecond?: number[] }} Timing */
/**
 * @typedef {object} Job
 * @property {string} name
 * @property {string} workload
 * @property {number} [size]
 * @property {string} [after]
 * @property {string[]} [only] the variants to time
 * @property {boolean} [isRepeat] an earlier measurement has shown that the variants agree
 * @property {number} [seconds] for a sustained run
 */

/** Two variants of a workload gave different results. */
export class Disagreement extends Error {}

/** Times are in milliseconds. A slow workload gets fewer rounds, but never under `leastRounds`. */
export const efforts = {
  full: { slice: 1, rounds: 41, leastRounds: 5, budget: 400, warmUp: 150 },
  quick: { slice: 0.25, rounds: 15, leastRounds: 3, budget: 40, warmUp: 40 },
};

/** @type {(values: number[], fraction: number) => number} */
export function quantile(values, fraction) {
  const sorted = values.toSorted((a, b) => a - b);
  const place = (sorted.length - 1) * fraction;
  const [below, above] = [sorted[Math.floor(place)], sorted[Math.ceil(place)]];
  return below + (above - below) * (place % 1);
}

/** @param {number} value */
const rounded = (value) => Number(value.toPrecision(4));

/**
 * The median, and as spread the distance between the quartiles over the median.
 * @param {number[]} samples
 */
export function summarise(samples) {
  const median = quantile(samples, 0.5);
  const spread = (quantile(samples, 0.75) - quantile(samples, 0.25)) / median;
  return { median: rounded(median), spread: rounded(spread) };
}

/**
 * A shared machine changes pace, by up to twice, for many rounds at a time. Two plain medians can
 * then fall on different sides of the change, and their ratio mean nothing. So each round is first
 * divided by its pace: how much slower than usual all its variants were together.
 * @param {number[][]} samples for each variant, its time in each round
 */
export function pacedMedians(samples) {
  const logs = samples[0].map(
    (_, round) => samples.reduce((sum, times) => sum + Math.log(times[round]), 0) / samples.length,
  );
  const usual = quantile(logs, 0.5);
  /** @param {number[]} times */
  const paced = (times) => times.map((time, round) => time / Math.exp(logs[round] - usual));
  return samples.map((times) => rounded(quantile(paced(times), 0.5)));
}

/** @type {(session: Session, lanes: Lane[], id: string) => Promise<void>} */
async function checkAgreement(session, lanes, id) {
  const expected = await session.check(lanes[0].index);
  for (const { index, name } of lanes.slice(1)) {
    const found = await session.check(index);
    if (found !== expected) {
      throw new Disagreement(`${id}: ${name} gave ${found}, but ${lanes[0].name} gave ${expected}`);
    }
  }
}

/**
 * Finds the turns that fill a slice, and gives the milliseconds that a round then takes.
 * @type {(session: Session, lanes: Lane[], slice: number, warmUp: number) => Promise<number>}
 */
async function calibrate(session, lanes, slice, warmUp) {
  for (let spent = 0, passes = 1; ; passes++) {
    const times = await session.time(lanes.map(({ index, turns }) => [index, turns]));
    let settled = true;
    let round = 0;
    lanes.forEach((lane, i) => {
      const took = times[i] / 1e6;
      settled &&= took > slice / 2;
      round += took;
      lane.turns = Math.ceil(lane.turns * Math.min(slice / took, 4));
    });
    spent += round;
    if (settled && spent >= warmUp && passes > 1) return round;
    if (lanes.some(({ turns }) => turns > 2 ** 30)) throw new Error('a variant takes no time');
  }
}

/** @type {(number: number, base: number) => number} */
const digitSum = (number, base) =>
  number < base || base < 2 ? number : (number % base) + digitSum(Math.floor(number / base), base);

/**
 * Gives each lane's nanoseconds a turn. The lanes take turns at going first, in an order that has no
 * period (for two, the Thue-Morse sequence). A busy machine interrupts at a steady beat, and with a
 * periodic order could slow the same lane every time, which would look like a sure difference.
 * @type {(session: Session, lanes: Lane[], rounds: number) => Promise<number[][]>}
 */
export async function sample(session, lanes, rounds) {
  const order = Array.from({ length: rounds * lanes.length }, (_, step) => {
    return (step + digitSum(Math.floor(step / lanes.length), lanes.length)) % lanes.length;
  });
  const times = await session.time(order.map((i) => [lanes[i].index, lanes[i].turns]));
  return lanes.map(({ turns }, i) =>
    times.filter((_, at) => order[at] === i).map((t) => t / turns),
  );
}

/**
 * One sample for each second: its median.
 * @type {(session: Session, lanes: Lane[], seconds: number) => Promise<number[][]>}
 */
async function sustain(session, lanes, seconds) {
  /** @type {number[][]} */
  const medians = lanes.map(() => []);
  for (let second = 0; second < seconds; second++) {
    /** @type {number[][]} */
    const samples = lanes.map(() => []);
    for (const end = performance.now() + 1000; performance.now() < end; ) {
      for (const [i, more] of (await sample(session, lanes, 10)).entries())
        samples[i].push(...more);
    }
    for (const [i, values] of samples.entries()) medians[i].push(quantile(values, 0.5));
  }
  return medians;
}

/**
 * Opens a workload, and checks that its variants agree. Returns no lanes if the session cannot run
 * it.
 * @type {(session: Session, job: Job) => Promise<{ operations: number, lanes: Lane[] }>}
 */
export async function openLanes(session, job) {
  const { operations, variants } = await session.open(job.workload, job.size ?? 0, job.after);
  if (!operations) return { operations, lanes: [] };
  const lanes = variants
    .map((name, index) => ({ name, index, turns: 1 }))
    .filter(({ name }) => job.only?.includes(name) ?? true);
  if (!job.isRepeat) await checkAgreement(session, lanes, job.name);
  return { operations, lanes };
}

/**
 * Checks that a workload's variants agree, and times them interleaved. Gives nanoseconds for one
 * operation as `{ [variant]: { median, spread } }`, or undefined if the session cannot run it.
 * @param {Session} session
 * @param {Job} job
 * @param {typeof efforts.full} effort
 * @returns {Promise<Record<string, Timing> | undefined>}
 */
export async function measure(session, job, effort) {
  const { operations, lanes } = await openLanes(session, job);
  if (!operations) return undefined;
  const round = await calibrate(session, lanes, effort.slice, effort.warmUp);
  const affordable = Math.max(effort.leastRounds, Math.floor(effort.budget / round));
  const rounds = Math.min(effort.rounds, affordable);
  // Of two lanes, one that went first more often would get the median of going first.
  const odd = lanes.length === 2 ? rounds % 2 : 0;
  const samples = job.seconds
    ? await sustain(session, lanes, job.seconds)
    : await sample(session, lanes, rounds + odd);
  const times = samples.map((lane) => lane.map((time) => time / operations));
  const entries = pacedMedians(times).map((median, i) => {
    const bySecond = job.seconds && { bySecond: times[i].map(rounded) };
    return [lanes[i].name, { ...summarise(times[i]), median, ...bySecond }];
  });
  return Object.fromEntries(entries);
}
