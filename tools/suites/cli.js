// The `memseg` command, and the modules that it generates.
import { isCurrent } from '../lib/dist.js';
import { Failure, nodeTest } from '../lib/index.js';

const suite = (name, files, more = {}) => ({
  name: `cli-${name}`,
  ...more,
  needs: ['wasi', 'binaryen', ...(more.needs ?? [])],
  run() {
    if (!isCurrent('js'))
      throw new Failure('the tests run host-js/dist: first `npm run dist -- js`');
    return nodeTest(files.map((file) => `tests/cli/${file}.test.js`));
  },
});

export default [
  suite('generate', ['shop', 'kept', 'unusual', 'input', 'notes', 'summary']),
  suite('notes', ['guesses', 'externs'], { all: true }),
  suite('idioms', ['idioms'], { all: true }),
  suite('wrappers', ['wrappers'], { all: true }),
  suite('reading', ['reading', 'libc'], {
    all: true,
    needs: ['clang14', 'clang23', 'emscripten', 'wasi-c++'],
  }),
  suite('output', ['opening', 'sizes', 'agreement'], { all: true }),
  suite('headers', ['headers'], { all: true, needs: ['headers', 'emscripten'] }),
  suite('libraries', ['libraries'], {
    all: true,
    needs: ['git', 'headers', 'others', 'chromium', 'wasi-c++'],
  }),
  suite('toolchains', ['toolchains'], { all: true, needs: ['cmake', 'emscripten', 'wasi-c++'] }),
];
