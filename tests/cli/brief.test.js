// In a built module, a call of only scalars and handles keeps no record of C's stack, and reserves none
// of JavaScript's. It must be as safe as any other call.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { c, runtimeOf } from 'memseg';
import { climb } from '../js/support/overflows.js';
import { Folder } from './support.js';

const folder = Folder.with('brief', {
  'tally.h': `typedef struct tally tally;
    tally *tally_new(int count);
    void tally_free(tally *it);
    int tally_sum(tally *a, tally *b);
    int tally_print(tally *it);
    int tally_show(tally *it);
    void shown(void);
    int live(void);
    int scribble(int traps);`,
  'tally.c': `#include <stdio.h>
    #include <stdlib.h>
    #include "tally.h"
    struct tally { int count; };
    static int tallies;
    static int *volatile escaped;
    tally *tally_new(int count) {
      tally *it = malloc(sizeof *it);
      it->count = count;
      tallies++;
      return it;
    }
    void tally_free(tally *it) { tallies--; free(it); }
    int tally_sum(tally *a, tally *b) { return a->count + b->count; }
    int tally_print(tally *it) {
      int local = it->count;
      escaped = &local;
      puts("two\\nlines");
      return *escaped;
    }
    int tally_show(tally *it) { shown(); return tallies; }
    int live(void) { return tallies; }
    int scribble(int traps) {
      int locals[64];
      int *volatile all = locals;
      for (int i = 0; i < 64; i++) all[i] = -1;
      if (traps) abort();
      return all[0];
    }`,
  'tally.notes': 'handle tally free tally_free\ntally_new -> owned\nextern shown()\n',
});
folder.run(['build', 'tally.c', '--header', 'tally.h', '--notes', 'tally.notes']);
const { default: openWith } = await folder.import('tally.js');
const open = (shown = () => {}) => openWith(undefined, { externs: { shown }, compiler: null });

const Tally = c.handle('tally', { free: 'tally_free', layout: c.struct({ count: c.i32 }) });
const WAYS = {
  printed: (api) => api.tally_sum,
  run: (api) => runtimeOf(api).bind('tally_sum', [Tally, Tally], c.i32),
};

for (const [way, bind] of Object.entries(WAYS)) {
  test(`a handle can be closed after the stack has overflowed in a call [${way}]`, async () => {
    const api = await open();
    const sum = bind(api);
    const make = runtimeOf(api).bind('tally_new', [c.i32], c.owned(Tally));
    for (let round = 0; round < 60; round++) {
      const [a, b] = [make(1), make(2)];
      // A handle whose members have been seen takes a slower path.
      if (round % 2 === 0) assert.equal(b.record.count, 2);
      // The engine compiles the call anew from time to time, which changes the sizes of its frames.
      for (let i = 0; i < 100 * round; i++) sum(a, a);
      // Each unused argument moves everything by one word.
      climb(() => assert.equal(sum(a, b), 3), ...Array(round));
      a.close();
      b.close();
    }
    assert.equal(api.live(), 0);
  });
}

test('a handle that is disposed of during a call is freed when that call ends', async () => {
  const api = await open(() => {
    assert.throws(() => tally.close(), { code: 'busy' });
    tally[Symbol.dispose]();
  });
  const tally = api.tally_new(1);
  assert.deepEqual([api.tally_show(tally), api.live()], [1, 0]);
});

test('a replaced console cannot disturb the call that prints', async (t) => {
  const api = await open();
  const tally = api.tally_new(7);
  const log = t.mock.method(console, 'log', () => {
    assert.throws(() => tally.close(), { code: 'busy' });
    assert.throws(() => api.scribble(1), WebAssembly.RuntimeError);
    api.scribble(0);
    runtimeOf(api).globalArena.allocate(2 ** 20); // Memory grows.
  });
  assert.equal(api.tally_print(tally), 7);
  assert.deepEqual(
    log.mock.calls.map((it) => it.arguments[1]),
    ['two', 'lines'],
  );
  tally.close();
});
