// Reading a header gives the same from any folder and with any clang, and loses none of its names.
import assert from 'node:assert/strict';
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { planOf, readNotes } from '../../cli/plan/from-files.js';
import { verdictsOf } from '../../cli/plan/verdicts.js';
import { dumpTree } from '../../cli/read/tree.js';
import { Unit } from '../../cli/read/unit.js';
import { findToolchain } from '../../cli/toolchain/find.js';
import { writeJavaScript } from '../../cli/write/javascript.js';
import { writeTypeScript } from '../../cli/write/typescript.js';
import { clang23 } from '../../tools/lib/needs.js';
import { namesDeclaredIn, namesMissingFrom } from './census.js';
import { Folder } from './support.js';

const HEADER = `#include <stdint.h>
#define TENTH 0.1f
#define PI 3.14159265358979323846
#define ENDLESS __builtin_inf()
#define NOT_A_NUMBER __builtin_nanf("")
#define LONG_HALF 0.5L
#define WIDE L"h\\u00e9\\U0001F600"
#define HUGE ((unsigned __int128)1 << 100)
#define RED ((colour){255, 0, 0, "red"})
#define NO_COUNTER ((counter)0)
#define INITIALISER {1, 2}
#define AFTER 5
typedef struct colour_s {
  /** How red it is. */
  uint8_t r;
  uint8_t g, b;
  char name[6];
} colour;
typedef colour color;
typedef struct { int count; } *counter;
typedef struct unused unused;
struct forward;
typedef uint32_t id;
struct tagged { enum { ROUND, SQUARE } shape; enum { LONELY = 9 }; };
enum answer : _Bool { NO, YES /**< Of course. */
};
typedef struct { int low : 3; unsigned high : 5; const char *text; union { int8_t small; int32_t big; }; } mixed;
static const double GRAVITY = 9.81;
static const int64_t BIG = -(1LL << 40);
static const char NAME[8] = "odd";
static const char *const NAMES[] = {"a", 0};
static const int16_t TABLE[] = {1, -2, 3};
static const mixed MIXED = {-2, 17, "text", {.big = 70000}};
static const int16_t *const INSIDE = TABLE + 1;
static int changing;
struct tuned {
#ifndef __OPTIMIZE__
  int checks;
#endif
  int value;
};
typedef union { int *whole; float *real; } either __attribute__((transparent_union));
int take_either(either it);
_Complex short turn(_Complex short it);
_BitInt(40) widen(_BitInt(40) it);
int old_style();
#define area area_v2
int area(int side);
__attribute__((export_name("with" "_parts"))) int parts(void);
int brightness(color it);
int agree(enum answer it);
int sum_mixed(mixed it);
int tuned_value(struct tuned it);
`;

const folder = Folder.with('reading', {
  'app-core/odd.h': HEADER,
  'app/odd.notes': 'colour { string name }',
  'a=b/keep': '',
  'odd.c': `#include "app-core/odd.h"
    #include <string.h>
    int take_either(either it) { return *it.whole; }
    int old_style(int it) { return it; }
    int area(int side) { return side * side; }
    int parts(void) { return 2; }
    int brightness(color it) { return it.r + strlen(it.name); }
    int agree(enum answer it) { return it == YES; }
    int sum_mixed(mixed it) { return it.low + it.high + strlen(it.text) + it.big; }
    int tuned_value(struct tuned it) { return it.value; }`,
});
const toolchain = await findToolchain();
const header = join(folder.path, 'app-core/odd.h');

test('every kind of constant and name is exported, and can be passed to C', async () => {
  folder.run(['build', 'odd.c', '--header', header, '--notes', 'app/odd.notes']);
  const odd = await folder.import('odd.js');
  const expected = {
    ...{ TENTH: Math.fround(0.1), PI: Math.PI, ENDLESS: 1 / 0, NOT_A_NUMBER: Number.NaN },
    ...{ LONG_HALF: 0.5, WIDE: 'hé😀', HUGE: 2n ** 100n, NO_COUNTER: null, AFTER: 5 },
    ...{ SQUARE: 1, LONELY: 9, YES: true, GRAVITY: 9.81, BIG: -(2n ** 40n), NAME: 'odd' },
    ...{
      NAMES: ['a', null],
      TABLE: Int16Array.of(1, -2, 3),
      color: odd.colour,
      colour_s: odd.colour,
    },
    RED: { r: 255, g: 0, b: 0, name: 'red' },
    MIXED: { low: -2, high: 17, text: 'text', big: 70000 },
  };
  for (const [name, value] of Object.entries(expected)) assert.deepEqual(odd[name], value, name);
  assert.deepEqual([odd.counter.byteLength, odd.tuned.byteLength], [4, 4]);

  const api = await odd.default();
  assert.deepEqual(
    [api.area(3), api.area_v2(3), api.parts(), api.brightness(odd.RED), api.agree(odd.YES)],
    [9, 9, 2, 258, 1],
  );
  assert.deepEqual([api.sum_mixed(odd.MIXED), api.tuned_value({ value: 6 })], [70019, 6]);
  for (const name of ['take_either', 'turn', 'widen', 'old_style']) assert.ok(!(name in api), name);
  assert.match(folder.read('odd.d.ts'), /How red it is\. \*\/\n {2}r:/);
  assert.match(folder.read('odd.d.ts'), /Of course\. \*\/\nexport declare const YES: true/);
  folder.write({
    'use.ts': `import open, { type color, MIXED, RED, YES } from './odd.js';
      const [api, red]: [Awaited<ReturnType<typeof open>>, color] = [await open(), RED];
      export const sum: number = api.brightness(red) + api.agree(YES) + api.sum_mixed(MIXED);`,
  });
  folder.typeCheck('use.ts');
});

