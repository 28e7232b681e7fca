// The tests of the C library: natively, as Wasm, and under each compiler and checker.
import { join } from 'node:path';
import { build, buildDir, ctest, nodeTest, record, run } from '../lib/index.js';

/** Builds and runs the C tests that any native preset has, and those with further labels. */
async function testPreset(preset, ...labels) {
  await build(preset, 'memseg_c_tests');
  await ctest(preset, select(...labels));
}

const select = (...labels) => ['-L', `^(${['identical', 'native', ...labels].join('|')})$`];

/** Failing each allocation in turn depends on no platform, and takes long in an emulator. */
async function testEmulated(preset) {
  await build(preset, 'memseg_c_tests');
  await ctest(preset, [...select(), '-E', '^out_of_memory/']);
}

/** The vector code is chosen at run time, so one machine alone would test only its own choice. */
async function testOlderProcessors() {
  const folder = await build('native', 'memseg_tests', 'memseg_native_tests');
  const programs = [
    [join(folder, 'tests/c/memseg_tests'), 'bulk/', 'elements/'],
    [join(folder, 'tests/c/native/memseg_native_tests'), 'processor/'],
  ];
  for (const cpu of ['qemu64', 'Nehalem', 'Haswell']) {
    for (const args of programs) await run('qemu-x86_64', ['-cpu', cpu, ...args], { quiet: true });
    record({ passed: 1 });
  }
}

export default [
  { name: 'c-native', needs: ['gcc'], run: () => testPreset('native', 'cxx') },
  {
    name: 'c-wasm',
    async run() {
      await build('native', 'memseg_tests');
      await build('wasi', 'memseg_tests');
      await nodeTest('tests/c/wasi.test.js');
    },
  },
  {
    name: 'c-wasm-cpp',
    all: true,
    needs: ['wasi-c++'],
    async run() {
      await build('wasi', 'memseg_cpp_tests');
      await nodeTest('tests/c/cpp/wasi.test.js');
    },
  },
  {
    name: 'c-whole-program',
    all: true,
    async run() {
      await build('native', 'memseg_whole_program');
      await run(buildDir('native', 'tests/c/faults/memseg_whole_program'));
      await build('wasi', 'memseg_whole_program');
      await nodeTest('tests/c/whole-program.test.js');
    },
  },
  {
    name: 'c-clang',
    all: true,
    needs: ['sanitizers'],
    run: () => testPreset('clang', 'cxx', 'asan'),
  },
  {
    name: 'c-asan',
    all: true,
    async run() {
      await testPreset('asan', 'asan', 'cxx');
      await ctest('asan', select(), { env: { MEMSEG_TEST_CHUNKS: '1' } });
    },
  },
  { name: 'c-tsan', all: true, run: () => testPreset('tsan') },
  { name: 'c-aarch64', all: true, run: () => testEmulated('aarch64') },
  { name: 'c-s390x', all: true, run: () => testEmulated('s390x') },
  { name: 'c-musl', all: true, run: () => testPreset('musl') },
  ...(process.arch === 'x64'
    ? [
        { name: 'c-older-x86', all: true, needs: ['aarch64'], run: testOlderProcessors },
        { name: 'c-i686', all: true, run: () => testPreset('i686') },
      ]
    : []),
  {
    name: 'c-scale',
    all: true,
    async run() {
      await build('native', 'memseg_scale_tests', 'memseg_step_tests', 'memseg_scale_times');
      await ctest('native', ['-L', '^scale$', '--parallel', '1']);
      await run(buildDir('native', 'tests/c/faults/memseg_scale_times'));
    },
  },
];
