import { build, buildDir, emscriptenEnv, node24, nodeTest, run } from '../lib/index.js';

/** Builds a user's project as Emscripten's manual says to. */
async function buildProject() {
  const folder = buildDir('emscripten-project');
  const options = { env: emscriptenEnv(), quiet: true };
  const configure = ['cmake', '-S', 'tests/compat/emscripten/project', '-B', folder, '-G', 'Ninja'];
  await run('emcmake', [...configure, '-DCMAKE_BUILD_TYPE=Release'], options);
  await run('cmake', ['--build', folder], options);
}

const suite = (name, prepare) => ({
  name: `compat-emscripten-${name}`,
  all: true,
  needs: ['cmake', 'emscripten'],
  async run() {
    await prepare();
    await nodeTest(`tests/compat/emscripten/${name}.test.js`);
  },
});

export default [
  suite('identical', async () => {
    await build('native', 'memseg_tests');
    await build('emscripten', 'memseg_tests');
  }),
  suite('attach', async () => {
    await build('emscripten', 'emscripten_pthreads');
    await buildProject();
  }),
  suite('pthreads', () => build('emscripten', 'memseg_thread_tests')),
  ...['control', 'async', 'prebuilt'].map((name) => ({
    name: `compat-emscripten-${name}`,
    all: true,
    needs: ['emscripten', 'node24'],
    run: () =>
      nodeTest(`tests/compat/emscripten/${name}.test.js`, {
        node: node24(),
        flags: ['--experimental-wasm-jspi'],
      }),
  })),
];
