// The npm package, as someone who never saw the checkout gets it.
import { nodeTest } from '../lib/index.js';

export default [
  { name: 'npm', needs: ['git', 'chromium'], run: () => nodeTest('tests/npm') },
  {
    name: 'others',
    all: true,
    needs: ['git', 'chromium', 'others', 'wasi', 'binaryen', 'node26'],
    run: () => nodeTest('tests/others'),
  },
  {
    name: 'engines',
    all: true,
    needs: ['git', 'engines', 'webkit', 'wasi', 'binaryen'],
    run: () => nodeTest('tests/engines'),
  },
];
