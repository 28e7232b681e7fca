// `memseg bench` as a user has it: from the packed package, in a folder of its own. The machine may
// be too noisy for an answer, so only the form of one is asserted.
import assert from 'node:assert/strict';
import { mkdirSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { findToolchain } from '../../cli/toolchain/find.js';
import { run, which } from '../../tools/lib/index.js';
import { install, pack } from '../package/npm/install.js';

const project = await install('a project', (await pack()).path);

function newFolder(name) {
  mkdirSync(join(project, name));
  return join(project, name);
}

const temporary = newFolder('temporary files');
const cache = newFolder('cache');

async function bench(args, env) {
  const command = [join(project, 'node_modules/.bin/memseg'), 'bench', ...args];
  const result = await run(process.execPath, command, {
    cwd: project,
    env: { XDG_CACHE_HOME: cache, TMPDIR: temporary, ...env },
    quiet: true,
    check: false,
  });
  assert.deepEqual(readdirSync(temporary), []);
  return result;
}

const HEADERS = ['assert', 'math', 'stdint', 'stdio', 'stdlib', 'string'];

function write(name, code) {
  const lines = [...HEADERS.map((header) => `#include <${header}.h>`), code, ''];
  writeFileSync(join(project, name), `\ufeff${lines.join('\r\n')}`);
  return name;
}

const reader = (body) => `uint32_t kernel_in(const uint8_t *data, size_t size) { ${body} }`;
const writer = (body) => `void kernel_out(uint8_t *data, size_t size) { ${body} }`;
const natively = (code) => `\n#ifndef __wasm__\n${code}\n#endif\n`;
const plain = write('plain.c', reader('return data[size - 1];'));

/** What each sentence at the end of the output is about. */
function answered(stdout) {
  const sentence =
    /^For (.*?), (use a view (?:only )?from \d|copy: up to \d|this run was too noisy).*\.$/;
  const lines = stdout.trimEnd().split('\n\n').at(-1).split('\n');
  return lines.map((line) => line.match(sentence)?.[1]);
}

test('kernels that call libm, another file and a macro from the flags get an answer each', async () => {
  const files = [
    write(
      'my kernel; $(x).c',
      `uint8_t wave(size_t size);
       ${reader('return data[0] + wave(size);')}
       ${writer('memset(data, wave(size), size);')}
       void kernel_inout(uint8_t *data, size_t size) { data[size - 1] += wave(size); }`,
    ),
    write('wave.c', 'uint8_t wave(size_t size) { return HEIGHT * (1 + sin(size)); }'),
  ];
  const { status, stdout, stderr } = await bench([...files, '--quick', '--', '-DHEIGHT=100']);
  assert.equal(status, 0, stderr);
  const kernels = ['kernel_in', 'kernel_out', 'kernel_inout'];
  assert.deepEqual(
    answered(stdout),
    kernels.flatMap((kernel) => [`${kernel} in Wasm`, `${kernel} natively`]),
  );
  assert.equal(stdout.match(/^ +1 MiB +(yes|no|too noisy) /gm).length, 6);
  assert.match(stdout, /^ +view pays +Whether a view saves/m);
  assert.doesNotMatch(stdout, /^ +4 MiB /m);
  assert.match(stderr, /\[1\/6\] Measuring kernel_in in Wasm\n.*\[6\/6\]/s);
});

test('with no native compiler it says so, and measures Wasm up to 64 MiB', async () => {
  const PATH = newFolder('only wasm');
  symlinkSync((await findToolchain()).command, join(PATH, 'clang-19'));
  for (const name of ['wasm-ld', 'wasm-ld-19', 'wasm-opt'].filter(which))
    symlinkSync(which(name), join(PATH, name));
  const { status, stdout, stderr } = await bench([plain], { PATH });
  assert.equal(status, 0, stderr);
  assert.match(stderr, /Wasm only.*no cc, gcc or clang/);
  assert.match(stdout, /^ +64 MiB |^Other programs interrupt/m);
  assert.deepEqual(answered(stdout), ['kernel_in in Wasm']);
});

test('C that compiles only for Wasm is measured there, with the reason', async () => {
  const file = write('simd.c', natively('#error needs Wasm') + reader('return data[0];'));
  const { status, stdout, stderr } = await bench([file, '--quick']);
  assert.equal(status, 0, stderr);
  assert.match(stderr, /Wasm only.*simd\.c:\d+.*needs Wasm/);
  assert.deepEqual(answered(stdout), ['kernel_in in Wasm']);
});

test("a native link that fails is explained in the linker's words", async () => {
  const file = write('program.c', `int main(void) { return 0; } ${reader('return data[0];')}`);
  const { status, stderr } = await bench([file, '--quick']);
  assert.equal(status, 0, stderr);
  assert.match(stderr, /Wasm only.*(multiple definition|duplicate symbol).*main/s);
});

test('with no compiler for Wasm it says what to install', async () => {
  const { status, stderr } = await bench([plain], { PATH: newFolder('none'), WASI_SDK_PATH: '' });
  assert.equal(status, 1);
  assert.match(stderr, /^memseg: no compiler for Wasm was found.*wasi-sdk/s);
});

test('a function from a header is called with its buffers sized by one count, and its constants', async () => {
  const files = {
    'mix.h': `#include <stddef.h>
      #define CHANNELS 3
      typedef struct point { float x, y; } point;
      size_t room_for(size_t count);
      int mix(const point *points, const long *totals, const char *text, unsigned short width, int height,
              const unsigned char key[32], unsigned char *packed, size_t *room, double *sum, float gain,
              const char *name, long long seed, void *user);`,
    'mix.notes': `mix(points[width * height], totals[width * CHANNELS], text[width], height = 2,
      new packed[room_for(width)] length room, out sum, gain = -2.5e-1, name = "a\\"??/é",
      seed = -1, context user)`,
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(project, name), text);
  const source = write(
    'mix.c',
    `#include "mix.h"
     size_t room_for(size_t count) { return count + 5; }
     int mix(const point *points, const long *totals, const char *text, unsigned short width, int height,
             const unsigned char key[32], unsigned char *packed, size_t *room, double *sum, float gain,
             const char *name, long long seed, void *user) {
       assert(height == 2 && gain == -0.25f && seed == -1 && !user && !strcmp(name, "a\\"?\\?/é"));
       assert(*room == width + 5U && points[2 * width - 1].y >= 0.5f && points[0].x < 2);
       packed[0] = key[31] + text[width - 1] + totals[3 * width - 1];
       *sum = *room = 1;
       return 1;
     }`,
  );
  const args = ['--function', 'mix', '--header', 'mix.h', '--notes', 'mix.notes', '--quick'];
  const { status, stdout, stderr } = await bench([source, ...args, '--', '-Wall', '-Werror']);
  assert.equal(status, 0, stderr);
  assert.deepEqual(answered(stdout), ['mix in Wasm', 'mix natively']);
  // Natively a long has 8 bytes, so the totals of the smallest count are over 16 B.
  const firstSizes = stdout.match(/(?<=readings\n +)\d+ B/g);
  assert.deepEqual(firstSizes, ['16 B', '64 B']);
});

test('--help shows a function with its notes, and names the kernels', async () => {
  const { status, stdout } = await bench(['--help']);
  assert.equal(status, 0);
  assert.match(stdout, /@memseg .*kernel_in, kernel_out and kernel_inout/s);
});

let namedFiles = 0;
const named = (code) => [write(`named-${namedFiles++}.c`, code), '--function', 'f'];

/** Each has the arguments, or else the C of bad.c; and the message. */
const refusals = {
  'no file': [[], /^name at least one C or C\+\+ source/],
  'a missing file': [['missing.c'], /^missing\.c: no such file$/],
  'a folder': [['cache'], /^cache: it is not a file$/],
  'a file that is not C': [['package.json'], /^package\.json is no C or C\+\+ source$/],
  'an unknown option': [[plain, '--quik'], /^Unknown option '--quik'.*after "--"/],
  'a compile error': [reader('return nothing;'), /^bad\.c:7:\d+: error: .*'nothing'/],
  'a wrong signature': [
    'void kernel_in(float x) {}',
    /^bad\.c:7: kernel_in must take a pointer and a size/,
  ],
  'a call of a function that no file defines': [
    `int absent(void); ${reader('return absent();')}`,
    /bad\.c: undefined symbol: absent$/m,
  ],
  'no --function': ['void other(void) {}', /^--function must name .* such as other$/],
  'a function that is not there': [[plain, '--function', 'f'], /^there is no function called f;/],
  'a pointer with no note': [
    named('void f(float *values, int n) {}'),
    /^named-\d\.c:7: f cannot be measured: values must be a buffer .* "f\(values\[n\]\)"/,
  ],
  'a second count, and an argument with no constant': [
    named('void f(int w, int h, float gain, float values[w * h]) {}'),
    /only w can vary, so give the rest in a note: "f\(h = 1, gain = 1\)"$/,
  ],
  'a function with no count': [named('void f(float values[4]) {}'), /no count sizes its buffers$/],
  'a fraction in a size': [
    named('/** @memseg values[n * 1.5] */ void f(float *values, int n) {}'),
    /has arithmetic on what is no integer$/,
  ],
  'a trap': [
    reader('if (size == 1024) __builtin_trap(); return 0;'),
    /^kernel_in failed in Wasm on 1 KiB: .*unreachable/,
  ],
  'a failed assertion': [
    reader('assert(size > 16); return 0;'),
    /^kernel_in failed in Wasm on 16 B: Assertion failed: size > 16 \(.*bad\.c: kernel_in: 7\)/,
  ],
  'a call of exit': [reader('exit(0);'), /^kernel_in failed in Wasm on 16 B: .*exit\(0\)/],
  'a write past the end': [
    writer('memset(data, 1, size + 1);'),
    /^kernel_out failed in Wasm on 16 B: .*wrote at offset 16, outside/,
  ],
  'a native crash': [
    reader(`${natively('if (size == 64) *(volatile int *)8 = 1;')} return 0;`),
    /^kernel_in failed natively on 64 B: SIGSEGV$/,
  ],
  'an output that is read': [
    writer('data[size - 1]++;'),
    /^kernel_out gave one result by copy and another by view, in Wasm on 16 B\. It must not change/,
  ],
  'a kernel that keeps state natively': [
    reader(`static uint32_t calls; ${natively('calls++;')} return calls;`),
    /^kernel_in gave one result by copy and another by view, natively on 16 B/,
  ],
  'a kernel that prints in Wasm': [
    reader('puts("12"); return 0;'),
    /^kernel_in prints in Wasm.*"12"/,
  ],
  'a kernel that prints natively': [
    reader(`${natively('puts("12");')} return 0;`),
    /^kernel_in prints natively.*"12"/,
  ],
};

for (const [what, [input, expected]] of Object.entries(refusals)) {
  test(`${what} ends the run with one message`, async () => {
    const args = Array.isArray(input) ? input : [write('bad.c', input), '--quick'];
    const { status, stdout, stderr } = await bench(args);
    const [progress, message, ...more] = stderr.trimEnd().split(/^memseg: /m);
    assert.deepEqual([status, more], [1, []], stderr);
    assert.match(message, expected);
    assert.match(progress, /^((Building|\[\d\/\d\] Measuring) .*\n)*$/);
    assert.doesNotMatch(message, /^\s+at /m);
    assert.doesNotMatch(stdout, /^For /m);
  });
}
