// The examples: `npm start`, the pages that `npm run demo` serves, and the programs in examples/.
import { requireCurrent } from '../lib/dist.js';
import { build, nodeTest } from '../lib/index.js';
import { buildPages } from '../lib/pages.js';

const pages = (browser, ...names) => ({
  needs: ['cmake', 'wasi', 'binaryen', browser, 'fonts'],
  async run() {
    await buildPages();
    await nodeTest(names.map((name) => `tests/examples/demo/${name}.test.js`));
  },
});

export default [
  {
    name: 'examples-convert',
    needs: ['gcc', 'clang', 'wabt'],
    async run() {
      await build('native', 'convert_native');
      await build('wasi', 'convert');
      await nodeTest('tests/examples/convert');
    },
  },
  { name: 'examples-pages', ...pages('chromium', 'command', 'photo', 'audio') },
  { name: 'examples-pages-slow', all: true, ...pages('chromium', 'look', 'large-photo') },
  { name: 'examples-pages-firefox', all: true, ...pages('firefox', 'firefox') },
  {
    name: 'examples-libraries',
    all: true,
    needs: ['wasi', 'headers'],
    run: () => nodeTest('tests/examples/libraries.test.js'),
  },
  {
    name: 'examples-columns',
    all: true,
    needs: ['wasi', 'binaryen'],
    async run() {
      requireCurrent();
      await build('native', 'columns');
      await nodeTest('tests/examples/columns.test.js');
    },
  },
  {
    name: 'examples-zlib',
    all: true,
    needs: ['others'],
    async run() {
      await build('wasi', 'zlib');
      await nodeTest('tests/examples/zlib.test.js');
    },
  },
  {
    name: 'examples-zip',
    all: true,
    needs: ['zlib', 'zip', 'others'],
    async run() {
      await build('asan', 'zip_check');
      await build('wasi', 'zip_check');
      await nodeTest('tests/examples/zip');
    },
  },
];
