// The manual: its snippets run, its links lead somewhere, and its reference is complete.
// MEMSEG_TESTS=text runs only the snippets of the pages whose path holds that text.
import { nodeTest } from '../lib/index.js';

export default [
  {
    name: 'docs-snippets',
    needs: ['cmake', 'cc', 'gcc', 'wasi', 'binaryen'],
    run: () => nodeTest('tests/docs/snippets.test.js'),
  },
  { name: 'docs-links', run: () => nodeTest('tests/docs/links.test.js') },
  { name: 'docs-reference', needs: ['cc'], run: () => nodeTest('tests/docs/reference.test.js') },
];
