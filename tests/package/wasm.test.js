import assert from 'node:assert/strict';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { c, load, loadShared, Segment } from 'memseg';
import { capture } from '../../tools/lib/index.js';
import { buildProject, cmake, configureProject, install, project, scratch } from './consume.js';

const prefix = await install();
const installed = join(prefix, 'share/memseg');

const toolchain = (kit) => ['--toolchain', join(kit, 'wasm/wasi-toolchain.cmake')];

const configureWith = (...options) =>
  configureProject(project('wasm'), ...toolchain(installed), ...options);

async function buildModule(kit, ...options) {
  const folder = await buildProject(project('wasm'), ...toolchain(kit), ...options);
  return new WebAssembly.Module(readFileSync(join(folder, 'consumer.wasm')));
}

async function assertWorks(module) {
  const runtime = await load(module);
  const bytes = new Uint8Array(3);
  runtime.bind('fill_with_sevens', [c.segment], c.status)(Segment.of(bytes));
  assert.deepEqual([...bytes], [7, 7, 7]);
  assert.deepEqual(
    WebAssembly.Module.imports(module).filter((it) => it.module !== 'env'),
    [],
  );
  return runtime;
}

test('the installed CMake function makes a module, whose stack traps when it overflows', async () => {
  const { exports } = await assertWorks(await buildModule(installed, '-DCMAKE_BUILD_TYPE=Release'));
  assert.equal(exports.use_stack(50), 50);
  assert.throws(() => exports.use_stack(70), WebAssembly.RuntimeError);
});

test("the npm package's sources make a module, with the stack and memory asked for", async () => {
  const packed = await capture('npm', ['pack', '--silent', '--pack-destination', scratch]);
  await capture('tar', ['xf', packed.trim()], { cwd: scratch });
  const options = '-DOPTIONS=STACK_SIZE;262144;MAX_MEMORY;1048576';
  const runtime = await assertWorks(await buildModule(join(scratch, 'package'), options));
  assert.equal(runtime.exports.use_stack(200), 200);
  assert.throws(() => runtime.arena().allocate(1 << 20), { code: 'memory' });
});

test('ctest runs a program, which maps files, and sees its output and its exit status', async () => {
  const folder = await buildProject(project('wasi-program'), ...toolchain(installed));
  const ctest = (names) => capture('ctest', ['--test-dir', folder, '--verbose', '-R', names]);
  assert.match(await ctest('relative|absolute'), /0 tests failed out of 2/);
  await assert.rejects(ctest('failing'), /failed: mseg_map_file/);
});

test('THREADS makes a module that imports its memory', async () => {
  const module = await buildModule(installed, '-DOPTIONS=THREADS');
  assert.ok(WebAssembly.Module.imports(module).some(({ kind }) => kind === 'memory'));
  assert.equal((await loadShared(module)).exports.sees_errno(), 1);
});

test('THREADS works with a wasi-libc that declares errno in errno.h', async () => {
  const module = await buildModule(installed, '-DOPTIONS=THREADS', '-DLATER_LIBC=ON');
  assert.equal((await loadShared(module)).exports.sees_errno(), 1);
});

test('a bad size or version stops the configuration, and is named', async () => {
  const folder = await configureWith();
  for (const option of ['STACK_SIZE;64K', 'STACK_SIZE;0', 'MAX_MEMORY;100000']) {
    await assert.rejects(
      cmake(folder, `-DOPTIONS=${option}`),
      new RegExp(option.replace(';', ' is "')),
    );
  }
  const later = join(scratch, 'later');
  mkdirSync(later);
  const lists = readFileSync(join(project('wasm'), 'CMakeLists.txt'), 'utf8');
  writeFileSync(join(later, 'CMakeLists.txt'), lists.replace('memseg 0.1', 'memseg 99'));
  await assert.rejects(configureProject(later, ...toolchain(installed)), /requested version "99"/);
});

test('without a Wasm compiler, the function names the toolchain file', async () => {
  const configuring = configureProject(project('wasm'), `-DCMAKE_PREFIX_PATH=${prefix}`);
  await assert.rejects(configuring, /share\/memseg\/wasm\/wasi-toolchain\.cmake/);
});

test('a WASI_SDK_PATH that holds no SDK is an error, and not ignored', async () => {
  await assert.rejects(configureWith(`-DWASI_SDK_PATH=${scratch}`), /WASI_SDK_PATH is/);
});
