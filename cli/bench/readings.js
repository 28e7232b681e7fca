// Takes the readings that a sweep asks for: for `memseg bench`, `npm run bench` and its page alike.
import { efforts, measure } from './measure.js';
import { sweep } from './sweep.js';

/** @import { Session } from './measure.js' */
/** @import { Point, Reading } from './point.js' */

/** A spread from fewer than eight rounds is itself mostly chance. */
const ROUNDS = { rounds: 16, leastRounds: 8 };

/**
 * Sweeps one workload. Each pass has a new session, so that one unlucky placing of memory or code
 * is not read twice.
 * @param {() => Session & { end(): unknown }} start
 * @param {object} plan
 * @param {string} plan.workload
 * @param {number[]} plan.sizes smallest first
 * @param {Partial<typeof efforts.full>} plan.effort `warmUp` is that of a new session
 * @param {(size: number, pass: number) => void} plan.onReading called before each
 * @returns {Promise<Point[]>}
 */
export async function measureSweep(start, { workload, sizes, effort, onReading }) {
  const cold = { ...efforts.full, budget: 200, ...effort, ...ROUNDS };
  const warm = { ...cold, warmUp: cold.warmUp / 4 };
  /** @type {ReturnType<typeof start> | undefined} */
  let session;
  let lastPass = 0;

  /** @type {(size: number, pass: number) => Promise<Reading>} */
  async function read(size, pass) {
    onReading(size, pass);
    const isWarm = session && pass === lastPass;
    if (!session || !isWarm) {
      await session?.end();
      session = start();
    }
    lastPass = pass;
    const job = { name: workload, workload, size, isRepeat: pass > 0 };
    return /** @type {Reading} */ (await measure(session, job, isWarm ? warm : cold));
  }

  try {
    return await sweep(sizes, read);
  } finally {
    await session?.end();
  }
}
