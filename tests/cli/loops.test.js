// Loops of single checked accesses in a built module, out of which the compiler takes the checks.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { runtimeOf } from 'memseg';
import { emcc, emscriptenEnv } from '../../tools/lib/index.js';
import { Folder } from './support.js';

const source = `
  #include <memseg/memseg.h>
  static inline __attribute__((always_inline))
  mseg_status add_one(mseg_segment a, mseg_segment b, size_t i) {
    double left, right;
    MSEG_TRY(mseg_get_f64_at(a, i, &left));
    MSEG_TRY(mseg_get_f64_at(b, i, &right));
    return mseg_set_f64_at(a, i, left + right);
  }
  mseg_status add(mseg_segment a, mseg_segment b, unsigned turns) {
    for (size_t i = 0; i < turns; i++) MSEG_TRY(add_one(a, b, i));
    return MSEG_OK;
  }
  static mseg_segment sums, terms;
  void keep(mseg_segment a, mseg_segment b) { sums = a, terms = b; }
  mseg_status add_kept(unsigned turns, void (*after)(unsigned turn)) {
    const mseg_segment a = sums, b = terms;
    for (size_t i = 0; i < turns; i++) {
      MSEG_TRY(add_one(a, b, i));
      after(i);
    }
    return MSEG_OK;
  }`;

const F64X2_ADD = Buffer.of(0xfd, 0xf0, 0x01);

const ones = (arena, count) => arena.copyIn(new Float64Array(count).fill(1));
const valuesOf = (segment) => [...segment.copyOut(Float64Array)];
const twosThenOnes = (twos, count) => Array.from({ length: count }, (_, i) => (i < twos ? 2 : 1));

for (const [name, args, env] of [
  ['clang', []],
  ['emcc', ['--compiler', emcc()], emscriptenEnv()],
]) {
  const folder = Folder.with(`loops-${name}`, { 'loops.c': source });
  folder.run(['build', 'loops.c', ...args], env);
  const api = await (await folder.import('loops.js')).default();
  const rt = runtimeOf(api);

  test(`${name} vectorises a loop that reads two segments and writes one`, () => {
    assert.ok(folder.read('loops.wasm', null).includes(F64X2_ADD));
  });

  test(`with ${name}, that loop writes exactly the elements before the first that is outside`, () => {
    for (let inside = 0; inside < 20; inside++) {
      rt.scope((arena) => {
        const sums = ones(arena, 20);
        assert.throws(() => api.add(sums, ones(arena, inside), 20), { code: 'bounds' });
        assert.deepEqual(valuesOf(sums), twosThenOnes(inside, 20));
      });
    }
  });

  test(`with ${name}, that loop sees its own writes through an overlapping segment`, () => {
    rt.scope((arena) => {
      const all = ones(arena, 20);
      api.add(all.asSlice(8), all, 19);
      assert.deepEqual(
        valuesOf(all),
        Array.from({ length: 20 }, (_, i) => i + 1),
      );
    });
  });

  test(`with ${name}, a loop sees that its callback has closed an arena`, () => {
    rt.scope((arena) => {
      const [sums, brief] = [ones(arena, 20), rt.arena()];
      api.keep(sums, ones(brief, 20));
      const closeAtSix = (turn) => void (turn === 6 && brief.close());
      assert.throws(() => api.add_kept(20, closeAtSix), { code: 'closed' });
      assert.deepEqual(valuesOf(sums), twosThenOnes(7, 20));
    });
  });
}
