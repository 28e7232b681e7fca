// Functions that JavaScript supplies, and variables that it reads.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { runtimeOf } from 'memseg';
import { Folder, THREADS } from './support.js';

const folder = Folder.with('externs', {
  'host.h': `#include <stdbool.h>
    #include <stddef.h>
    typedef struct { double x, y; } point;
    /** Shows a line. */
    void log(const char *text, size_t size);
    point place(point near, signed char step, bool flip, long long far);
    double run(int times);
    extern int runs;
    extern unsigned long long widest;
    extern const char version[], *mood, *const moods[2];
    extern const short primes[3];
    extern point last;
    extern char name[8];
    extern int unwritten;
    extern _Thread_local int mine;`,
  'host.c': `#include "host.h"
    int secret_number(void);
    int runs;
    unsigned long long widest = -1;
    const char version[] = "1.2", *mood = "calm", *const moods[2] = {"calm", "busy"};
    const short primes[3] = {2, 3, 5};
    point last;
    char name[8] = "host";
    double run(int times) {
        runs++, mood = "busy";
        while (times--) log("tick tock", 4);
        last = place((point){1, 2}, -3, true, 1LL << 40);
        return last.x + secret_number();
    }`,
  'host.notes': 'extern log(text[size])\nextern place\nextern secret_number\nname -> string',
  'alone.c': `/** @memseg extern values[count] */
    float sum(const float *values, int count);
    const char greeting[] = "hello";
    float total(void) { return sum((float[]){1, 2.5f}, 2); }`,
});
const HOST = ['host.c', '--header', 'host.h', '--notes', 'host.notes', '--', '-fno-builtin-log'];
folder.run(['build', ...HOST]);
const { default: open, openSync } = await folder.import('host.js');

const externsFor = (seen = []) => ({
  log: (text) => void seen.push(text),
  place(...given) {
    seen.push(given);
    return { x: 10, y: 20 };
  },
  secret_number: () => 7,
});

async function checkCalls(opener) {
  const seen = [];
  assert.equal((await opener({ externs: externsFor(seen) })).run(2), 17);
  assert.deepEqual(seen, ['tick', 'tick', [{ x: 1, y: 2 }, -3, true, 2n ** 40n]]);
}

test('an extern gets and gives what a callback does', async () => {
  await checkCalls((options) => open(undefined, options));
  await checkCalls((options) => openSync(folder.read('host.wasm', null), options));
});

test('externs work in a debug build with threads', async () => {
  folder.run(['build', '--debug', ...THREADS, '-o', 'shared', ...HOST]);
  const shared = await folder.import('shared.js');
  await checkCalls((options) => shared.default(undefined, options));
});

test('open names an extern that is missing or unknown', async () => {
  const { place, ...others } = externsFor();
  await assert.rejects(open(), { code: 'argument', message: /option externs\./ });
  await assert.rejects(open(undefined, { externs: others }), { message: /externs\.place/ });
  await assert.rejects(open(undefined, { externs: { ...others, place, plaice: place } }), /plaice/);
});

test("an extern's answer is checked, and its exception reaches the caller", async () => {
  const opened = (more) => open(undefined, { externs: { ...externsFor(), ...more } });
  const wrong = await opened({ secret_number: () => 'seven' });
  assert.throws(() => wrong.run(0), { code: 'argument', message: /extern secret_number/ });
  const throwing = await opened({ log: () => assert.fail('from the host') });
  assert.throws(() => throwing.run(1), /from the host/);
  assert.equal(throwing.run(0), 17);
});

test('a variable gives its present value, also after memory has grown', async () => {
  const api = await open(undefined, { externs: externsFor() });
  const { last } = api;
  assert.deepEqual(
    [api.runs, api.widest, api.version, api.mood, api.moods, api.primes, api.name, last.y],
    [0, 2n ** 64n - 1n, '1.2', 'calm', ['calm', 'busy'], Int16Array.of(2, 3, 5), 'host', 0],
  );
  runtimeOf(api)
    .arena()
    .allocate(1 << 20);
  api.run(0);
  assert.deepEqual([api.runs, api.mood, last.y], [1, 'busy', 20]);
  assert.throws(() => Object.assign(api, { runs: 5 }), TypeError);
  assert.match(folder.read('host.js'), /no source defines it:\n\/\/ +unwritten/);
  assert.match(folder.read('host.js'), /each thread has its own copy of it:\n\/\/ +mine/);
});

test("bindings for someone else's module read its variables, and refuse an extern", async () => {
  folder.run(['bind', 'host.h', '-o', 'bound']);
  const { exports } = runtimeOf(await open(undefined, { externs: externsFor() }));
  const api = await (await folder.import('bound.js')).default(exports);
  assert.equal(api.version, '1.2');
  assert.throws(() => api.unwritten, { code: 'argument', message: /no variable "unwritten"/ });
  folder.write({ 'log.notes': 'extern log' });
  folder.fails(['bind', 'host.h', '--notes', 'log.notes', '-o', 'bound'], /only "memseg build"/);
});

test('a source with no header can have both, and the types have them', async () => {
  folder.run(['build', 'alone.c', '--strict']);
  const externs = { sum: (values) => values.getF32(0) + values.getF32(4) };
  const api = await (await folder.import('alone.js')).default(undefined, { externs });
  assert.deepEqual([api.total(), api.greeting], [3.5, 'hello']);
  folder.write({
    'use.ts': `import open from './host.js';
      const externs = { log: (text: string | null) => console.log(text), place: () => ({ x: 1, y: 2 }), secret_number: () => 1 };
      const api = await open(undefined, { externs });
      export const read: [number, bigint, Int16Array] = [api.runs, api.widest, api.primes];
      // @ts-expect-error a variable is read-only
      api.runs = 1;
      // @ts-expect-error the externs are needed
      open();
      // @ts-expect-error it must give a number
      open(undefined, { externs: { ...externs, secret_number: () => 'one' } });`,
  });
  folder.typeCheck('use.ts');
});
