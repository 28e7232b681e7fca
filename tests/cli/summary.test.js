// How the command sorts functions into checked, assumed and raw, and what it then says and refuses.
import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { Mistakes } from '../../cli/failure.js';
import { parseNotes } from '../../cli/notes/parse.js';
import { Plan } from '../../cli/plan/module.js';
import { verdictsOf } from '../../cli/plan/verdicts.js';
import { readUnit } from '../../cli/read/header.js';
import { findToolchain } from '../../cli/toolchain/find.js';
import { Folder } from './support.js';

const folder = Folder.with('summary', {
  'api.h': `#include <stddef.h>
typedef struct doc doc;
typedef struct { float x, y; } point;
typedef struct { const char *text; } label;
typedef struct { label *first; int weight; } page;
int add(int a, int b);
point middle(point a, point b);
void echo(const char *buf, size_t len);
void title(const char *name);
void clear(point *pts, size_t n);
doc *doc_new(void);
int doc_size(const doc *it);
void doc_free(doc *it);
point *origin(void);
const char *version(void);
int weigh(page it);
void sign(const unsigned char key[32]);
void each(void (*visit)(const char *word));
void poke(void *data, int flags);
void fill(unsigned char *bytes, int flags);
`,
});
const settings = { toolchain: await findToolchain(), flags: [], folder: folder.path };
const options = { isSource: false, prototypes: [], name: 'unit' };
const readings = [await readUnit(settings, [join(folder.path, 'api.h')], options)];

/** By function, all that is said against it; nothing if it is checked. */
function doubts(text, isBuilt) {
  const mistakes = new Mistakes();
  const plan = new Plan(readings, parseNotes('my.notes', text, mistakes), isBuilt, mistakes);
  const doubted = [...verdictsOf(plan).values()].filter(({ level }) => level !== 'checked');
  return Object.fromEntries(
    doubted.map((it) => [
      it.entry.name,
      `${it.level}: ${[...it.raw, ...it.assumptions].join('; ')}`,
    ]),
  );
}

const UNNOTED = {
  echo: 'assumed: len is the length of buf',
  title: 'assumed: name is a terminated string',
  clear: 'assumed: pts is n elements that C does not keep',
  version: "assumed: the result is a terminated string that stays C's",
  weigh: 'assumed: the pointers in page { first } are valid',
  sign: 'assumed: C does not keep key',
  each: 'assumed: C does not keep visit; in visit, word is a terminated string',
  poke: 'raw: data',
  fill: 'raw: bytes',
};

const NOTES = `handle doc free doc_free
echo(buf[len])
title(borrowed name)
clear(pts[n])
doc_new -> owned
origin -> borrowed
version -> borrowed
page { borrowed first }
label { string text }
sign(borrowed key)
each(visit(borrowed word))
poke(raw data)
fill(out bytes[16])
`;

test('with no notes, each assumption is named, and observed frees need none', () => {
  assert.deepEqual(doubts('', true), UNNOTED);
  assert.deepEqual(doubts('', false), {
    ...UNNOTED,
    doc_new: 'assumed: the result stays valid while it is used',
    doc_size: 'assumed: C does not free it',
    doc_free: 'assumed: C frees it',
    origin: 'assumed: the result stays valid while it is used',
  });
});

test('notes settle each assumption, and one that is left out shows again', () => {
  for (const isBuilt of [true, false])
    assert.deepEqual(doubts(NOTES, isBuilt), { poke: 'raw: data' });
  const without = (note, other = '') => doubts(NOTES.replace(note, other), true);
  assert.equal(without('doc_new -> owned').doc_new, "assumed: the result stays C's");
  assert.equal(without('label { string text }').weigh, UNNOTED.weigh);
  assert.equal(without('string text', 'raw text').weigh, 'raw: page { first }');
  assert.equal(without('bytes[16]', 'bytes[]').fill, 'raw: bytes');
});

test('--strict writes nothing until every pointer has a note', () => {
  folder.write({ 'all.notes': NOTES, 'some.notes': NOTES.replace(/^(poke|title).*/gm, '') });
  folder.fails(
    ['bind', 'api.h', '--strict', '--notes', 'some.notes', '-o', 'strict'],
    /2 functions.*\n {2}title: name is a terminated string\n {2}poke: data is raw\n/,
  );
  assert.equal(existsSync(join(folder.path, 'strict.js')), false);
  const printed = folder.run(['bind', 'api.h', '--strict', '--notes', 'all.notes', '-o', 'strict']);
  assert.match(printed, /14 checked, 0 assumed, 1 raw/);
  assert.deepEqual(folder.read('strict.d.ts').match(/Assumed.*|Raw.*/g), [
    'Raw, and so not checked: data. */',
  ]);
});

