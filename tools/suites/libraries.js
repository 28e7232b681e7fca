// Real libraries, whose sources and headers come from packages.
// MEMSEG_TESTS=text keeps only the files whose path holds that text.
import { requireCurrent } from '../lib/dist.js';
import { build, ctest, listFiles, nodeTest } from '../lib/index.js';

const NEEDS = [
  'git',
  'cmake',
  'wasi',
  'wasi-c++',
  'binaryen',
  'emscripten',
  'chromium',
  'headers',
  'others',
];

async function fromPackedPackage() {
  requireCurrent();
  const { install, pack } = await import('../../tests/package/npm/install.js');
  const env = { MEMSEG_PROJECT: await install('libraries', (await pack()).path) };
  const files = listFiles('tests/libraries', /\.test\.js$/);
  await nodeTest(
    files.filter((file) => file.includes(process.env.MEMSEG_TESTS ?? '')),
    { env },
  );
}

export default [
  { name: 'libraries-wasm', all: true, needs: NEEDS, run: fromPackedPackage },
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
