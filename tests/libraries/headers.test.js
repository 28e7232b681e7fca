// Twelve real headers, with no notes. What is generated goes back to the compiler as assertions.
import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { test } from 'node:test';
import { findToolchain } from '../../cli/toolchain/find.js';
import { emcc, emscriptenEnv } from '../../tools/lib/index.js';
import { namesDeclaredIn, namesMissingFrom } from '../cli/census.js';
import { Folder } from '../cli/support.js';

const multiarch = readdirSync('/usr/include').filter((name) => name.includes('-linux-'));

/** Each header, with the fewest functions that it has, and its flags. */
const HEADERS = {
  'zlib.h': [80],
  'sqlite3.h': [270],
  'lcms2.h': [280],
  'zstd.h': [60],
  'lz4.h': [40],
  'sodium.h': [600],
  'png.h': [230],
  'expat.h': [60],
  'webp/decode.h': [30],
  'cjson/cJSON.h': [70],
  'lua5.4/lua.h': [90, multiarch.flatMap((name) => ['-idirafter', `/usr/include/${name}`])],
  'stb/stb_image.h': [40],
};

function constantIs(name, value) {
  if (typeof value === 'string') {
    const octal = [...Buffer.from(value)].map((byte) => `\\${byte.toString(8)}`);
    return `sizeof(${name}) == ${octal.length + 1} && !__builtin_strcmp(${name}, "${octal.join('')}")`;
  }
  if (typeof value === 'bigint') return `(${name}) == ${value}${value < 0n ? 'LL' : 'ULL'}`;
  return Number.isInteger(value) ? `AS_NUMBER(${name}) == ${value}LL` : `(${name}) == ${value}`;
}

function layoutIs(name, { kind, byteLength, alignment, members }, declared) {
  const type = declared.has(name) ? name : `${kind} ${name}`;
  const facts = members
    .filter(({ layout }) => layout.kind !== 'bits')
    .flatMap((it) => [
      `__builtin_offsetof(${type}, ${it.name}) == ${it.offset}`,
      ...(it.layout.byteLength
        ? [`sizeof(((${type} *)0)->${it.name}) == ${it.layout.byteLength}`]
        : []),
    ]);
  return [`sizeof(${type}) == ${byteLength}`, `_Alignof(${type}) == ${alignment}`, ...facts].join(
    ' && ',
  );
}

const folder = Folder.with('headers', { 'empty.c': '' });

for (const [header, [least, flags = []]] of Object.entries(HEADERS)) {
  test(`${header} generates, passes tsc, loses no name, and agrees with the compiler`, async (t) => {
    // Debian's wasi-libc has no setjmp.h.
    const compiler = header === 'png.h' ? ['--compiler', emcc()] : [];
    const [path, stem] = [`/usr/include/${header}`, header.replace(/\W/g, '_')];
    const account = folder.run(
      ['bind', path, '-o', stem, ...compiler, '--', ...flags],
      emscriptenEnv(),
    );
    assert.ok(Number(/(\d+) functions/.exec(account)[1]) >= least, account);
    folder.typeCheck(`${stem}.d.ts`);

    const toolchain = await findToolchain(compiler[1]);
    const compile = (...args) =>
      folder.spawn(
        toolchain.command,
        [...toolchain.flags, ...flags, '-w', '-include', path, ...args],
        emscriptenEnv(),
      );
    const declared = namesDeclaredIn(folder, compile, path);
    assert.ok(declared.length > least, `${declared.length} names`);
    assert.deepEqual(await namesMissingFrom(folder, stem, declared), []);

    // The starter notes must at least be notes that the command takes.
    const guesses = folder.read(`${stem}.notes`).match(/(?<=^# {3})[^?\n]*$/gm);
    folder.write({ 'guessed.notes': guesses.join('\n') });
    if (compiler.length === 0)
      folder.run(['bind', path, '-o', 'guessed', '--notes', 'guessed.notes', '--', ...flags]);

    const text = compile('-E', '-P', 'empty.c').stdout;
    const words = new Set(text.match(/\w+/g));
    const typedefs = new Set(
      [...words].filter((word) =>
        new RegExp(
          `(\\}|typedef (struct |union )?\\w+\\b(?<!struct|union))[^;(){}]*?(?<!struct |union )\\b${word}\\b\\s*[;,]`,
        ).test(text),
      ),
    );
    const facts = Object.entries(await folder.import(`${stem}.js`)).flatMap(([name, value]) => {
      if (/^(string|number|bigint)$/.test(typeof value)) return [constantIs(name, value)];
      // A struct with no name of its own is checked as a member of the one that holds it.
      if (!value?.members || !words.has(name)) return [];
      return [layoutIs(name, value, typedefs)];
    });
    const head =
      '#define AS_NUMBER(x) __builtin_choose_expr(__builtin_classify_type(x) == 5, (long long)(unsigned long)(x), (long long)(x))\n';
    // A false fact divides by zero, which is no constant. _Static_assert would take only integers.
    const asserting = (all) => {
      folder.write({
        'facts.c': head + all.map((fact, i) => `int fact${i} = 1 / (int)(${fact});\n`).join(''),
      });
      return compile('-fsyntax-only', 'facts.c');
    };
    const { status, stderr } = asserting(facts);
    assert.equal(status, 0, stderr);
    assert.notEqual(asserting([facts[0].replace(' == ', ' != ')]).status, 0, 'a false fact passed');
    t.diagnostic(`${facts.length} constants and layouts`);
  });
}
