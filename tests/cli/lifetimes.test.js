// A library that is built from source is safe to call with no notes, and a debug build checks its notes.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { Worker } from 'node:worker_threads';
import { runtimeOf, share } from 'memseg';
import { root } from '../../tools/lib/index.js';
import { Forest, STEP_NAMES } from './forest/model.js';
import { Folder, THREADS } from './support.js';

const folder = Folder.with('lifetimes');
cpSync(join(root, 'tests/cli/forest'), folder.path, { recursive: true });

function build(name, ...options) {
  folder.run(['build', 'forest.c', '--header', 'forest.h', '-o', name, ...options]);
  return folder.import(`${name}.js`);
}

function seeded(seed) {
  return (below) => {
    seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
    return Math.floor((seed / 2 ** 32) * below);
  };
}

const closed = { code: 'closed' };
const plain = await build('plain');

for (const notes of [[], ['--notes', 'right.notes']]) {
  for (const debug of [[], ['--debug']]) {
    const options = [...notes, ...debug];
    test(`random calls agree with a model [${options.join(' ') || 'no notes'}]`, async () => {
      const { default: open } = options.length
        ? await build(`it${options.length}`, ...options)
        : plain;
      const outcomes = new Set();
      for (let seed = 1; seed <= (debug.length ? 2 : 8); seed++) {
        const reports = [];
        const api = await open(undefined, { onReport: (error) => reports.push(error) });
        const forest = new Forest(api, seeded(seed), notes.length > 0);
        forest.run(debug.length ? 4000 : 15_000);
        assert.deepEqual(reports, []);
        for (const outcome of forest.outcomes.keys()) outcomes.add(outcome);
      }
      for (const name of STEP_NAMES) {
        assert.ok(outcomes.has(name), name);
        assert.ok(name === 'make' || outcomes.has(`${name} refused`), `${name} was never refused`);
      }
    });
  }
}

test('a debug build finds each wrong note', async () => {
  const { default: open } = await build('wrong', '--notes', 'wrong.notes', '--debug');
  const inC = /forest\.c:\d+/;
  const mistakes = [
    [inC, (api) => api.tree_initial(api.tree_new('oak'))],
    [inC, (api) => api.sum_of_four(Int32Array.of(1, 2, 3))],
    [inC, (api, tree = api.tree_new('oak')) => api.tree_root(tree).close() ?? api.tree_size(tree)],
    [/free/, (api) => api.node_label(api.tree_root(api.tree_new('oak')))],
  ];
  for (const [message, mistake] of mistakes) {
    const api = await open();
    assert.throws(() => mistake(api), { name: 'SegmentError', message }, `${mistake}`);
  }
});

test('strings that C keeps stay, and the others take bounded memory', async () => {
  const api = await plain.default();
  const { memory } = runtimeOf(api).exports;
  const top = api.tree_root(api.tree_new('oak'));
  const kept = [];
  for (let i = 0; i < 300_000; i++) {
    const label = `${i}`.padEnd(i % 1000 ? i % 50 : 5000, 'é');
    const node = api.node_add(top, label);
    if (i % 2999) api.node_remove(node);
    else kept.push([node, label]);
  }
  for (const [node, label] of kept) assert.equal(api.node_label(node), label);
  assert.ok(memory.buffer.byteLength <= 2 ** 20, `${memory.buffer.byteLength} bytes`);
});

test('memory stays bounded for strings of each size, also where a result could point into them', async () => {
  for (const size of [20, 300, 3000]) {
    for (const name of ['initial_of', 'leaf_named']) {
      const api = await plain.default();
      const { memory } = runtimeOf(api).exports;
      for (let i = 0; i < 3e7 / (size + 200); i++) api[name](`${i}`.padEnd(size + (i % size), 'x'));
      assert.ok(
        memory.buffer.byteLength <= 2 ** 20,
        `${name}, ${size}: ${memory.buffer.byteLength} bytes`,
      );
    }
  }
});

test('memory stays bounded for the strings of asynchronous calls, however they overlap', async () => {
  folder.write({ 'async.notes': 'async initial_of' });
  const { default: open } = await build('waiting', '--notes', 'async.notes');
  for (const callers of ['a', 'ab', 'abcdefgh']) {
    const api = await open();
    const { memory } = runtimeOf(api).exports;
    async function callOften(initial) {
      for (let i = 0; i < 5000; i++)
        assert.equal(await api.initial_of(initial.repeat(1 + (i % 1000))), initial.charCodeAt(0));
    }
    await Promise.all([...callers].map(callOften));
    // A synchronous call can still reclaim them afterwards.
    for (let i = 0; i < 5000; i++) api.tree_unref(api.tree_new('x'.repeat(1000)));
    const size = memory.buffer.byteLength;
    assert.ok(size <= 2 ** 20, `${callers.length} callers: ${size} bytes`);
  }
});

