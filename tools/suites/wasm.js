// What the core does only as Wasm.
import { build, nodeTest } from '../lib/index.js';

export default [
  {
    name: 'wasm-scale',
    async run() {
      await build('wasi', 'fixture_threads_work');
      await nodeTest('tests/wasm/growth.test.js');
    },
  },
];
