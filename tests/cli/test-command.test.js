// `memseg test`, on programs that pass, differ, fail and cannot be built.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, test } from 'node:test';
import { setTimeout } from 'node:timers/promises';
import { firstDifference } from '../../cli/test/difference.js';
import { findToolchain } from '../../cli/toolchain/find.js';
import { emcc, emscriptenEnv, which } from '../../tools/lib/index.js';
import { Folder } from './support.js';

const folder = Folder.with('test-command', { 'data/text.txt': 'from a file' });
const TMPDIR = join(folder.path, 'temporary files');
mkdirSync(TMPDIR);
afterEach(() => assert.deepEqual(readdirSync(TMPDIR), []));

const memsegTest = (args, env) =>
  folder.spawn(process.execPath, [folder.command, 'test', ...args], { TMPDIR, ...env });

/** Writes a program, as an editor on Windows would save it. In it, WASM is 1 or 0. */
function program(body, name = 'program.c') {
  const headers = ['assert', 'stdio', 'stdlib'].map((header) => `#include <${header}.h>`);
  const wasm = ['#ifdef __wasm__', '#define WASM 1', '#else', '#define WASM 0', '#endif'];
  const main = `int main(int argc, char **argv) { ${body} }`;
  folder.write({ [name]: `\ufeff${[...headers, ...wasm, main].join('\r\n')}\r\n` });
  return name;
}

function failureOf(args, env) {
  const { status, stdout, stderr } = memsegTest(args, env);
  assert.equal(status, 1, stderr);
  assert.doesNotMatch(stderr, /^\s+at /m);
  return { stdout, stderr };
}

const PASSED = 'The program passed natively and in Wasm, and printed the same.\n';

test('a program of C and C++ gets memseg, its flags, its files and a large stack on both targets', () => {
  folder.write({
    'include/part.h': 'int twice(int value);',
    'part; $(x).cpp': `#include <vector>
      extern "C" int twice(int value) { return std::vector<int>(2 * value).size(); }`,
    'main.c': `#include <memseg/memseg.h>
      #include <part.h>
      #include <stdio.h>
      #include <stdlib.h>
      int main(void) {
          volatile char large[1 << 21];
          large[0] = 1;
          mseg_arena arena;
          mseg_segment file;
          if (mseg_arena_open(NULL, &arena)) return 1;
          if (mseg_map_file(arena, "data/text.txt", MSEG_MAP_READ, 0, 11, &file)) return 2;
          printf("%.11s %d %s %s %d", (char *)mseg_address(file), twice(HALF), __FILE__, getenv("WORD"), getchar());
          fputs("a warning\\n", stderr);
          return mseg_arena_close(arena);
      }`,
  });
  const before = readdirSync(folder.path);
  const flags = ['-Iinclude', '-DHALF=21', '-std=c11', '-std=c++17', '-lm'];
  const { status, stdout, stderr } = memsegTest(['main.c', 'part; $(x).cpp', '--', ...flags], {
    WORD: 'word',
  });
  assert.deepEqual(
    [stderr, stdout, status],
    [`a warning\n${PASSED}`, 'from a file 42 main.c word -1', 0],
  );
  assert.deepEqual(readdirSync(folder.path), before);
});

test('with emcc, a program can throw, and read a file', () => {
  const body = `try { throw getc(fopen("data/text.txt", "r")); } catch (int first) { putchar(first); }`;
  const args = [program(body, 'throws.cpp'), '--compiler', emcc()];
  const { status, stdout, stderr } = memsegTest(args, emscriptenEnv());
  assert.deepEqual([status, stdout], [0, 'f'], stderr);
});

test('a difference far into large, binary output is found, and the two have one name', () => {
  const { stdout, stderr } = failureOf([
    program(`puts(argv[0]);
      static char zeros[20000000];
      fwrite(zeros, 1, sizeof zeros, stdout);
      printf("\\n\\xff%d\\n", WASM);`),
  ]);
  assert.equal(stdout, '');
  assert.equal(
    stderr,
    'memseg: standard output differs first in line 3, at byte 2:\n' +
      '  natively: "\\xff0\\n"\n  in Wasm:  "\\xff1\\n"\n',
  );
});