test('each name is exported or listed, and the count would notice one that is not', async () => {
  folder.run(['bind', header, '-o', 'bound']);
  const compile = (...args) =>
    folder.spawn(toolchain.command, [...toolchain.flags, '-w', '-include', header, ...args]);
  const names = namesDeclaredIn(folder, compile, header);
  for (const name of ['AFTER', 'LONELY', 'forward', 'id', 'changing', 'widen'])
    assert.ok(names.includes(name), name);
  assert.deepEqual(await namesMissingFrom(folder, 'bound', [...names, 'planted']), ['planted']);
  assert.match(folder.read('bound.js'), /parameters are not declared.*\n\/\/ +old_style/);
});

test('the working folder changes nothing', () => {
  symlinkSync(join(folder.path, 'app'), join(folder.path, 'a=b/link'));
  const outputs = [
    ['.', 'app-core/odd.h'],
    ['app', '../app-core/odd.h'],
    ['a=b', '../app-core/odd.h'],
    ['a=b/link', '../app-core/odd.h'],
    ['/', header.slice(1)],
  ].map(([place, path]) => {
    const inside = new Folder(place === '/' ? place : join(folder.path, place));
    inside.run(['bind', path, '-o', join(folder.path, 'placed')], { PWD: inside.path });
    return folder.read('placed.js') + folder.read('placed.d.ts');
  });
  assert.match(outputs[0], /export const colour =/);
  for (const output of outputs) assert.equal(output, outputs[0]);
});

test('clang 14, 19 and 23 give the same module', async () => {
  const outputOf = async (command, path) => {
    // Reading needs no linker, which the other two may lack.
    const flags = toolchain.flags.map((flag) => flag.replace(/^(--target=wasm32-wasi)p1/, '$1'));
    const settings = {
      toolchain: { ...toolchain, command, flags },
      flags: [],
      folder: folder.path,
    };
    const inputs = { sources: [], headers: [path], notes: [] };
    const plan = await planOf(settings, inputs, readNotes(inputs));
    const target = { start: 'attach', from: [] };
    return writeJavaScript(plan, target) + writeTypeScript(plan, target, verdictsOf(plan));
  };
  for (const path of [header, join(folder.path, 'shop.h')]) {
    const expected = await outputOf(toolchain.command, path);
    for (const command of ['clang-14', clang23()])
      assert.equal(await outputOf(command, path), expected, command);
  }
});

test('the syntax tree does not grow with tables or with the bodies of functions', async () => {
  const sourceOf = (size) => `const unsigned char table[] = {${'7,'.repeat(450 * size)}};
    _Static_assert(sizeof table == ${450 * size}, "");
    int pick(int n) { if (n < 0) return '}'; ${'else if (n == table[n]) return 1;\n'.repeat(size)} return 0; }
    int old(a) int a; { return "{"[a]; }
    struct __attribute__((packed)) last { char a; int b; };`;
  const sizes = [];
  for (const size of [10, 1000]) {
    folder.write({ 'large.c': sourceOf(size) });
    const settings = { toolchain, flags: [], folder: folder.path };
    const unit = new Unit(settings, [join(folder.path, 'large.c')], false, 'unit');
    await unit.preprocess('');
    sizes.push((await dumpTree(unit)).length);
  }
  assert.ok(sizes[1] < 1.1 * sizes[0], `${sizes}`);
  folder.run(['build', 'large.c']);
  const large = await folder.import('large.js');
  const api = await large.default();
  assert.deepEqual([api.pick(7), api.table.length, large.last.byteLength], [1, 450_000, 5]);
});

test("the syntax tree leaves out C++'s library", async () => {
  folder.write({
    'map.cpp': '#include <map>\n#include <string>\nextern "C" int mine(std::size_t);',
  });
  const settings = { toolchain, flags: [], folder: folder.path };
  const unit = new Unit(settings, [join(folder.path, 'map.cpp')], true, 'unit');
  await unit.preprocess('');
  const tree = await dumpTree(unit);
  assert.ok(tree.includes('"mine"') && tree.length < unit.text.length, `${tree.length} bytes`);
});

test('types that nest too deeply are refused', () => {
  const chain = (depth, next) => Array.from({ length: depth }, (_, i) => next(i)).join('\n');
  const structs = (depth) =>
    `struct s0 { int a; };\n${chain(depth, (i) => `struct s${i + 1} { struct s${i} a; };`)}`;
  folder.write({
    'fine.h': `${structs(63)}\nint first(struct s63 it);`,
    'deep.h': structs(70),
    'structs.h': structs(3000),
    'typedefs.h': `typedef int t0;\n${chain(3000, (i) => `typedef t${i} *t${i + 1};`)}`,
  });
  assert.match(folder.run(['bind', 'fine.h']), /1 function, 0 constants, 64 layouts/);
  folder.run(['bind', 'deep.h']);
  assert.match(folder.read('deep.js'), /s64 has no layout: layouts nest at most 64 deep/);
  folder.fails(['bind', 'structs.h'], /structs\.h:\d+: this type nests more than 256 levels deep/);
  folder.fails(['bind', 'typedefs.h'], /typedefs\.h:65: typedefs nest at most 64 deep/);
});
