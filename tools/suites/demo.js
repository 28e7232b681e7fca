// The pages that `npm run demo` serves, driven in a browser. The benchmark's has a suite of its own.
import { nodeTest } from '../lib/index.js';
import { buildPages } from '../lib/pages.js';

const suite = (...names) => ({
  needs: ['cmake', 'wasi', 'binaryen', 'chromium', 'fonts'],
  async run() {
    await buildPages();
    await nodeTest(names.map((name) => `tests/demo/${name}.test.js`));
  },
});

export default [
  { name: 'demo', ...suite('command', 'photo', 'audio') },
  { name: 'demo-slow', all: true, ...suite('look', 'large-photo') },
];
