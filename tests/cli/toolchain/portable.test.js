// Portable C builds with no flag and opens with no option; what cannot work says what to do.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, watch } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { WASI } from 'node:wasi';
import { Worker } from 'node:worker_threads';
import { runtimeOf, share } from 'memseg';
import { emcc, emscriptenEnv, llvm, root } from '../../../tools/lib/index.js';
import { Folder, THREADS } from '../support.js';

const folder = Folder.with('portable', {
  'portable.c': readFileSync(new URL('./portable.c', import.meta.url)),
  'locks.c': readFileSync(new URL('./locks.c', import.meta.url)),
  'one.c': 'int one(void) { return 1; }',
  'one.h': 'int one(void);',
});

const EMCC = ['--compiler', emcc()];

async function build(name, ...args) {
  folder.run(['build', '-o', name, ...args], emscriptenEnv());
  return (await folder.import(`${name}.js`)).default;
}

const CHECKS = {
  async 'a module opens on a system with no files and no environment'(open) {
    assert.equal((await open()).surprises().toString(2), '0');
  },

  async 'longjmp reaches its own setjmp, through JavaScript too'(open) {
    const { attempt, jump, jump_out } = await open();
    assert.equal(jump_out(3, 1), 3);
    for (let i = 0; i < 2000; i++)
      assert.equal(
        attempt(() => jump(i)),
        i || 1,
      );
    assert.equal(
      attempt(() =>
        assert.equal(
          attempt(() => jump(5)),
          5,
        ),
      ),
      -1,
    );
  },

  async 'dates are in UTC, and a sleep takes its time'(open) {
    const { date_of, monotonic, nap } = await open();
    for (const seconds of [0, -1, 951_868_799, 1_735_689_599, 1_735_689_600, 5e9, -2e9])
      assert.equal(date_of(seconds), new Date(1000 * seconds).toUTCString());
    const before = monotonic();
    assert.equal(nap(3), 0);
    assert.ok(monotonic() - before >= 2.99);
  },

  async 'a line with no newline is printed'(open, t) {
    const { say } = await open();
    const { mock } = t.mock.method(console, 'log', () => {});
    for (const piece of ['one\ntw', 'o']) say(piece);
    await null;
    assert.deepEqual(
      mock.calls.map((it) => it.arguments[1]),
      ['one', 'two'],
    );
  },

  async 'node:wasi gives it files, and its exit is a named error'(open) {
    folder.write({ 'data/in.txt': 'loud', 'data/out.txt': 'so ', 'other/in.txt': '!' });
    const preopens = { '/': join(folder.path, 'data'), '/far/away': join(folder.path, 'other') };
    const { shout, leave } = await open(undefined, {
      wasi: new WASI({ version: 'preview1', preopens }),
    });
    assert.deepEqual([shout('in.txt', './out.txt'), shout('/far/away/in.txt', '/out.txt')], [7, 8]);
    assert.equal(folder.read('data/out.txt'), 'so LOUD!');
    assert.equal(shout('in.txt', 'out.txt'), -44);
    assert.throws(() => leave(3), { code: 'unsupported', status: 3, message: /exit\(3\)/ });
  },
};

for (const [how, ...args] of [['clang'], ['emcc', ...EMCC]]) {
  const open = await build(how, 'portable.c', ...args);
  for (const [name, check] of Object.entries(CHECKS))
    test(`${name} (${how})`, (t) => check(open, t));
}

test("a worker's monotonic clock is the first thread's", async (t) => {
  const api = await (await build('shared', 'portable.c', ...THREADS))();
  await CHECKS['longjmp reaches its own setjmp, through JavaScript too'](() => api);
  const worker = new Worker(new URL('./frees-worker.js', import.meta.url), {
    workerData: share(runtimeOf(api)),
  });
  t.after(() => worker.terminate());
  const times = [];
  for (let i = 0; i < 200; i++) {
    worker.postMessage(['monotonic']);
    times.push((await once(worker, 'message'))[0], api.monotonic());
  }
  assert.deepEqual(
    times,
    times.toSorted((a, b) => a - b),
  );
  assert.ok(new Set(times).size > 200);
});

test('a module ships only the answers of WASI that it imports', async () => {
  folder.write({
    'variable.c': '#include <stdlib.h>\nconst char *home(void) { return getenv("HOME"); }',
  });
  assert.equal((await (await build('variable', 'variable.c'))()).home(), null);
  assert.match(folder.read('variable.js'), /wasi: wasiWith\(\[wasiInput, wasiExit\]\)/);
});

