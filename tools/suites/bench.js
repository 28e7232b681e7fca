// That the benchmark runs and reports rightly. Nothing here asserts a time.
import { build, nodeTest } from '../lib/index.js';

const tests = (...names) => nodeTest(names.map((name) => `tests/bench/${name}.test.js`));

export default [
  {
    name: 'bench-reports',
    needs: ['cmake', 'wasi', 'binaryen'],
    run: () => tests('measure', 'reports', 'answer', 'command'),
  },
  { name: 'bench-workloads', all: true, run: () => tests('workloads') },
  {
    name: 'bench-page',
    all: true,
    needs: ['chromium', 'fonts'],
    async run() {
      await build('wasi', 'bench_calls');
      await tests('page');
    },
  },
];
