// Measures one of a user's kernels on one platform. It runs in another process, so that whatever it
// does wrong ends in a message.
import { Failure } from '../failure.js';
import { Ended, peakBytes, startSession } from './child-session.js';
import { bytes } from './format.js';
import { Disagreement } from './measure.js';
import { measureSweep } from './readings.js';

/** @typedef {{ where: string, command: string[], warmUp: number }} Platform `warmUp` is in milliseconds */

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
  let size = 0;

  function refusePrinting() {
    if (!printed) return;
    throw new Failure(
      `${kernel} prints ${where}, which would be timed with it. Remove what prints ${JSON.stringify(printed.split('\n')[0].slice(0, 40))}.`,
    );
  }

  try {
    const points = await measureSweep(start, {
      workload: kernel,
      sizes,
      effort: { warmUp },
      onReading(next, pass) {
        refusePrinting();
        size = next;
        onReading(size, pass);
      },
    });
    refusePrinting();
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
  }
}
