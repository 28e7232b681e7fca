// Bad input, and files as people really save them.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, watch, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { root } from '../../tools/lib/index.js';
import { Folder, SHOP } from './support.js';

test('each failure is one message with its place, and leaves the earlier output whole', () => {
  const folder = Folder.with('failures', {
    'broken.c': 'int f(void) {\n  return missing;\n}',
    'broken.h': '\nint f(;',
    'undefined.c': 'void absent(void);\nvoid f(void) { absent(); }',
    'stray.c': '/** @memseg out value */\n\nint unrelated;\nint f(void) { return 0; }',
    'comment.c':
      '/* Scales.\n * @memseg inout valeus[count] */\nvoid f(float *values, int count) {}',
    'wrong.notes': '\n\nscale(inout values[count]',
    'mine.js': 'export const mine = 1;',
  });
  folder.run(['build', 'plain.c', '-o', 'out/it']);
  const snapshot = () =>
    readdirSync(join(folder.path, 'out')).map((name) => [
      name,
      folder.read(`out/${name}`, 'latin1'),
    ]);
  const before = snapshot();
  for (const [args, pattern] of [
    [['build', 'absent.c'], /absent\.c: no such file/],
    [['build', 'out'], /out: it is not a file/],
    [['build', 'plain.c', '--notes', 'absent'], /absent: no such file/],
    [['build', 'shop.h'], /--header/],
    [['build', 'broken.c'], /^memseg: broken\.c:2:10: error: .*missing/],
    [['build', 'undefined.c'], /undefined\.c: undefined symbol: absent/],
    [['build', 'stray.c'], /stray\.c:1: this note stands above no function/],
    [['build', 'comment.c'], /comment\.c:2: f has no parameter valeus; it has values, count/],
    [['build', 'plain.c', '--notes', 'wrong.notes'], /wrong\.notes:3: expected "," or "\)"/],
    [['build', 'plain.c', '--debgu'], /--debgu/],
    [['build', 'plain.c', '--stack-size', '100'], /multiple of 16/],
    [['build', 'plain.c', '--compiler', 'absent'], /"absent" was not found/],
    [['build'], /at least one source/],
    [['bind', 'broken.h'], /^memseg: broken\.h:2:7: error/],
    [['bind'], /at least one header/],
    [['biuld'], /no command "biuld"/],
  ]) {
    folder.fails([args[0], '-o', 'out/it', ...args.slice(1)], pattern);
  }
  folder.fails(['build', 'plain.c', '-o', 'mine'], /mine\.js is there already/);
  folder.fails(['build', 'plain.c', '-o', 'out/'], /is a folder/);
  folder.fails(['build', 'plain.c', '-o', 'mine.js/x'], /mine\.js/);
  assert.deepEqual(snapshot(), before);
  assert.match(
    folder.run(['build', '--help']) + folder.run(['--version']),
    /^Usage.*\d\.\d\.\d\n$/s,
  );
});

test('with no compiler it says what to install', () => {
  const folder = Folder.with('no compiler');
  const nowhere = { PATH: join(dirname(folder.path), 'nowhere'), WASI_SDK_PATH: '' };
  folder.fails(['build', 'plain.c'], /no compiler for Wasm.*(install|wasi-sdk)/s, nowhere);
  folder.fails(['build', 'plain.c'], /WASI_SDK_PATH is/, { WASI_SDK_PATH: folder.path });
});

