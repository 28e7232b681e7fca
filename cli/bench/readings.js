// Takes the readings that a sweep asks for: for `memseg bench`, `npm run bench` and its page alike.
import { openLanes } from './measure.js';
import { sweep } from './sweep.js';
import { isBusy, timeUndisturbed } from './undisturbed.js';

/** @import { Session } from './measure.js' */
/** @import { Point, Reading } from './point.js' */
/** @import { Effort } from './undisturbed.js' */

/** @type {Effort} */
const USUAL = { slice: 0.5, warmUp: 150 };

/**
 * Sweeps one workload. Each pass has a new session, so that one unlucky placing of memory or code
 * is not read twice.
 * @param {() => Session & { end(): unknown }} start
 * @param {object} plan
 * @param {string} plan.workload
 * @param {number[]} plan.sizes smallest first
 * @param {Partial<Effort>} plan.effort `warmUp` is that of a new session
 * @param {(size: number, pass: number) => void} plan.onReading called before each
 * @returns {Promise<Point[]>}
 */
export async function measureSweep(start, { workload, sizes, effort, onReading }) {
  const cold = { ...USUAL, ...effort };
  const warm = { ...cold, warmUp: cold.warmUp / 8 };
  /** @type {ReturnType<typeof start> | undefined} */
  let session;
  let lastPass = 0;
  /** The time of a call by copy at each size that has been read. @type {Map<number, number>} */
  const known = new Map();

  /** @type {(size: number, pass: number) => Promise<Reading | undefined>} */
  async function read(size, pass) {
    onReading(size, pass);
    const isWarm = session && pass === lastPass && known.size > 0;
    if (!session || pass !== lastPass) {
      await session?.end();
      session = start();
    }
    lastPass = pass;
    const job = { name: workload, workload, size, isRepeat: known.has(size) };
    const { operations, lanes } = await openLanes(session, job);
    if (!operations) return undefined;
    const { timings, isLong } = await timeUndisturbed(session, lanes, isWarm ? warm : cold);
    const [copy, view] = timings;
    known.set(size, copy.median);
    if (!isLong) return { copy, view };
    const [[smallest, nanoseconds]] = known;
    await session.open(workload, smallest);
    return { copy, view, isInterrupted: await isBusy(session, nanoseconds, cold) };
  }

  try {
    return await sweep(sizes, read);
  } finally {
    await session?.end();
  }
}
