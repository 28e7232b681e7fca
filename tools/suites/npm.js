// The npm package, as someone who never saw the checkout gets it.
import { nodeTest } from '../lib/index.js';

export default [
  { name: 'npm', needs: ['git', 'chromium'], run: () => nodeTest('tests/npm') },
  {
    name: 'others',
    all: true,
    needs: ['git', 'chromium', 'others'],
    run: () => nodeTest('tests/others'),
  },
];
