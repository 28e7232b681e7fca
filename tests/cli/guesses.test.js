// What the command guesses from names, and what a module with no notes then refuses.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { runtimeOf } from 'memseg';
import { planOf, readNotes } from '../../cli/plan/from-files.js';
import { guessLength } from '../../cli/plan/guess-length.js';
import { findToolchain } from '../../cli/toolchain/find.js';
import { Folder } from './support.js';

/** Each prototype, and the position of the length of each of its pointers that has one. */
const LENGTHS = {
  'void a(const char *buf, size_t len)': { 0: 1 },
  'void b(doc *it, const char *zSql, int nByte)': { 1: 2 },
  'void c(const char *src, char *dst, int srcSize, int dstCapacity)': { 0: 2, 1: 3 },
  'void d(size_t n, point *points)': { 1: 0 },
  'void e(const point *p, int count)': { 0: 1 },
  'void polygon(doc *it, int count, const point *corners)': { 2: 1 },
  'void f(const void *, size_t)': { 0: 1 },
  'void g(const unsigned char *m, unsigned long long mlen, const unsigned char *k)': { 0: 1 },
  'void bind_text(doc *, int, const char *, int)': { 2: 3 },
  'void draw_text(const char *, int, int)': {},
  'void h(const char *path, int flags)': {},
  'void i(const char *name, int nArg)': {},
  'void j(const char *text, int count)': {},
  'void k(const char *text, size_t max_len)': {},
  'void l(const char *version, int stream_size)': {},
  'void m(const char *page, int page_num)': {},
  'void n(int n, const char *name)': {},
  'void o(void *user, size_t size)': {},
  'void p(point *out, size_t size)': {},
  'void reserve(vector *it, size_t n)': {},
  'int my_strncmp(const char *a, const char *b, size_t n)': {},
  'void *my_realloc(void *old, size_t size)': {},
};

/** Each prototype, and the position of what it frees. */
const DESTRUCTORS = {
  'void doc_free(doc *it)': 0,
  'int lib_freeDoc(doc *it)': 0,
  'void doc_destroy_node(doc *it, node *child)': 1,
  'int gzclose(file *it)': 0,
  'void lib_freedoc(doc *it)': 0,
  'void doc_freeze(doc *it)': -1,
  'void point_delete(point *it)': 0,
  'point *point_new(void)': -1,
  'void doc_close(doc *it)': -1,
  'void doc_free_cache(doc *it)': -1,
  'void doc_delete_item(doc *it, int index)': -1,
  'int doc_bytes_free(doc *it)': -1,
  'void vector_free(vector *it)': -1,
  'void font_ref(font *it)': -1,
  'void font_release(font *it)': -1,
};

const TYPES = `#include <stddef.h>
typedef struct doc doc; typedef struct node node; typedef struct file file; typedef struct font font;
typedef struct { int x, y; } point;
typedef struct { int *items; size_t used; } vector;
`;

const folder = Folder.with('guesses', {
  'names.h': `${TYPES}${Object.keys({ ...LENGTHS, ...DESTRUCTORS }).join(';\n')};`,
  'lib.h': `${TYPES}doc *doc_new(void);
    void doc_add(doc *it, const char *key);
    const char *doc_key(doc *it, int index);
    doc *doc_self(doc *it);
    void doc_free(doc *it);
    int doc_count(void);
    size_t echo(const char *buf, size_t len);
    size_t create_pool(const char *name, size_t size);
    void clear(point *pts, size_t n);
    void zero(int *values, int count);
    int sign(const unsigned char key[32]);`,
  'lib.c': `#include "lib.h"
    #include <stdlib.h>
    #include <string.h>
    struct doc { const char *keys[4]; int used; };
    static int open;
    doc *doc_new(void) { return open++, calloc(1, sizeof(doc)); }
    void doc_add(doc *it, const char *key) { it->keys[it->used++] = key; }
    const char *doc_key(doc *it, int index) { return it->keys[index]; }
    doc *doc_self(doc *it) { return it; }
    void doc_free(doc *it) { open--, free(it); }
    int doc_count(void) { return open; }
    size_t echo(const char *buf, size_t len) { return len; }
    size_t create_pool(const char *name, size_t size) { return size; }
    void clear(point *pts, size_t n) { memset(pts, 0, n * sizeof *pts); }
    void zero(int *values, int count) { memset(values, 0, count * sizeof *values); }
    int sign(const unsigned char key[32]) { return key[31]; }`,
  'lib.notes': `handle doc free doc_free collected
    doc_new -> owned
    doc_s* -> borrowed
    create_*(borrowed name)
    sign(secret key)`,
});

