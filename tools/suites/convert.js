// The main job, `npm start`.
import { build, nodeTest } from '../lib/index.js';

export default {
  name: 'convert',
  needs: ['gcc', 'clang', 'wabt'],
  async run() {
    await build('native', 'convert_native');
    await build('wasi', 'convert');
    await nodeTest('tests/convert');
  },
};
