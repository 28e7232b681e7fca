// Compiles tests/types against declarations made from today's source, as a user's project would.
import { npmBin, run } from '../lib/index.js';

export default {
  name: 'types',
  async run() {
    await run(npmBin('tsc'), ['--outDir', 'build/types']);
    await run(npmBin('tsc'), ['--project', 'tests/types']);
  },
};
