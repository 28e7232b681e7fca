// The `memseg` command, the modules that it generates, and what it compiles into them.
import { requireCurrent } from '../lib/dist.js';
import { build, nodeTest } from '../lib/index.js';

const suite = (name, files, { prepare, ...more } = {}) => ({
  name: `cli-${name}`,
  ...more,
  needs: ['wasi', 'binaryen', ...(more.needs ?? [])],
  async run() {
    requireCurrent();
    await prepare?.();
    await nodeTest(files.map((file) => `tests/cli/${file}.test.js`));
  },
});

const slow = (name, files, ...needs) => suite(name, files, { all: true, needs });

export default [
  suite('generate', ['shop', 'kept', 'unusual', 'input', 'notes', 'summary']),
  suite('bench-answer', ['bench-answer']),
  slow('bench-command', ['bench-command'], 'git'),
  slow('test-command', ['test-command'], 'emscripten', 'wasi-c++'),
  slow('notes', ['guesses', 'externs']),
  slow('segments', ['segments']),
  slow('loops', ['loops'], 'emscripten'),
  slow('idioms', ['idioms']),
  slow('lifetimes', ['lifetimes', 'brief']),
  slow('reading', ['reading', 'libc', 'halves'], 'clang14', 'clang23', 'emscripten', 'wasi-c++'),
  suite('output', ['opening', 'sizes', 'agreement'], {
    all: true,
    prepare: () => build('wasi', 'js_fixtures'),
  }),
  slow('compilers', ['toolchains'], 'cmake', 'emscripten', 'wasi-c++'),
  slow('toolchain-frees', ['toolchain/frees'], 'wasi-c++'),
  slow('toolchain-stack', ['toolchain/stack']),
  slow('toolchain-portable', ['toolchain/portable'], 'emscripten', 'wasi-c++'),
  slow('toolchain-debug', ['toolchain/debug'], 'emscripten'),
];