test('a failed assertion shows what was printed before it, and where it failed', () => {
  const { stdout, stderr } = failureOf([program('puts("first"); assert(argc == 2);')]);
  assert.equal(stdout, 'first\nfirst\n');
  assert.match(stderr, /natively:\n.*program\.c:9.*argc == 2.*in Wasm:\n.*argc == 2 \(program\.c/s);
  assert.match(stderr, /^memseg: the program failed natively: it aborted$/m);
  assert.match(stderr, /^memseg: the program failed in Wasm: it trapped: unreachable, in .*main$/m);
});

test('the same failure on both targets is a failure, and its output is shown once', () => {
  const { stdout, stderr } = failureOf([program('puts("1 of 2 failed"); return 3;')]);
  assert.equal(stdout, '1 of 2 failed\n');
  assert.match(stderr, /natively: it exited with 3\n.*in Wasm: it exited with 3\n$/);
});

test('a crash on one target alone fails, though both print the same', () => {
  const { stderr } = failureOf([program('return *(volatile int *)8;')]);
  assert.equal(
    stderr,
    'memseg: the program failed natively: it was killed by SIGSEGV\n' +
      'memseg: the program succeeded in Wasm\n',
  );
});

test('a program that hangs is stopped, and what it printed is shown', () => {
  const file = program('puts("started"); for (volatile int i = 1; i;) {}');
  const { stderr } = failureOf([file, '--timeout', '0.3']);
  assert.match(stderr, /natively: it was stopped after 0\.3 s.*\n.*in Wasm: it was stopped after/);
});

test('a program that prints without end is stopped', () => {
  const file = program(
    'static char text[1 << 20]; while (!WASM) fwrite(text, 1, sizeof text, stdout);',
  );
  const { stdout, stderr } = failureOf([file]);
  assert.equal(stdout.length, 64 * 1024 + 1);
  assert.match(stderr, /natively: it was stopped after printing 256 MiB/);
});

test('a signal ends the command and the program that it runs', async () => {
  const body = `int getpid(void); FILE *file = fopen("pid.new", "w"); fprintf(file, "%d", getpid());
    fclose(file); rename("pid.new", "pid"); for (volatile int i = 1; i;) {}`;
  const child = spawn(process.execPath, [folder.command, 'test', program(body)], {
    cwd: folder.path,
    env: { ...process.env, TMPDIR },
  });
  while (!existsSync(join(folder.path, 'pid')) && child.exitCode === null) await setTimeout(20);
  child.kill('SIGTERM');
  assert.deepEqual(await once(child, 'exit'), [143, null]);
  const state = folder.spawn('cat', [`/proc/${folder.read('pid')}/cmdline`]);
  assert.equal(state.stdout, '');
});

test('a program that cannot be built is refused, with the target that it failed for', async () => {
  const refusal = (...args) => failureOf(args).stderr;
  folder.write({ 'no-main.c': 'int value;' });
  assert.match(refusal('no-main.c'), /^memseg: .* natively: none of the sources defines main\n$/);
  assert.match(refusal(program('return absent;')), /natively: program\.c:9:\d+: error: .*absent/s);
  assert.match(refusal(program('int absent(void); return absent();')), /program\.c.*absent/s);
  assert.match(refusal(program('int fork(void); return fork();')), /for Wasm: .*no processes/s);
  assert.match(refusal(), /^memseg: name at least one C or C\+\+ source/);
  assert.match(refusal('shop.h'), /^memseg: shop\.h is no C or C\+\+ source/);
  assert.match(refusal('program.c', '--timeout', 'soon'), /^memseg: --timeout is "soon"/);

  const PATH = join(folder.path, 'only wasm');
  mkdirSync(PATH);
  symlinkSync((await findToolchain()).command, join(PATH, 'clang-19'));
  for (const name of ['wasm-ld', 'wasm-ld-19'].filter(which))
    symlinkSync(which(name), join(PATH, name));
  assert.match(failureOf(['program.c'], { PATH }).stderr, /natively: there is no cc, gcc or clang/);
});

test('a difference is shown so that it can be seen', () => {
  const run = (where, [stdout, stderr = '']) => ({
    where,
    stdout: Buffer.from(stdout),
    stderr: Buffer.from(stderr),
  });
  const between = (one, other) => firstDifference([run('natively', one), run('in Wasm', other)]);
  const excerpts = (one, other) => between([one], [other]).match(/(?<=: +)\S.*/g);
  assert.equal(between(['a', 'b'], ['a', 'b']), undefined);
  assert.match(between(['a', 'b'], ['a', 'c']), /^standard error differs first in line 1/);
  assert.deepEqual(excerpts('a\nb\n', 'a\n'), ['"b\\n"', 'nothing more']);
  assert.deepEqual(excerpts('a\r\n', 'a'), ['"a\\r\\n"', '"a"']);
  assert.deepEqual(excerpts('é \x1b', 'é\u200b'), ['"é \\x1b"', '"é\\u{200b}"']);
  const [long] = excerpts(...['ab', 'ac'].map((it) => `${'€'.repeat(99)}${it}${'€'.repeat(99)}`));
  assert.match(long, /^\.\.\."€{20}ab€{19}"\.\.\.$/);
});
