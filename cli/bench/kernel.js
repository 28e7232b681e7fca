// Measures one of a user's kernels on one platform. It runs in another process, so that whatever it
// does wrong ends in a message.
import { Failure } from '../failure.js';
import { Ended, peakBytes, startSession } from './child-session.js';
import { bytes } from './format.js';
import { Disagreement, efforts, measure } from './measure.js';
import { sweep } from './sweep.js';

/** @import { Reading } from './point.js' */
/** @typedef {{ where: string, command: string[], warmUp: number }} Platform `warmUp` is in milliseconds */

/** A spread from fewer than seven rounds is itself mostly chance. */
const EFFORT = { ...efforts.full, rounds: 15, leastRounds: 7, budget: 200 };

/** How much of a kernel's output is kept for a message. */
const KEPT = 300;

/** @type {Record<string, string>} */
const RULES = {
  kernel_in: 'change no byte',
  kernel_out: 'write every byte and read none',
  kernel_inout: 'depend on nothing but its bytes',
};

/**
 * @param {Platform} platform
 * @param {string} kernel
 * @param {number[]} sizes
 * @param {(size: number, pass: number) => void} onReading called before each
 */
export async function measureKernel({ where, command, warmUp }, kernel, sizes, onReading) {
  let printed = '';
  const start = () =>
    startSession(command, (text) => {
      printed = (printed + text).slice(0, KEPT);
    });
  let session = start();
  let [size, pass] = [0, 0];

  /** @type {(size: number, pass: number) => Promise<Reading>} */
  async function read(nextSize, nextPass) {
    const isCold = !size || nextPass !== pass;
    // Each pass has a new process, so that one unlucky placing of memory or code is not read twice.
    if (nextPass !== pass) {
      await session.end();
      session = start();
    }
    [size, pass] = [nextSize, nextPass];
    onReading(size, pass);
    const job = { name: kernel, workload: kernel, size };
    const times = await measure(session, job, { ...EFFORT, warmUp: isCold ? warmUp : warmUp / 4 });
    if (printed) {
      throw new Failure(
        `${kernel} prints ${where}, which would be timed with it. Remove what prints ${JSON.stringify(printed.split('\n')[0].slice(0, 40))}.`,
      );
    }
    return /** @type {Reading} */ (times);
  }

  try {
    const points = await sweep(sizes, read);
    await session.end();
    size = points[points.length - 1].size;
    const job = { workload: kernel, size };
    const peaks = {
      size,
      copy: await peakBytes(start(), job, 0),
      view: await peakBytes(start(), job, 1),
    };
    return { points, peaks };
  } catch (error) {
    const place = `${where} on ${bytes(size)}`;
    if (error instanceof Disagreement) {
      throw new Failure(
        `${kernel} gave one result by copy and another by view, ${place}. It must ${RULES[kernel]}, and keep nothing between calls.`,
      );
    }
    if (!(error instanceof Ended)) throw error;
    const said = printed
      .trim()
      .split(/\s*\n\s*/)
      .join('; ');
    const causes = error.how.startsWith('status') && said ? [said] : [error.how, said];
    throw new Failure(`${kernel} failed ${place}: ${causes.filter(Boolean).join(', ')}`);
  } finally {
    await session.end();
  }
}