test('a length or a destructor is guessed only where the names say so', async () => {
  const inputs = { sources: [], headers: [join(folder.path, 'names.h')], notes: [] };
  const settings = { toolchain: await findToolchain(), flags: [], folder: folder.path };
  const { functions, destructors } = await planOf(settings, inputs, readNotes(inputs));
  const [lengths, freed] = [{}, {}];
  for (const { from } of functions) {
    const all = from.type.parameters.map((use, i) => ({ use, name: from.parameters[i].name }));
    const found = all.map(({ use }, i) => [
      i,
      use.type.of && guessLength(from.name, all, i)?.position,
    ]);
    if (from.text in DESTRUCTORS) freed[from.text] = destructors.freedBy(from);
    else lengths[from.text] = Object.fromEntries(found.filter(([, at]) => at !== undefined));
  }
  assert.deepEqual([lengths, freed], [LENGTHS, DESTRUCTORS]);
});

folder.run(['build', 'lib.c', '--header', 'lib.h', '-o', 'built']);
folder.run(['bind', 'lib.h', '-o', 'bound']);
folder.run(['build', 'lib.c', '--header', 'lib.h', '--notes', 'lib.notes', '-o', 'noted']);
const [built, bound, noted] = await Promise.all(
  ['built', 'bound', 'noted'].map((name) => folder.import(`${name}.js`)),
);
const OPENERS = {
  build: async () => [await built.default(), built],
  bind: async () => [await bound.default(runtimeOf(await built.default()).exports), bound],
};

for (const [command, open] of Object.entries(OPENERS)) {
  test(`a length that does not fit is refused, and the error names both notes [${command}]`, async () => {
    const [api, { point }] = await open();
    const message = /"echo\(buf\[len\]\)".*"echo\(borrowed buf\)"/;
    assert.deepEqual([api.echo('hi', 2), api.echo('héé', 5)], [2, 5]);
    assert.throws(() => api.echo('hi', 30), { code: 'bounds', message });
    assert.throws(() => api.echo('héé', 3), { code: 'argument', message });
    const arena = runtimeOf(api).arena();
    api.clear(arena.allocate(point, 4), 4);
    assert.throws(() => api.clear(arena.allocate(point), 4), { code: 'bounds' });
    api.zero(arena.allocate(8), 2);
    assert.throws(() => api.zero(arena.allocate(8), 3), { code: 'bounds', message: /raw values/ });
  });

  test(`a string with no note may be kept, and a freed handle is closed [${command}]`, async () => {
    const [api] = await open();
    const doc = api.doc_new();
    for (const key of ['user', 'role']) api.doc_add(doc, key);
    assert.deepEqual([api.doc_key(doc, 0), api.doc_key(doc, 1)], ['user', 'role']);
    api.doc_free(doc);
    const message = command === 'bind' ? /"doc_free\(borrowed it\)"/ : /./;
    assert.throws(() => api.doc_free(doc), { code: 'closed', message });
  });
}

test('borrowed lifts a guess, and a borrowed result is never freed', async () => {
  const api = await noted.default();
  assert.equal(api.create_pool('small', 4096), 4096);
  const doc = api.doc_new();
  assert.equal(api.doc_self(doc), doc);
  doc.close();
  assert.equal(api.doc_count(), 0);
});

test('a secret leaves no copy in the memory', async () => {
  const key = Buffer.from(Array.from({ length: 32 }, (_, i) => 200 - i));
  const isLeft = async (module) => {
    const api = await module.default();
    assert.equal(api.sign(key), key[31]);
    return Buffer.from(runtimeOf(api).exports.memory.buffer).includes(key);
  };
  assert.deepEqual([await isLeft(built), await isLeft(noted)], [true, false]);
});

test('a collected handle that is dropped is freed', () => {
  folder.write({
    'drop.js': `import open from './noted.js';
      const api = await open();
      (() => void api.doc_new())();
      for (let i = 0; i < 100 && api.doc_count() > 0; i++) { await new Promise(setImmediate); gc(); }
      console.log(api.doc_count());`,
  });
  const { stdout, stderr } = folder.spawn(process.execPath, ['--expose-gc', 'drop.js']);
  assert.deepEqual([stdout, stderr], ['0\n', '']);
});
