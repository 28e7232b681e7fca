// Bindings for a module that another toolchain built: right, or refused.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { runtimeOf } from 'memseg';
import { PORTABLE } from '../../cli/read/libc.js';
import { findToolchain } from '../../cli/toolchain/find.js';
import { emcc, emscriptenEnv } from '../../tools/lib/index.js';
import { Folder } from './support.js';

const INCLUDES = ['fcntl', 'limits', 'stdint', 'stdio', 'time']
  .map((it) => `#include <${it}.h>\n`)
  .join('');
const PORTABLE_PART = `${INCLUDES}#define MOST (INT_MAX / 2)
#ifdef __EMSCRIPTEN__
#define API __attribute__((used))
#else
#define API
#endif
typedef struct { uint16_t tm; size_t size; FILE *log; } plain;
typedef struct tm moment;
API int twice(int tm);
API int year_of(const moment *it);
extern int calls;
`;

/** What makes a whole module depend on its C library, and the cause that the refusal names. */
const DEPENDENT = [
  ['typedef struct { uint_fast16_t a, b; int c; } fast;', /fast depends on uint_fast16_t/],
  ['struct wide { char a; long double b; };', /wide depends on long double/],
  ['#define CREATE (O_CREAT | 1)', /CREATE depends on O_CREAT/],
  ['enum { FIRST = O_CREAT };', /FIRST depends on O_CREAT/],
  ['#define ROOM sizeof(moment)', /ROOM depends on struct tm/],
  ['struct path { char text[PATH_MAX]; };', /path depends on PATH_MAX/],
  [
    'struct own {\n#ifdef __EMSCRIPTEN__\nint a;\n#endif\nint b; };',
    /own depends on __EMSCRIPTEN__/,
  ],
  ['#ifdef __wasi__\n#define SLOTS 1\n#else\n#define SLOTS 2\n#endif', /SLOTS depends on __wasi__/],
];

const folder = Folder.with('libc', {
  'portable.h': PORTABLE_PART,
  'all.h': `#include "portable.h"\n${DEPENDENT.map(([code]) => code).join('\n')}\nAPI fast make(void);\nAPI int create(void);`,
  'all.c': `#include "all.h"
    int calls = 3;
    int twice(int tm) { return 2 * tm; }
    int year_of(const moment *it) { return it->tm_year; }
    fast make(void) { return (fast){1, 2, 42}; }
    int create(void) { return CREATE; }`,
});
const exported = '-sEXPORTED_FUNCTIONS=_malloc,_free,_calls';
const { status, stderr } = folder.spawn(
  emcc(),
  ['-O1', 'all.c', '-o', 'theirs.mjs', exported, '-sEXPORTED_RUNTIME_METHODS=HEAPU8'],
  emscriptenEnv(),
);
assert.equal(status, 0, stderr);
const theirs = await (await folder.import('theirs.mjs')).default();

const bind = (header, ...more) => {
  folder.run(['bind', header, '-o', 'bound', ...more], emscriptenEnv());
  return folder.import('bound.js');
};

test("only the functions that depend on WASI's types are refused for Emscripten's module", async () => {
  const api = await (await bind('portable.h')).default(theirs);
  assert.deepEqual([api.twice(4), api.calls], [8, 3]);
  const message = /year_of depends on struct tm.*--compiler emcc/;
  assert.throws(() => api.year_of(null), { code: 'unsupported', message });
});

test('a constant or a layout that depends on them is refused when the module opens', async () => {
  for (const [code, message] of DEPENDENT) {
    folder.write({ 'one.h': `#include "portable.h"\n${code}\n` });
    await assert.rejects(
      (await bind('one.h')).default(theirs),
      { code: 'unsupported', message },
      code,
    );
  }
  folder.write({ 'skip.notes': 'skip SLOTS' });
  assert.equal((await (await bind('one.h', '--notes', 'skip.notes')).default(theirs)).twice(1), 2);
});

test("each toolchain's bindings are right for its own module, and refuse the other's", async () => {
  folder.run(['build', 'all.c', '--header', 'all.h', '-o', 'ours']);
  const ours = runtimeOf(await (await folder.import('ours.js')).default()).exports;
  for (const [own, other, ...more] of [
    [ours, theirs],
    [theirs, ours, '--compiler', emcc()],
  ]) {
    const { default: open, openSync, CREATE } = await bind('all.h', ...more);
    const api = await open(own);
    assert.deepEqual([api.make(), api.create()], [{ a: 1, b: 2, c: 42 }, CREATE]);
    assert.throws(() => openSync(other), { code: 'unsupported' });
  }
});

test('the names that count as portable are the same in both', async () => {
  const more = [
    'endian',
    'float',
    'inttypes',
    'math',
    'stdarg',
    'stdatomic',
    'stdlib',
    'sys/types',
    'uchar',
  ];
  const includes = INCLUDES + more.map((it) => `#include <${it}.h>\n`).join('');
  folder.write({ 'system.c': includes });
  const { command, flags } = await findToolchain();
  const { stdout } = folder.spawn(command, [...flags, '-E', '-dD', join(folder.path, 'system.c')]);
  const macros = new Set(stdout.match(/(?<=^#define )\w+/gm));
  const names = [...new Set(stdout.match(/\w+/g))].filter((name) => PORTABLE.test(name));
  const facts = names.map((name) =>
    macros.has(name)
      ? `#define of_${name} ${name}`
      : `#define of_${name} (sizeof(${name}) * 100 + _Alignof(${name}))`,
  );
  folder.write({ 'facts.h': includes + facts.join('\n') });
  const [wasi, emscripten] = [await bind('facts.h'), await bind('facts.h', '--compiler', emcc())];
  const shared = Object.keys(wasi).filter((name) => name.startsWith('of_') && name in emscripten);
  assert.ok(shared.length > 150, `${shared.length} names`);
  assert.deepEqual(
    shared.filter((name) => !Object.is(wasi[name], emscripten[name])),
    [],
  );
});
