// What the command and memseg_add_module put in a module, besides the user's own code.
import { isCurrent } from '../lib/dist.js';
import { Failure, nodeTest } from '../lib/index.js';

const suite = (name, needs = []) => ({
  name: `toolchain-${name}`,
  all: true,
  needs: ['wasi', 'binaryen', ...needs],
  run() {
    if (!isCurrent('js'))
      throw new Failure('the tests run host-js/dist: first `npm run dist -- js`');
    return nodeTest(`tests/toolchain/${name}.test.js`);
  },
});

export default [
  suite('frees', ['wasi-c++']),
  suite('stack'),
  suite('libraries', ['cmake', 'emscripten', 'chromium', 'git']),
  suite('portable', ['emscripten', 'wasi-c++']),
  suite('debug', ['emscripten']),
];
