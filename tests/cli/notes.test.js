// Wrong notes, and the parser under random text.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import fc from 'fast-check';
import { Failure, Mistakes } from '../../cli/failure.js';
import { parseNotes } from '../../cli/notes/parse.js';
import { Plan } from '../../cli/plan/module.js';
import { verdictsOf } from '../../cli/plan/verdicts.js';
import { readUnit } from '../../cli/read/header.js';
import { findToolchain } from '../../cli/toolchain/find.js';
import { writeJavaScript } from '../../cli/write/javascript.js';
import { writeTypeScript } from '../../cli/write/typescript.js';
import { Folder } from './support.js';

const folder = Folder.with('notes');
const settings = { toolchain: await findToolchain(), flags: [], folder: folder.path };
const readings = [
  await readUnit(settings, [join(folder.path, 'shop.h')], {
    isSource: false,
    prototypes: [],
    name: 'unit',
  }),
];

/** Writes the module, and gives its functions as they would be declared by hand. */
async function generate(text) {
  const mistakes = new Mistakes();
  const plan = new Plan(readings, parseNotes('my.notes', text, mistakes), true, mistakes);
  writeTypeScript(plan, { start: 'attach', from: [] }, verdictsOf(plan));
  writeJavaScript(plan, { start: 'attach', from: [] });
  const declared = plan.functions.map(
    ({ name, parameters, result }) =>
      `name: '${name}' [[${parameters.map((it) => it.source).join(', ')}], ${result.source}]`,
  );
  return declared.join('\n');
}

const WRONG = {
  'absent(x)': /no function called absent/,
  'shop_pack(out paked[4])': /no parameter paked; it has packed, packed_size, bytes, size/,
  'shop_pack(9[4])': /no parameter 9/,
  'shop_pack(bytes[size], 2[4])': /has a note already/,
  'shop_pack(ouy packed[4])': /"ouy" is no word/,
  'shop_pack(out bytes[size])': /bytes of shop_pack \(const void \*\) is const/,
  'shop_pack(out size)': /size of shop_pack \(size_t\) cannot take "out"/,
  'shop_pack(bytes[sise])': /names sise, which is no parameter or constant/,
  'shop_pack(bytes[packed])': /sized by packed, which is no integer/,
  'shop_pack(bytes[2 * *packed_size])': /must then be out or inout/,
  'shop_pack(bytes[1 / 0])': /divides by zero/,
  'shop_pack(bytes[-1])': /cannot have the size -1/,
  'shop_pack(bytes[absent(size)])': /needs absent, which is not bound/,
  'shop_pack(bytes[shop_pack_bound(size, size)])': /with 2 arguments/,
  'shop_pack(bytes[size][2])': /cannot take this size/,
  'shop_pack(consumed packed)': /cannot take "consumed"/,
  'shop_pack(size = SHOP_WIDE)': /cannot be -1099511627776/,
  'shop_pack(size = "text")': /cannot be a string/,
  'shop_pack(new packed)': /needs a size/,
  'shop_poke(out anything)': /needs a size/,
  'shop_total(string prices)': /cannot be utf32le/,
  'shop_pack -> string': /the result of shop_pack \(int\) cannot take "string"/,
  'shop_pack -> hidden': /cannot take "hidden"/,
  'shop_till -> owned': /cannot take "owned"/,
  'shop_till -> view [1] within absent': /names absent/,
  'shop_name -> within it': /cannot be this/,
  'shop_set_sign(sign kept by sign)': /cannot be kept by/,
  'shop_precise(0)': /no parameter 0/,
  shop_precise: /cannot be bound: .*long double/,
  'shop_format(text[room])': /variadic/,
  'SHOP_TWICE(value)': /macro with parameters/,
  'handle absent': /no struct or pointer type called absent/,
  'handle shop free absent': /no function called absent/,
  'handle shop free shop_set_sign': /must take one pointer.*shop_set_sign\(consumed 0\)/,
  'shop { name }': /no members that can be seen/,
  'basket { nxt[left] }': /no member nxt/,
  'basket { next[owner] }': /integer member/,
  'basket { other[left] }': /other of basket .* lead back to its own struct/,
  'point { string x }': /cannot take "string"/,
  'callback point(0)': /no type of function/,
  'callback shop_visitor(new bytes[size])': /const/,
  'skip absent_*': /no function like absent_\*/,
  'absent_*(borrowed 0)': /no function like absent_\*/,
  'shop_*(borrowed absent)': /no function like shop_\* has a parameter absent/,
  'shop_count_* -> owned': /no function like shop_count_\* has a result that this note suits/,
  'shop_poke(borrowed anything)': /needs a size/,
  'shop_divide(borrowed a)': /cannot take "borrowed"/,
  'shop_close(borrowed consumed it)': /cannot take "borrowed"/,
  'shop_set_sign(borrowed sign kept by it)': /cannot take "borrowed"/,
  'shop_greeting -> owned borrowed': /cannot take "borrowed"/,
  'shop_divide(secret a)': /cannot take "secret"/,
  'shop_close(secret it)': /cannot be this/,
  'handle shop collected': /expected "free" and a function/,
  'extern shop_half': /declares and does not define/,
  'extern absent': /no function called absent/,
  'macro int': /expected a prototype/,
  'shop_pack(bytes[size]) extra': /expected the end of the note/,
};

