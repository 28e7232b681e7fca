// Measures a user's function on one platform. The function runs in another process, so that any
// crash becomes an error message.
import { Failure } from '../failure.js';
import { Ended, peakBytes, startSession } from './child-session.js';
import { bytes } from './format.js';
import { Disagreement } from './measure.js';
import { measureSweep } from './readings.js';

/**
 * @typedef {object} Platform
 * @property {string} where
 * @property {string[]} command
 * @property {string[]} [guarded] the same, with guard bytes around each copy
 * @property {number} warmUp in milliseconds
 */

const WORKLOAD = 'function';

/**
 * The largest size that is run between guard bytes, unless the function's smallest size is larger.
 */
const MOST_GUARDED = 4096;

/** How much of the function's output is kept for a message. */
const KEPT = 300;

/**
 * @param {Platform} platform
 * @param {string} name
 * @param {number[]} sizes
 * @param {(size: number, pass: number) => void} onReading called before each
 */
export async function measureFunction(platform, name, sizes, onReading) {
  const { where, guarded, warmUp } = platform;
  let printed = '';
  const start = (command = platform.command) =>
    startSession(command, (text) => {
      printed = (printed + text).slice(0, KEPT);
    });
  let size = 0;

  function refusePrinting() {
    if (!printed) return;
    throw new Failure(
      `${name} prints ${where}, which would be timed with it. Remove what prints ${JSON.stringify(printed.split('\n')[0].slice(0, 40))}.`,
    );
  }

  /**
   * In Wasm a write past the end does not crash, and would damage the heap under the measurement.
   * @param {import('./child-session.js').ChildSession} session
   */
  async function checkBounds(session) {
    for (size of sizes) {
      if (!(await session.open(WORKLOAD, size)).operations) continue;
      await session.check(0);
      if (size >= MOST_GUARDED) break;
    }
    await session.end();
  }

  try {
    if (guarded) await checkBounds(start(guarded));
    const points = await measureSweep(start, {
      workload: WORKLOAD,
      sizes,
      effort: { warmUp },
      onReading(next, pass) {
        refusePrinting();
        size = next;
        onReading(size, pass);
      },
    });
    refusePrinting();
    if (points.length === 0)
      throw new Failure(
        `${name} has no count at which its largest buffer is ${bytes(sizes[0])} to ${bytes(size)}`,
      );
    size = points[points.length - 1].size;
    const job = { workload: WORKLOAD, size };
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
        `${name} gave one result by copy and another by view, ${place}. It must not change an input, read an output, or keep anything between calls.`,
      );
    }
    if (!(error instanceof Ended)) throw error;
    const said = printed
      .trim()
      .split(/\s*\n\s*/)
      .join('; ');
    const causes = error.how.startsWith('status') && said ? [said] : [error.how, said];
    throw new Failure(`${name} failed ${place}: ${causes.filter(Boolean).join(', ')}`);
  }
}