test('C++ that throws is told that it needs emcc', () => {
  folder.write({ 'throws.cpp': 'extern "C" void raise(void) { throw 1; }' });
  folder.fails(['build', 'throws.cpp'], /exceptions disabled\n.*--compiler emcc/);
});

test("the replacements of the C library's functions on bytes agree with JavaScript's", async () => {
  folder.write({
    'bytes.c': `#include <string.h>
      static unsigned char bytes[256];
      int get(int at) { return bytes[at]; }
      void number(void) { for (int i = 0; i < 256; i++) bytes[i] = i + 1; }
      void move(int to, int from, int size) { memmove(bytes + to, bytes + from, size); }
      void fill(int at, int byte, int size) { memset(bytes + at, byte, size); }
      int compare(int a, int b, int size) { return memcmp(bytes + a, bytes + b, size); }
      int length(int at) { return strlen((char *)bytes + at); }
      int find(int at, int byte, int size) { unsigned char *it = memchr(bytes + at, byte, size); return it ? it - bytes : -1; }`,
  });
  const { get, number, move, fill, compare, length, find } = await (
    await build('bytes', 'bytes.c')
  )();
  for (let size = 0; size <= 80; size++) {
    for (let at = 20; at < 56; at += 5) {
      const model = Uint8Array.from({ length: 256 }, (_, i) => i + 1);
      number();
      assert.deepEqual(
        [
          length(at + size),
          find(at, at + size, size),
          find(at, at + size + 1, size),
          find(at, at, size),
        ],
        [255 - at - size, size ? at + size - 1 : -1, -1, -1],
      );
      move(160, at, size + 1);
      fill(160 + size, 200, 1);
      assert.deepEqual([compare(at, 160, size), Math.sign(compare(at, 160, size + 1))], [0, -1]);
      number();
      move(at, 37, size);
      fill(at + 100, 7, size);
      model.copyWithin(at, 37, 37 + size).fill(7, at + 100, at + 100 + size);
      assert.deepEqual(
        model.map((_, i) => get(i)),
        model,
      );
    }
  }
});

test('a failed assertion says where, and traps', async (t) => {
  folder.write({
    'asserts.c': '#include <assert.h>\nvoid positive(int value) { assert(value > 0); }',
  });
  const { positive } = await (await build('asserts', 'asserts.c'))();
  const { mock } = t.mock.method(console, 'error', () => {});
  assert.throws(() => positive(0), WebAssembly.RuntimeError);
  assert.equal(mock.calls[0].arguments[1], 'Assertion failed: value > 0 (asserts.c: positive: 2)');
});

test('a build that cannot work says what is missing, and what to do', () => {
  const thread =
    'int start(void) { unsigned long it; return pthread_create((void *)&it, 0, 0, 0); }';
  for (const [source, pattern, ...args] of [
    [`#include <pthread.h>\n${thread}`, /pthread_create.*threads turned off/],
    [`#include <pthread.h>\n${thread}`, /pthread_create.*threads turned off/, ...EMCC],
    [
      'int a(void), b(void); int f(void) { return a() + b(); }',
      /bad\.c: undefined symbol: a, and also b\n.*"extern a"/,
    ],
    [
      'int a(void); int f(void) { return a(); }',
      /bad\.c: undefined symbol: a\n.*"extern a"/,
      ...EMCC,
    ],
    ['#include <unistd.h>\nint f(void) { return fork(); }', /no processes.*no fork/],
    ['#include <unistd.h>\nint f(void) { return dup(1); }', /no dup.*--compiler emcc/],
    ['#include "config.h"', /'config\.h' file not found\n.*-I/],
  ]) {
    folder.write({ 'bad.c': source }).fails(['build', 'bad.c', ...args], pattern, emscriptenEnv());
  }
});

test('a library that only takes locks builds, unless workers could share it', async () => {
  assert.equal((await (await build('locks', 'locks.c'))()).first_surprise(), 0);
  folder.fails(['build', 'locks.c', ...THREADS], /undefined symbol: pthread_.*\n.*turned off/);
});

test('with -fstack-protector, a function that overruns its own array traps', async () => {
  folder.write({
    'protected.c': `int fill(int size) {
      char bytes[16], *volatile at = bytes;
      for (int i = 0; i < size; i++) at[i] = i;
      return at[1];
    }`,
  });
  const { fill } = await (await build('protected', 'protected.c', '--', '-fstack-protector-all'))();
  assert.equal(fill(16), 1);
  assert.throws(() => fill(64), WebAssembly.RuntimeError);
});

