// Emscripten's builds as their authors left them.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { attach, c, wasmHook } from 'memseg';
import { testWays } from '../../js/support/calls.js';
import { build, output } from './build.js';

const SPLIT = [
  '-sWASM_BIGINT=0',
  '-sALLOW_TABLE_GROWTH=0',
  '-sEXPORTED_RUNTIME_METHODS=getTempRet0',
];
const builds = {
  split: SPLIT,
  'split-with-assertions': [...SPLIT, '-sASSERTIONS'],
  'split-and-minified': [...SPLIT, '-O3'],
};

for (const [name, flags] of Object.entries(builds)) {
  const create = await build(name, 'wide.c', flags);
  testWays(`64-bit integers and callbacks cross, through the hook: ${name}`, async (options) => {
    const instantiateWasm = await wasmHook(output(`${name}.wasm`));
    const rt = attach(await create({ instantiateWasm }), options);
    assert.equal(
      rt.bind('multiply', [c.int, c.i64], c.i64)(-3, 2n ** 40n + 1n),
      -3n * 2n ** 40n - 3n,
    );
    const apply = rt.bind('apply', [c.function([c.i64], c.i64), c.i64], c.i64);
    assert.equal(
      apply((value) => value * 2n, 2n ** 50n),
      2n ** 51n,
    );
  });
}

test('a split build that gives no high half takes 64-bit integers, and gives none', async () => {
  const rt = attach(await (await build('no-high-half', 'wide.c', ['-sWASM_BIGINT=0']))());
  assert.equal(rt.bind('multiply', [c.int, c.i64], c.int)(2, 2n ** 40n + 3n), 6);
  assert.throws(() => rt.bind('multiply', [c.int, c.i64], c.i64), { code: 'unsupported' });
});

test('a build that hides its malloc takes scalars, and names the way out for the rest', async () => {
  const create = await build('no-malloc', 'wide.c', ['-sEXPORTED_FUNCTIONS=___errno_location']);
  const rt = attach(await create());
  const errors = [];
  const checked = c.checked(c.int, (_, { errno }) => errors.push(errno));
  assert.deepEqual([rt.bind('fail_with', [c.int], checked)(28), errors], [-1, [28]]);
  assert.throws(() => rt.bind('fail_with', [c.string], c.int)('a'), {
    code: 'unsupported',
    message: /no malloc/,
  });
});