for (const [note, pattern] of Object.entries(WRONG)) {
  test(`"${note}" is an error with its file and line`, () =>
    assert.rejects(generate(`# A comment\n\n${note}`), (error) => {
      assert.ok(error instanceof Failure, error.stack);
      assert.match(error.message, /^my\.notes:3: /);
      assert.match(error.message, pattern);
      return true;
    }));
}

test('one run reports every mistake, each once and in the order of the lines', async () => {
  const lines = [
    'shop_pack(out size, paked[4], out bytes[size]) -> string',
    'shop_key(',
    '  ouy key)',
    'basket { nxt[left], string left }',
    'handle shop free absent',
    'skip absent_*',
    'shop_pack_new(bytes[shop_pack(size)])',
    'handle absent',
  ];
  await assert.rejects(generate(lines.join('\n')), ({ message }) => {
    const numbers = message.split('\n').map((line) => Number(/^my\.notes:(\d+): /.exec(line)[1]));
    assert.deepEqual(numbers, [1, 1, 1, 1, 3, 4, 4, 5, 6, 8], message);
    return true;
  });
});

test('a pattern speaks of each function that it suits, unless a closer note does', async () => {
  const declared = await generate(`*(nullable it)
    shop_s*(borrowed it)
    shop_sign(raw it)
    shop_*n* -> nonnull
    only shop_name, shop_s*, item_grown`);
  for (const line of [
    "'shop_name' [[c.nullable(shop)], c.nonNull(c.string)]",
    "'shop_state_of' [[shop], c.i32]",
    "'shop_sign' [[c.pointer], c.nonNull(c.string)]",
    "'item_grown' [[item_layout], item_layout]",
  ])
    assert.ok(declared.includes(line), `${line} in ${declared}`);
});

test('a word of the notes may also be a name, and sizes are arithmetic', async () => {
  for (const [note, declaration] of [
    ['shelf_new(nullable in) -> within in', '[[c.nullable(shop)], c.within(shelf, 0)]'],
    [
      'shop_pack(2[3], 0[32])',
      '[c.inout(c.u8, { count: 32 }), c.pointer, c.in(c.void), c.lengthOf(2)]',
    ],
    ['shop_pack(2[(3)])', 'c.in(c.void, { count: 3 })'],
    ['shop_pack(bytes[SHOP_MOST / 3 + 0x10])', 'c.in(c.void, { count: 26 })'],
    [
      'shop_pack(bytes[(size + 7) / 8 << 1])',
      '(packed, packed_size, bytes, size) => Math.trunc((size + 7) / 8) * 2 ** 1',
    ],
    ['shop_pack(out packed[size] length result)', 'c.out(c.u8, { counted: true })'],
    ['shop_sum_text(in 0[1])', '[c.in(c.u8), c.lengthOf(0, c.i32)'],
    ['shop_divide(borrowed remainder)', 'c.inout(c.i32, { count: 1 })'],
    ['shelf_new -> borrowed', 'c.borrowed(shelf)'],
    ['shop_greeting -> borrowed', '[[shop], c.string]'],
    ['shop_key(secret key)', 'c.secret(c.inout(c.u8, { count: 32 }))'],
    ['shop_open(out raw opened)', 'c.outValue(c.pointer)'],
    ['shop_name -> raw', '[[shop], c.pointer]'],
    ['only shop_k*, shop_poke', "name: 'shop_key'"],
  ]) {
    assert.ok((await generate(note)).includes(declaration), note);
  }
  assert.ok(!(await generate('only shop_key')).includes("name: 'shop_poke'"));
});

test('a parameter named kept can have a word and a size', () => {
  const mistakes = new Mistakes();
  const { items } = parseNotes('my.notes', 'filter(out kept[n])', mistakes)[0].signature;
  assert.deepEqual([items[0].target, items[0].sizes.length], ['kept', 1]);
});