test('archives, objects and a header alone are inputs', async () => {
  const tool = (name, ...args) => assert.equal(folder.spawn(llvm(name), args).status, 0);
  tool('clang', '--target=wasm32', '-c', 'one.c');
  tool('llvm-ar', 'rc', 'libone.a', 'one.o');
  for (const input of ['one.o', 'libone.a'])
    assert.equal((await (await build('one', input, '--header', 'one.h'))()).one(), 1);
  folder.fails(['build', 'libone.a'], /libone\.a needs the --header/);
  tool('clang', '-c', 'one.c', '-o', 'native.o');
  folder.fails(['build', 'native.o', '--header', 'one.h'], /no code for Wasm.*toolchain/);

  folder.write({
    'whole.h': `int next(void);
      static inline int twice(int it) { return 2 * it; }
      #ifdef WHOLE_IMPLEMENTATION
      static int count;
      int next(void) { return ++count; }
      #endif`,
  });
  const { next, twice } = await (await build('whole', 'whole.h', '--', '-DWHOLE_IMPLEMENTATION'))();
  assert.deepEqual([next(), twice(next())], [1, 4]);
});

test('emcc is known by its name, as a batch file too, and its module may have a table of references', async () => {
  const script = folder.spawn('em-config', ['EMSCRIPTEN_ROOT'], emscriptenEnv()).stdout.trim();
  folder.write({
    'prefix/share/wasi-sysroot/file': '',
    'table.c': `static __externref_t table[0];
      int grow(void) { return __builtin_wasm_table_grow(table, __builtin_wasm_ref_null_extern(), 1); }`,
  });
  mkdirSync(join(folder.path, 'prefix/bin'));
  symlinkSync(join(script, 'emcc'), join(folder.path, 'prefix/bin/emcc.bat'));
  symlinkSync(join(script, 'emcc.py'), join(folder.path, 'prefix/bin/emcc.py'));
  const env = { EMSDK_PYTHON: 'python3', ...emscriptenEnv() };
  folder.run(['build', 'table.c', '--compiler', 'prefix/bin/emcc.bat'], env);
  const { grow } = await (await folder.import('table.js')).default();
  assert.deepEqual([grow(), grow()], [0, 1]);
});

test('a feature that this Node lacks is built all the same', () => {
  folder.write({
    'relaxed.c': `#include <wasm_simd128.h>
      int pick(int a, int b) { return wasm_i32x4_extract_lane(wasm_i8x16_relaxed_swizzle(wasm_i32x4_splat(a), wasm_i32x4_splat(b)), 0); }`,
  });
  const printed = folder.run(['build', 'relaxed.c', '--', '-mrelaxed-simd']);
  assert.equal(
    /cannot open it/.test(printed),
    !WebAssembly.validate(folder.read('relaxed.wasm', null)),
  );
});

test('a cache that cannot be written is done without', () => {
  folder.run(['build', 'one.c', '-o', 'uncached'], { XDG_CACHE_HOME: join(folder.path, 'one.c') });
  assert.ok(existsSync(join(folder.path, 'uncached.wasm')));
});

test('SIGTERM while the core is compiled leaves no folder', async () => {
  const [temporary, cache] = ['temporary', 'cache'].map((name) => join(folder.path, name));
  mkdirSync(temporary);
  const child = spawn(
    process.execPath,
    [join(root, 'cli/memseg.js'), 'build', 'one.c', ...THREADS],
    {
      cwd: folder.path,
      env: { ...process.env, TMPDIR: temporary, XDG_CACHE_HOME: cache },
    },
  );
  const watcher = watch(temporary, () => {
    watcher.close();
    const inside = watch(join(temporary, readdirSync(temporary)[0]), (_, name) => {
      if (!name?.startsWith('objects-')) return;
      inside.close();
      child.kill('SIGTERM');
    });
  });
  assert.deepEqual(await once(child, 'close'), [143, null]);
  const drafts = existsSync(cache) ? readdirSync(join(cache, 'memseg/objects')) : [];
  assert.deepEqual([...readdirSync(temporary), ...drafts.filter((name) => name.includes('-'))], []);
});

test('the tuning flags hold, although an -O flag follows them', () => {
  const adds = [0, 1, 2, 3].map((i) => `to[${i}] = (to[${i}] + from[${i}]) ^ from[${i}];`);
  folder.write({ 'mix.c': `void mix(int *restrict to, const int *from) { ${adds.join(' ')} }` });
  const built = (...flags) => {
    folder.run(['build', 'mix.c', '--', '-O3', ...flags]);
    return folder.read('mix.wasm', null);
  };
  assert.deepEqual(built(), built('-fno-slp-vectorize'));
});
