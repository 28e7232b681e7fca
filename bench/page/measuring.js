// Sweeps copy against view in workers, by the method of `memseg bench`.
import { measureSweep } from '../../cli/bench/readings.js';
import { sweepSizes } from '../../cli/bench/sweep.js';
import { compileModule } from '../../examples/pages/download.js';
import { startWorker } from '../../examples/pages/worker-calls.js';
import { sweepResults, sweepsIn } from '../lib/sweep.js';

const WORKER = new URL('./worker.js', import.meta.url);
const WORKS = ['light', 'heavy'];

// A page that is not cross-origin isolated has a clock up to 200 times coarser.
const effort = { slice: crossOriginIsolated ? 0.5 : 20 };

function startSession(module, signal) {
  const { call, end } = startWorker(WORKER, signal);
  return {
    open: (workload, size) => call('open', module, workload, size),
    check: (variant) => call('check', variant),
    time: (schedule) => call('time', schedule),
    peaks: (workload, size) => call('peaks', module, workload, size),
    end,
  };
}

/** How much of a sweep is done. Nobody knows how many passes will follow, so each counts for less. */
const doneOf = (place, pass) => 1 - (1 - place / 2) / 2 ** pass;

/** Yields the sweep of each kind of work. `onReading` gets `{ work, size, pass, done }`. */
export async function* measureWorks({ direction, largest, signal, onReading }) {
  const module = await compileModule('bench/bench_calls.wasm', signal);
  const start = () => startSession(module, signal);
  const sizes = sweepSizes.filter((size) => size <= largest);
  for (const [i, work] of WORKS.entries()) {
    const workload = `crossing/${work}/${direction}`;
    const points = await measureSweep(start, {
      workload,
      sizes,
      effort,
      onReading(size, pass) {
        const done = (i + doneOf(sizes.indexOf(size) / sizes.length, pass)) / WORKS.length;
        onReading({ work, size, pass, done });
      },
    });
    const session = start();
    const peaks = await session.peaks(workload, points.at(-1).size).finally(session.end);
    yield* sweepsIn(sweepResults({ platform: 'browser', name: workload }, points, peaks));
  }
}
