// `memseg bench`. Nothing here asserts a time.
import { nodeTest } from '../lib/index.js';

export default [
  { name: 'cli-bench', run: () => nodeTest('tests/cli/bench-answer.test.js') },
  {
    name: 'cli-bench-command',
    all: true,
    needs: ['git', 'wasi', 'binaryen'],
    run: () => nodeTest('tests/cli/bench-command.test.js'),
  },
];
