// A session (see cli/bench/measure.js) over the workloads of `npm run bench -- node crossing`.
import { answerCalls } from '../../examples/pages/worker-calls.js';
import { jsSession } from '../js/session.js';

let session;

answerCalls({
  open(module, workload, size) {
    session ??= jsSession(module);
    return session.open(workload, size);
  },
  check: (variant) => session.check(variant),
  time: (schedule) => session.time(schedule),

  /** A browser does not tell resident memory, so this adds the array to what linear memory gains. */
  async peaks(module, workload, size) {
    async function growthBy(variant) {
      const unused = jsSession(module);
      await unused.open(workload, size);
      const before = unused.memoryBytes();
      unused.time([[variant, 1]]);
      return unused.memoryBytes() - before;
    }
    return { copy: (await growthBy(0)) + size, view: await growthBy(1) };
  },
});