test('a note before a declaration on its line is not the note of a neighbour', async () => {
  const lines = [
    'void above(int *it);',
    '/** @memseg out it */ void noted(int *it);',
    'void below(int *it);',
    '',
  ];
  folder.write({ 'line.h': lines.join('\n') }).run(['bind', 'line.h']);
  const types = folder.read('line.d.ts').match(/^ {2}\w+\(\)?/gm);
  assert.deepEqual(types, ['  above(', '  noted()', '  below(']);
});

test("the size of a caller's buffer may come from another function of the module", async () => {
  const source = `
    unsigned twice(unsigned n) { return 2 * n; }
    /** @memseg out to[twice(n)] */
    void fill(unsigned char *to, unsigned n) { for (unsigned i = 0; i < 2 * n; i++) to[i] = 1; }`;
  folder.write({ 'sized.c': source }).run(['build', 'sized.c']);
  const api = await (await folder.import('sized.js')).default();
  const bytes = new Uint8Array(4);
  api.fill(bytes, 2);
  assert.deepEqual([...bytes], [1, 1, 1, 1]);
  assert.throws(() => api.fill(bytes, 3), { code: 'bounds' });
});

test('a size that calls a function is refused for an extern, and for a function in a struct', () => {
  const source = `
    unsigned twice(unsigned n) { return 2 * n; }
    void supplied(const char *data, unsigned n);
    typedef struct { void (*on)(const char *data, unsigned n); } handlers;
    void start(handlers given) { given.on("ab", 1); }`;
  for (const note of ['extern supplied(data[twice(n)])', 'handlers { on(data[twice(n)]) }']) {
    folder.write({ 'calling.c': source, 'calling.notes': note });
    const args = ['build', 'calling.c', '--notes', 'calling.notes'];
    folder.fails(args, /calling\.notes:1.*its sizes cannot call a function/);
  }
});

const good = folder.read('shop.notes').replace(/^(macro|variadic|format_price).*/gm, '');
const TOKENS = [
  ...new Set([
    ...good.match(/\w+|->|\S/g),
    '\n',
    '"',
    '$1',
    '-',
    '/',
    '<<',
    '0',
    '99999999999999999999',
    'in',
    'raw',
    'borrowed',
    'secret',
    'extern',
    ...'context cursor when == or . length result'.split(' '),
    'utf16le',
  ]),
];
const fuzzing = { seed: Number(process.env.MEMSEG_SEED ?? 1) };

/** Gives whether the notes were taken. Anything but a Failure with a place is a fault. */
async function survives(use) {
  try {
    await use();
    return true;
  } catch (error) {
    if (!(error instanceof Failure && /^(my\.notes:\d+: .+\n?)+$/.test(error.message))) throw error;
    return false;
  }
}

function parseOnly(text) {
  const mistakes = new Mistakes();
  parseNotes('my.notes', text, mistakes);
  mistakes.check();
}

test('the parser takes any text, or names its line', async () => {
  const soup = fc
    .array(fc.constantFrom(...TOKENS), { maxLength: 14 })
    .map((tokens) => tokens.join(' '));
  const deep = fc
    .constantFrom('(', '-', '*', 'a(', '1+', 'in ')
    .map((token) => `f(a[${token.repeat(50_000)}`);
  const texts = fc.oneof(
    { weight: 500, arbitrary: soup },
    { weight: 200, arbitrary: fc.string({ unit: 'binary' }) },
    { weight: 1, arbitrary: deep },
  );
  const outcomes = new Set();
  await fc.assert(
    fc.asyncProperty(
      texts,
      async (text) => void outcomes.add(await survives(() => parseOnly(text))),
    ),
    { ...fuzzing, numRuns: 20_000 },
  );
  assert.equal(outcomes.size, 2);
});

test('good notes with one token changed generate a module that parses, or name their line', async () => {
  const { transform } = await import('esbuild');
  const lines = good
    .replace(/#.*/g, '')
    .replace(/\(\n[^)]*\)[^)]*\)/, '')
    .split('\n')
    .filter(Boolean);
  const outcomes = new Set();
  const change = async (line, at, token, removed) => {
    const text = line
      .match(/\w+|->|\S/g)
      .toSpliced(at % line.length, removed, token)
      .join(' ');
    outcomes.add(
      await survives(async () =>
        transform(
          await generate(
            `${text}\nonly ${line.match(/shop_\w+|shelf_new/)?.[0].replace(/shop_(sec|visitor)/, 'shop_visit') ?? 'shop_key'}`,
          ),
        ),
      ),
    );
  };
  const changes = fc.asyncProperty(
    fc.constantFrom(...lines),
    fc.nat(12),
    fc.constantFrom(...TOKENS),
    fc.nat(1),
    change,
  );
  await fc.assert(changes, { ...fuzzing, numRuns: Number(process.env.MEMSEG_ROUNDS ?? 1500) });
  assert.equal(outcomes.size, 2);
});
