import { build, nodeTest } from '../lib/index.js';

export default [
  {
    name: 'example-libraries',
    all: true,
    needs: ['wasi', 'headers'],
    run: () => nodeTest('tests/examples/libraries.test.js'),
  },
  {
    name: 'example-zlib',
    all: true,
    needs: ['others'],
    async run() {
      await build('wasi', 'zlib');
      await nodeTest('tests/examples/zlib.test.js');
    },
  },
];
