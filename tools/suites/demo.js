// The pages that `npm run demo` serves, driven in a browser.
import { nodeTest } from '../lib/index.js';

export default {
  name: 'demo',
  needs: ['cmake', 'wasi', 'binaryen', 'chromium', 'fonts'],
  run: () => nodeTest('tests/demo'),
};
