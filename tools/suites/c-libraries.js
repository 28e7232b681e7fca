// Real C libraries that allocate from an arena: zlib in the ZIP example, and Lua.
import { build, ctest, nodeTest } from '../lib/index.js';

export default [
  {
    name: 'example-zip',
    all: true,
    needs: ['zlib', 'zip', 'others'],
    async run() {
      await build('asan', 'zip_check');
      await build('wasi', 'zip_check');
      await nodeTest('tests/zip');
    },
  },
  {
    name: 'c-lua',
    all: true,
    needs: ['lua'],
    async run() {
      await build('native', 'memseg_lua_tests');
      await ctest('native', ['-L', '^lua$']);
    },
  },
];
