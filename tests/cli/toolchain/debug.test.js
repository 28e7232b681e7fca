// What `--debug` finds in C, and the places that it gives.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { SourceMap } from 'node:module';
import { test } from 'node:test';
import { load, runtimeOf } from 'memseg';
import { emcc, emscriptenEnv } from '../../../tools/lib/index.js';
import { Folder } from '../support.js';
import { checkFrees } from './frees.js';

const source = readFileSync(new URL('./faulty.c', import.meta.url), 'utf8');
const folder = Folder.with('debug', { 'src/faulty.c': source });

const lineOf = (word) => source.split('\n').findIndex((line) => line.includes(`/* ${word} */`)) + 1;

/** A message, with the place of each word that follows an @. */
const placed = (text) => text.replace(/@(\w+)/g, (_, word) => `src/faulty.c:${lineOf(word)}`);

const finds = (call, text) => assert.throws(call, { message: placed(`corrupt: ${text}`) });

async function build(name, ...args) {
  folder.run(['build', 'src/faulty.c', '--debug', '-o', name, ...args], emscriptenEnv());
  return (await folder.import(`${name}.js`)).default;
}

const CHECKS = {
  'an access outside an argument is thrown at once, and one inside is not'(api) {
    const bytes = new Uint8Array(5);
    api.poke(bytes, 4);
    assert.equal(bytes[4], 1);
    for (const index of [5, -1, 200]) {
      finds(
        () => api.poke(bytes, index),
        `C wrote 1 byte at offset ${index} of the 5-byte copy of parameter 0 of poke\n  at @poke`,
      );
    }
  },

  "the C library's functions and copies of structs are checked"(api) {
    const text = new Uint8Array(13).fill(97);
    for (const [way, word] of ['memcpy', 'strlen', 'printf', 'strcmp', 'struct'].entries()) {
      const message = new RegExp(placed(`C read .* of the 13-byte copy .*\n  at @${word}$`));
      assert.throws(() => api.read_with(text, way, 14), { code: 'corrupt', message });
      api.read_with(text.with(12, 0), way, 13);
    }
  },

  'a copy that C keeps is found when it is read'(api) {
    api.keep(new Uint8Array(3));
    finds(
      api.read_kept,
      'C read 1 byte at offset 0 of the 3-byte copy of parameter 0 of keep, after that call had ended; if C keeps the argument, give it a "kept" note\n  at @kept',
    );
  },

  "malloc's blocks are checked, live and freed, and so is each free"(api) {
    const block = api.block_new(10);
    const name = 'the 10-byte block from malloc';
    assert.equal(api.load(block + 4), 0);
    finds(() => api.load(block + 8), `C read 4 bytes at offset 8 of ${name}\n  at @load`);
    finds(() => api.load(block - 12), `C read 4 bytes at offset -12 of ${name}\n  at @load`);
    finds(() => api.load(4), 'C read 4 bytes at address 4, through a null pointer\n  at @load');
    finds(() => api.block_free(block + 8), `C freed offset 8 of ${name}\n  at @free`);
    finds(() => api.block_free(64), 'C freed address 64, which malloc did not give\n  at @free');
    const moved = api.block_resize(block, 20);
    finds(
      () => api.load(block),
      `C read 4 bytes at offset 0 of ${name}, after it was freed\n  at @load\n  freed at @realloc`,
    );
    api.block_free(moved);
    finds(
      () => api.block_free(moved),
      'C freed the 20-byte block from malloc twice\n  at @free\n  freed at @free',
    );
  },

  'freed memory is used again, with no false finding'(api) {
    const { memory } = runtimeOf(api).exports;
    for (let i = 0; i < 300; i++) {
      const block = api.block_new(500_000 + i);
      assert.equal(api.load(block + 499_996), 0);
      api.block_free(block);
    }
    assert.ok(memory.buffer.byteLength < 2 ** 26);
    checkFrees(api);
  },

  "arenas' allocations are checked, C's and JavaScript's, live and ended"(api) {
    const name = 'the 12-byte allocation of an arena';
    api.in_arena(2, false);
    finds(api.read_kept, `C read 1 byte at offset 0 of ${name}, after it was freed\n  at @kept`);
    finds(() => api.in_arena(3, false), `C wrote 4 bytes at offset 12 of ${name}\n  at @arena`);
    api.grow_and_fill(500);
    const arena = runtimeOf(api).arena({ name: 'mine' });
    const segment = arena.allocate(7);
    finds(
      () => api.poke(segment, 7),
      'C wrote 1 byte at offset 7 of the 7-byte allocation of arena "mine"\n  at @poke',
    );
    arena.close();
  },

  'a trap and MSEG_AT have their lines'(api) {
    const message = new RegExp(placed('\n  at @quotient < @divide$'));
    assert.throws(() => api.divide(1, 0), { name: 'RuntimeError', message });
    assert.throws(() => api.in_arena(3, true), {
      message: placed('bounds: C used index 3 of a span of 3 elements\n  at @at'),
    });
  },

  "the C library's report is thrown with its status, or else goes to onReport"(api, reports) {
    const report = placed(
      'use after the lifetime ended\n  at @stale\n  arena "frame"\n  opened at @open\n  ended at @close',
    );
    assert.throws(() => api.after_close(true), {
      message: `closed: the result of after_close: ${report}`,
    });
    api.after_close(false);
    assert.deepEqual(reports.splice(0), [`closed: ${report}`]);
  },

  'an arena that C leaks has its line'(api) {
    api.leak();
    assert.equal(runtimeOf(api).listArenas().at(-1).origin, placed('@leak'));
  },
};

