import { nodeTest } from '../lib/index.js';

export default {
  name: 'dist',
  run: () => nodeTest('tests/package/dist.test.js'),
};
