// What the core does only as Wasm: growing its memory, and meeting the end of the engine's stack.
import { build, nodeTest } from '../lib/index.js';

export default [
  {
    name: 'wasm-scale',
    async run() {
      await build('wasi', 'fixture_threads_work');
      await nodeTest('tests/wasm/growth.test.js');
    },
  },
  { name: 'wasm-overflow', run: () => nodeTest('tests/wasm/overflow.test.js') },
];