test('after build, the starter notes say who owns the results of a type that they give a free', () => {
  const source = `#include <stdlib.h>
    typedef struct box { int size; } box;
    box *box_new(void) { return calloc(1, sizeof(box)); }
    int box_fill(box *it, const char *name) { return it->size = *name; }
    void box_free(box *it) { free(it); }`;
  folder.write({ 'box.c': source }).run(['build', 'box.c']);
  folder.write({ 'box.notes': folder.read('box.notes').replace(/^# {3}/gm, '') });
  assert.match(folder.read('box.notes'), /^box_new -> owned$/m);
  assert.match(folder.run(['build', 'box.c', '--notes', 'box.notes', '--strict']), /^3 checked/m);
});

test('the summary, the types and the starter notes cover the assumed functions', () => {
  assert.match(folder.run(['bind', 'api.h']), /\nAssumed:\n {2}echo: len is the length of buf\n/);
  assert.match(
    folder.read('api.d.ts'),
    /\/\*\* Assumed: len is the length of buf\. \*\/\n {2}echo\(/,
  );
  assert.deepEqual(folder.read('api.notes').match(/(?<=^# {3}).*/gm), [
    'handle doc free doc_free',
    'page { borrowed first }',
    'label { borrowed text }',
    'echo(buf[len])',
    'title(borrowed name)',
    'clear(pts[n])',
    'doc_new -> owned',
    'doc_free(consumed it)',
    'origin -> borrowed',
    'version -> borrowed',
    'sign(borrowed key)',
    'each(visit(borrowed word))',
    'poke(raw data)',
    'fill(bytes[?])',
  ]);
});

test('the starter notes offer owners, lengths and callbacks, and the command accepts them all', () => {
  folder.write({
    'tree.h': `#include <stddef.h>
      typedef struct tree_8 tree_8;
      #define tree tree_8
      typedef struct node { char *name; struct node *nodes; int node_count; } node;
      typedef void (*on_text)(void *user, const char *text, int len, const char **names);
      typedef void (*free_hook)(void *);
      typedef on_text on_comment;
      typedef struct { on_text text; } events;
      void lib_free(void *memory);
      tree *tree_new2(void);
      tree *tree_init(tree *it);
      void tree_destroy(tree *it);
      void tree_free(tree *it);
      tree *tree_decode_8(const void *src, size_t packedSize, int *error, size_t *size);
      #define tree_decode tree_decode_8
      char *tree_print(const tree *it);
      char *tree_get_print_name(const tree *it);
      void tree_set_handler(tree *it, on_text handler);
      void tree_each(tree *it, void (*visit)(void *data), void *data);
      __attribute__((pure)) int text_width(const char *text, const char *text_end);
      double parse_number(const char *text, char **end);
      int text_fold(const unsigned char *str, int *state);
      size_t text_pack(void *out, size_t out_nbytes_avail);`,
  });
  folder.run(['bind', 'tree.h']);
  assert.doesNotMatch(folder.read('tree.notes'), /__attribute__/);
  const notes = folder.read('tree.notes').match(/(?<=^# {3}).*/gm);
  assert.deepEqual(notes, [
    'handle tree_8 free tree_free',
    'node { string name, borrowed nodes }',
    'events { borrowed text }',
    'callback on_text(context user, text[len], names[])',
    'callback free_hook(raw 0)',
    'lib_free(raw memory)',
    'tree_new2 -> owned',
    'tree_init -> borrowed',
    'tree_destroy(borrowed it)',
    'tree_free(consumed it)',
    'tree_decode(src[packedSize], out error, out size) -> owned',
    'tree_print -> owned free lib_free',
    'tree_get_print_name -> borrowed',
    'tree_set_handler(handler kept by it)',
    'tree_each(visit(context data), context data)',
    'text_width(raw text, raw text_end)',
    'parse_number(borrowed text, out borrowed end)',
    'text_fold(string str, inout state)',
    'text_pack(out[out_nbytes_avail])',
  ]);
  // A macro that stands for a type is a second name for it, in notes and among the exports.
  folder.write({ 'tree.notes': notes.join('\n').replace('handle tree_8', 'handle tree') });
  assert.match(folder.run(['bind', 'tree.h', '--notes', 'tree.notes']), / 0 assumed, 2 raw/);
  assert.match(folder.read('tree.js'), /export \{ tree as tree_8 \}/);
});