for (const [how, ...args] of [
  ['clang'],
  ['threads', '--threads'],
  ['emcc', '--compiler', emcc()],
]) {
  const open = await build(how, ...args);
  for (const [name, check] of Object.entries(CHECKS)) {
    test(`${name} (${how})`, async () => {
      const reports = [];
      check(await open(undefined, { onReport: ({ message }) => reports.push(message) }), reports);
      assert.deepEqual(reports, []);
    });
  }
}

test('load opens a debug build too', async () => {
  const { exports } = await load(folder.read('clang.wasm', null));
  assert.throws(() => exports.load(0), { message: new RegExp(placed('null pointer\n  at @load')) });
});

test("a debugger's source map has the C, and the line of a frame", async () => {
  const module = new WebAssembly.Module(folder.read('clang.wasm', null));
  const [section] = WebAssembly.Module.customSections(module, 'sourceMappingURL');
  const map = await (await fetch(`${Buffer.from(section)}`.match(/data:.*/)[0])).json();
  assert.deepEqual([map.sources, map.sourcesContent], [['src/faulty.c'], [source]]);
  const { exports } = await load(module);
  assert.throws(
    () => exports.divide(1, 0),
    ({ stack }) =>
      new SourceMap(map).findEntry(0, Number(stack.match(/:(0x\w+)/)[1])).originalLine + 1 ===
      lineOf('quotient'),
  );
});

test('a release build has none of this', () => {
  folder.run(['build', 'src/faulty.c', '-o', 'release']);
  assert.doesNotMatch(folder.read('release.wasm', 'latin1'), /mseg_check|violation|faulty\.c/);
  assert.doesNotMatch(folder.read('release.js'), /withChecks/);
});

test('atoi is checked in a program that does not use strtol', async () => {
  const number =
    '/** @memseg in digits[2] */ int number(const char *digits) { return atoi(digits); }';
  folder
    .write({ 'number.c': `#include <stdlib.h>\n${number}` })
    .run(['build', 'number.c', '--debug']);
  const api = await (await folder.import('number.js')).default();
  assert.equal(api.number(Buffer.from('42\0')), 42);
  assert.throws(() => api.number(Buffer.from('42')), { code: 'corrupt' });
});
