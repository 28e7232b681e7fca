// What the description macros accept and refuse at compile time, in C and in C++.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { llvm, run } from '../../../tools/lib/index.js';

const TYPES = `
#include <memseg/description.h>
enum colour { RED };
struct inner { int x; };
struct other { int x; };
struct outer {
    const double cube[2][3][4]; enum colour colour; void (*call)(int); struct other others[2];
    long double wide; int deep[1][1][1][1]; struct inner inner;
};
MSEG_DESCRIBE(other, struct other, MSEG_MEMBER(struct other, x));
`;

const GOOD = [
  ...['cube', 'colour', 'call'].map((name) => `MSEG_MEMBER(struct outer, ${name})`),
  'MSEG_NESTED(struct outer, others, other)',
];

const BAD = {
  'MSEG_MEMBER(struct outer, wide)': /takes a number/,
  'MSEG_MEMBER(struct outer, inner)': /takes a number/,
  'MSEG_MEMBER(struct outer, deep)': /at most 3 dimensions/,
  'MSEG_NESTED(struct outer, inner, other)': /names another type/,
};

for (const compiler of ['gcc', llvm('clang')]) {
  for (const language of ['c', 'c++']) {
    const compile = (members) => {
      const flags = ['-Wall', '-Wextra', '-Wconversion', '-Wpedantic', '-Werror', '-Iinclude'];
      const input = `${TYPES}MSEG_DESCRIBE(outer, struct outer, ${members});
        MSEG_EXPORT_DESCRIPTION(outer);\n`;
      const args = [...flags, `-std=${language}11`, '-fsyntax-only', '-x', language, '-'];
      return run(compiler, args, { input, quiet: true });
    };

    test(`${compiler}, as ${language}, refuses only what cannot be described`, async () => {
      await compile(GOOD);
      for (const [member, message] of Object.entries(BAD)) {
        await assert.rejects(compile(member), message);
      }
    });
  }
}
