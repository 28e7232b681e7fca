// The same bindings through emcc, a wasi-sdk's layout, and CMake.
import assert from 'node:assert/strict';
import { existsSync, mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { emcc, emscriptenEnv, llvm, root } from '../../tools/lib/index.js';
import { checkPlain, checks, shopChecks } from './shop/checks.js';
import { Folder, SHOP } from './support.js';
import { checkFrees } from './toolchain/frees.js';

const words = { 'words.cpp': readFileSync(join(root, 'tests/libraries/words.cpp')) };

async function checkShop(shop, source, but = /^$/) {
  for (const [name, check] of Object.entries(shopChecks)) {
    if (!but.test(name)) await check(await shop.default(await source?.(), { checks }), shop);
  }
  checkFrees(await shop.default(await source?.(), { checks }));
}

async function checkWords(module) {
  const api = await module.default();
  assert.equal(api.counter_add(api.counter_new(), ['a', 'a']), 2);
}

test('emcc builds C, C++, and C that uses the core', async () => {
  const core =
    '#include <memseg/memseg.h>\nmseg_status fill(mseg_segment segment) { return mseg_fill(segment, 7); }';
  const folder = Folder.with('emcc', { ...words, 'core.c': core });
  for (const args of [SHOP, ['plain.c'], ['words.cpp'], ['core.c']])
    folder.run(['build', ...args, '--compiler', emcc()], emscriptenEnv());
  await checkShop(await folder.import('shop.js'));
  checkPlain(await (await folder.import('plain.js')).default());
  await checkWords(await folder.import('words.js'));
  const bytes = new Uint8Array(1);
  (await (await folder.import('core.js')).default()).fill(bytes);
  assert.equal(bytes[0], 7);
  folder.fails(
    ['build', 'plain.c', '--threads', '--compiler', emcc()],
    /--threads needs/,
    emscriptenEnv(),
  );
});

test("WASI_SDK_PATH is used: here, the system's compiler and library laid out as that is", async () => {
  const folder = Folder.with('sdk');
  const libc = ['wasm32-wasip1', 'wasm32-wasi'].find((name) => existsSync(`/usr/lib/${name}`));
  for (const [link, target] of [
    ['bin/clang', llvm('clang')],
    [`share/wasi-sysroot/include/${libc}`, `/usr/include/${libc}`],
    [`share/wasi-sysroot/lib/${libc}`, `/usr/lib/${libc}`],
  ]) {
    mkdirSync(dirname(join(folder.path, link)), { recursive: true });
    symlinkSync(target, join(folder.path, link));
  }
  folder.run(['build', 'plain.c'], { WASI_SDK_PATH: folder.path });
  checkPlain(await (await folder.import('plain.js')).default());
});

const PROJECT = `cmake_minimum_required(VERSION 3.22)
  project(shop C CXX)
  find_package(memseg REQUIRED)
  memseg_add_module(shop SOURCES shop.c HEADERS shop.h NOTES shop.notes)
  memseg_add_module(words SOURCES words.cpp BINDINGS)
  memseg_add_module(numbers SOURCES numbers.c BINDINGS)
  target_include_directories(numbers PRIVATE "in folder")
  target_compile_definitions(numbers PRIVATE FIRST=1)
  target_compile_options(numbers PRIVATE "SHELL:-D 'SECOND=(1 + 1)'")`;

function cmakeProject(name, toolchain, project = PROJECT) {
  const folder = Folder.with(name, {
    ...words,
    'CMakeLists.txt': project,
    'numbers.c': '#include <numbers.h>\nint sum(void) { return SUM; }',
    'in folder/numbers.h': '#define SUM (FIRST + SECOND)',
  });
  const cmake = (...args) => {
    const { status, stdout, stderr } = folder.spawn('cmake', args, emscriptenEnv());
    assert.equal(status, 0, stdout + stderr);
  };
  cmake(
    '-B',
    'b',
    '-G',
    'Ninja',
    '-DCMAKE_BUILD_TYPE=Release',
    '--toolchain',
    join(root, 'wasm', toolchain),
  );
  return { folder, build: (...targets) => cmake('--build', 'b', '--target', ...targets) };
}

test('memseg_add_module writes the same bindings, of C++ too, and follows the headers', async () => {
  const { folder, build } = cmakeProject('cmake project', 'wasi-toolchain.cmake');
  build('all');
  // It writes the bindings before it links, so a function that no source defines fails when it is called.
  await checkShop(await folder.import('b/shop.js'), undefined, /left out/);
  await checkWords(await folder.import('b/words.js'));
  folder.write({ 'in folder/numbers.h': '#define SUM (FIRST + SECOND + 1)' });
  build('all');
  const numbers = await folder.import('b/numbers.js');
  assert.deepEqual([numbers.SUM, (await numbers.default()).sum()], [4, 4]);
});

test("under Emscripten, those bindings open the glue's module object", async () => {
  const { folder, build } = cmakeProject('cmake-emscripten', 'emscripten-toolchain.cmake');
  build('shop');
  await checkShop(
    await folder.import('b/shop.js'),
    (await folder.import('b/shop.mjs')).default,
    /left out/,
  );
});

/** Asks about the system as real libraries do, and fails on any wrong answer. */
const PROBING = `cmake_minimum_required(VERSION 3.22)
  project(probing C)
  string(APPEND CMAKE_C_FLAGS " -Wall -Wextra -Werror -fstack-protector-all")
  include(CheckSymbolExists)
  check_symbol_exists(snprintf stdio.h HAS_SNPRINTF)
  check_symbol_exists(chmod sys/stat.h HAS_CHMOD)
  check_symbol_exists(chown unistd.h HAS_CHOWN)
  find_package(Threads REQUIRED)
  foreach(answer UNIX HAS_SNPRINTF HAS_CHMOD HAS_CHOWN)
    if(NOT \${answer})
      message(FATAL_ERROR "\${answer} is false")
    endif()
  endforeach()
  add_library(numbers numbers.c)
  target_include_directories(numbers PRIVATE "in folder")
  target_compile_definitions(numbers PRIVATE FIRST=1)
  target_compile_options(numbers PRIVATE "SHELL:-D 'SECOND=(1 + 1)'")`;

for (const toolchain of ['wasi', 'emscripten'])
  test(`a library's own CMake finds what the system has, under -Werror too (${toolchain})`, () => {
    const file = `${toolchain}-toolchain.cmake`;
    const { folder, build } = cmakeProject(`probing-${toolchain}`, file, PROBING);
    build('numbers');
    assert.ok(existsSync(join(folder.path, 'b/libnumbers.a')));
  });

test('a library whose threads are optional finds none', () => {
  const project = `cmake_minimum_required(VERSION 3.22)
    project(optional C)
    find_package(Threads)
    file(WRITE found "\${Threads_FOUND}")`;
  const { folder } = cmakeProject('optional-threads', 'wasi-toolchain.cmake', project);
  assert.equal(folder.read('found'), 'FALSE');
});

test('memseg_add_module fails if a header disagrees with its source', () => {
  const { folder, build } = cmakeProject('cmake-disagreeing', 'wasi-toolchain.cmake');
  folder.write({
    'shop.h': 'float shop_count_open(float);',
    'shop.notes': '',
    'shop.c': 'int shop_count_open(int it) { return it; }',
  });
  for (const _ of ['first', 'again'])
    assert.throws(() => build('shop'), /shop_count_open.*f32.*i32/);
});
