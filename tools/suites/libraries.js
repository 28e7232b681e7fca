// Real libraries, whose sources and headers come from packages.
import { requireCurrent } from '../lib/dist.js';
import { build, ctest, nodeTest } from '../lib/index.js';

const suite = (name, ...needs) => ({
  name: `libraries-${name}`,
  all: true,
  needs: ['wasi', 'binaryen', ...needs],
  run() {
    requireCurrent();
    return nodeTest(`tests/libraries/${name}.test.js`);
  },
});

export default [
  suite('headers', 'headers', 'emscripten'),
  suite('wrapped', 'git', 'headers', 'others', 'chromium', 'wasi-c++'),
  suite('wrappers'),
  suite('freeing'),
  suite('portable', 'cmake', 'emscripten', 'chromium', 'git'),
  {
    name: 'libraries-lua-native',
    all: true,
    needs: ['lua'],
    async run() {
      await build('native', 'memseg_lua_tests');
      await ctest('native', ['-L', '^lua$']);
    },
  },
];