test('a clang without its linker is no compiler', () => {
  const folder = Folder.with('no linker');
  // It names a runtime that exists, and a linker that does not.
  const script = 'case $2 in *libgcc*) echo "$0" ;; *) echo wasm-ld ;; esac';
  writeFileSync(join(folder.path, 'clang'), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  const alone = { PATH: folder.path, WASI_SDK_PATH: '' };
  folder.fails(['build', 'plain.c'], /no compiler for Wasm/, alone);
});

test('an interrupt leaves no work folder', async () => {
  const folder = Folder.with('interrupted');
  const temporary = join(folder.path, 'temporary');
  mkdirSync(temporary);
  const child = spawn(process.execPath, [join(root, 'cli/memseg.js'), 'build', ...SHOP], {
    cwd: folder.path,
    env: { ...process.env, TMPDIR: temporary },
  });
  const watcher = watch(temporary, () => {
    watcher.close();
    child.kill('SIGINT');
  });
  assert.deepEqual(await once(child, 'close'), [130, null]);
  assert.deepEqual(
    readdirSync(temporary).filter((name) => name.startsWith('memseg-')),
    [],
  );
});

test('CRLF, a byte-order mark and odd paths change nothing', async () => {
  const clean = Folder.with('clean');
  clean.run(['build', ...SHOP, '-o', 'shop']);
  const place = "a dir; $(touch ran) 'é' & #1";
  const odd = Folder.with('odd folder');
  for (const name of ['shop.c', 'shop.h', 'shop.notes'])
    odd.write({ [`${place}/${name}`]: `\ufeff${odd.read(name).replaceAll('\n', '\r\n')}` });
  odd.run([
    'build',
    ...SHOP.map((word) => (word[0] === '-' ? word : `${place}/${word}`)),
    '-o',
    `${place}/shop`,
  ]);
  for (const name of ['shop.js', 'shop.d.ts'])
    assert.equal(odd.read(`${place}/${name}`), clean.read(name));
  odd.run(['build', 'plain.c', '-o', `${place}/${place}`]);
  assert.deepEqual((await (await odd.import(`${place}/${place}.js`)).default()).tail('ab'), [
    'b',
    2,
  ]);
  assert.equal(existsSync(join(odd.path, 'ran')), false);
});

test('names, comments and strings stay text', async () => {
  const folder = Folder.with('hostile', {
    'names.c': `#include <stdint.h>
      // Ends early? */ export const injected = 1; /* \`\${1}\` @internal
      #define TEXT "'\\"\\\\ */ \${1} </script>\\n\\u2028\\0end"
      #define BYTES "\\xff"
      #define class 1
      #define undefined 2
      #define Math 3
      #define SCALARS 4
      #define NOT_A_NUMBER __builtin_nan("")
      #define BELOW_ZERO -0.0
      #define OPENS (1 +
      #define USES_IT OPENS 2
      #define AFTER 5
      #define TODAY __DATE__
      #define PATH __FILE__
      enum function { __proto__ = 6, typeof_ };
      typedef struct { int new, constructor, __proto__; } string;
      typedef struct Bindings *open;
      // */ injected();
      int delete(int this, int in, int arguments, int api) { return this + in + arguments + api; }
      int then(open it) { return it != 0; }
      int new(string value) { return value.__proto__; }
      int toString(int $, int größe) { return $ + größe; }
      /** @memseg out out[in * 2], in */
      void yield(uint8_t *out, int in) { out[in] = 1; }`,
  });
  folder.run(['build', 'names.c']);
  const names = await folder.import('names.js');
  const api = await names.default();
  assert.equal(names.TEXT, `'"\\ */ $\{1} </script>\n\u2028\0end`);
  assert.deepEqual(
    [names.class, names.undefined, names.Math, names.SCALARS, names.AFTER, names.BYTES],
    [1, 2, 3, 4, 5, Uint8Array.of(255)],
  );
  assert.deepEqual(
    [names.NOT_A_NUMBER, names.BELOW_ZERO, Object.entries(names.function)[0]],
    [Number.NaN, -0, ['__proto__', 6]],
  );
  for (const absent of ['injected', 'OPENS', 'USES_IT', 'TODAY', 'PATH'])
    assert.equal(absent in names, false);
  assert.deepEqual(
    [api.delete(1, 2, 3, 4), api.toString(1, 2), typeof api.then_],
    [10, 3, 'function'],
  );
  assert.equal(api.new(JSON.parse('{ "new": 1, "constructor": 2, "__proto__": 3 }')), 3);
  assert.throws(() => api.yield(new Uint8Array(3), 2), { code: 'bounds' });
  folder.write({
    'use.ts':
      "import open, { class as one } from './names.js';\nexport const three: number = (await open()).delete(one, 1, 1, 0);",
  });
  folder.typeCheck('use.ts');
});

test('raw pointers get a file of guesses, which says nothing until it is edited, and is then kept', () => {
  const folder = Folder.with('starter', {
    'raw.h': 'void fill(char *bytes, int size);\nchar *name(void);',
  });
  assert.match(
    folder.run(['bind', 'raw.h']),
    /0 checked, 0 assumed, 2 raw\.\n.*raw\.notes has guesses/,
  );
  assert.match(folder.run(['bind', 'raw.h', '--notes', 'raw.notes']), /0 checked/);
  folder.write({ 'raw.notes': folder.read('raw.notes').replaceAll('#   ', '') });
  assert.match(folder.run(['bind', 'raw.h']), /raw\.notes was not used/);
  assert.match(
    folder.run(['bind', 'raw.h', '--notes', 'raw.notes']),
    /2 checked, 0 assumed, 0 raw/,
  );
});

test('a comment goes with its own function, above it or below', () => {
  const folder = Folder.with('comments', {
    'doc.h': `#define API
/* Of the file. */

// Above
// first.
API
int first(void);

int second(void);
/* Below second. */

int third(void); /* Beside third. */
int fourth(const char *text /* no, "/* nor this" */);
`,
  });
  folder.run(['bind', 'doc.h']);
  assert.match(
    folder.read('doc.d.ts'),
    /\{\n {2}\/\*\*\n {3}\* Above\n {3}\* first\.\n {3}\*\/\n {2}first.*\n.*Below second.*\n {2}second.*\n.*Beside third.*\n {2}third.*\n {2}\/\*\* Assumed.*\n {2}fourth/,
  );
});

test('in a CommonJS package, the command says how Node can import what it wrote', () => {
  const folder = Folder.with('commonjs', {
    'package.json': '{\r\n  "type": "commonjs"\r\n}',
    'esm/package.json': '{"type":"module"}',
  });
  assert.match(folder.run(['bind', 'shop.h', '-o', 'out/shop']), /npm pkg set type=module/);
  assert.doesNotMatch(folder.run(['bind', 'shop.h', '-o', 'esm/shop']), /npm pkg/);
});
