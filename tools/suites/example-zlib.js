import { build, nodeTest } from '../lib/index.js';

export default {
  name: 'example-zlib',
  all: true,
  needs: ['others'],
  async run() {
    await build('wasi', 'zlib');
    await nodeTest('tests/examples/zlib.test.js');
  },
};