test('copies of strings give way when memory is full', async () => {
  const api = await (await build('small', '--max-memory', `${2 ** 21}`)).default();
  runtimeOf(api).globalArena.allocate(1.75 * 2 ** 20);
  for (let i = 0; i < 20_000; i++) api.tree_unref(api.tree_new('x'.repeat(i % 10 ? 100 : 1000)));
  assert.equal(api.tree_name(api.tree_new('oak')), 'oak');
});

test('a result in an argument is a copy, or ends with that argument', async () => {
  const api = await plain.default();
  const leaves = (...weights) => weights.map((weight) => ({ weight, twin: null }));
  const lightest = api.leaf_lightest(leaves(5, 3, 4));
  api.leaf_lightest(leaves(9, 8, 7));
  assert.equal(lightest.weight, 3);
  const reset = runtimeOf(api).scope((arena) => api.leaf_reset(arena.allocate(plain.leaf)));
  assert.throws(() => reset.weight, closed);
});

test("a member of C's record reaches C only while its target is open", async () => {
  const api = await plain.default();
  const tree = api.tree_new('oak');
  api.tree_add_leaf(tree, 1);
  runtimeOf(api).scope((arena) => {
    api.tree_leaf(tree, 0).twin = arena.allocateFrom(plain.leaf, { weight: 2, twin: null });
    assert.equal(api.leaf_weight(api.tree_leaf(tree, 0)), 3);
  });
  assert.throws(() => api.leaf_weight(api.tree_leaf(tree, 0)), closed);
});

test('what another thread frees is closed', async () => {
  const api = await (await build('shared', ...THREADS)).default();
  const [tree, other] = [api.tree_new('oak'), api.tree_new('elm')];
  api.tree_add_leaf(tree, 7);
  const [top, leaf] = [api.tree_root(tree), api.tree_leaf(tree, 0)];
  assert.equal(leaf.weight, 7);
  const workerData = [share(runtimeOf(api)), tree.address];
  await once(new Worker(join(folder.path, 'worker.js'), { workerData }), 'message');
  for (const use of [() => leaf.weight, () => api.node_label(top), () => api.tree_name(tree)])
    assert.throws(use, closed);
  assert.equal(api.tree_name(other), 'elm');
});

test('memory stays bounded for strings that are only ever passed while C is running', async () => {
  folder.write({
    'events.c': `__attribute__((import_module("host"), import_name("tell"))) void tell(void);
      void notify(void);
      int first_letter(const char *text) { return text[0]; }
      void by_callback(void (*visit)(void)) { visit(); }
      void by_extern(void) { notify(); }
      void by_import(void) { tell(); }`,
    'events.notes': 'extern notify()',
  });
  folder.run(['build', 'events.c', '--notes', 'events.notes']);
  const { default: open } = await folder.import('events.js');
  const ways = {
    callback: (api, pass) => api.by_callback(pass),
    nested: (api, pass) => api.by_callback(() => api.by_callback(pass)),
    extern: (api) => api.by_extern(),
    import: (api) => api.by_import(),
  };
  for (const [way, call] of Object.entries(ways)) {
    let count = 0;
    const pass = () => assert.equal(api.first_letter('x'.repeat(1 + (count++ % 1000))), 0x78);
    const imports = { host: { tell: pass } };
    const api = await open(undefined, { imports, externs: { notify: pass } });
    for (let i = 0; i < 20_000; i++) call(api, pass);
    const size = runtimeOf(api).exports.memory.buffer.byteLength;
    assert.ok(count === 20_000 && size <= 2 ** 20, `${way}: ${size} bytes after ${count} strings`);
  }
});

test('a kept string stays while C holds it in a variable, and has called an import', async (t) => {
  folder.write({
    'names.c': `#include <stdio.h>
      static const char *name;
      __attribute__((import_module("host"), import_name("tell"))) void tell(void);
      void set_name(const char *text) { name = text; }
      int first_letter(const char *text) { return text[0]; }
      int retire_name(int prints) {
        const char *old = name;
        name = NULL;
        if (prints) puts("retired");
        else tell();
        return old[0];
      }`,
  });
  folder.write({ 'printing.c': folder.read('names.c').replace('else tell();', '') });
  let api;
  const disturb = () => {
    for (let i = 0; i < 3000; i++) api.first_letter('x'.repeat(i % 500));
  };
  const log = t.mock.method(console, 'log', disturb);
  for (const [name, prints, options] of [
    ['names', 0, { imports: { host: { tell: disturb } } }],
    ['printing', 1, {}],
  ]) {
    folder.run(['build', `${name}.c`]);
    api = await (await folder.import(`${name}.js`)).default(undefined, options);
    for (const size of [3, 1000]) {
      api.set_name('a'.repeat(size));
      disturb();
      assert.equal(api.retire_name(prints), 0x61, `${name}, ${size}`);
    }
  }
  assert.equal(log.mock.callCount(), 2);
});
