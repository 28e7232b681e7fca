// Bindings from `memseg bind` for Emscripten's modules, which may pass 64-bit integers in halves.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { emcc, emscriptenEnv } from '../../tools/lib/index.js';
import { Folder } from './support.js';

const folder = Folder.with('halves', {
  'narrow.h': 'int twice(int small);',
  'wide.h': '#include "narrow.h"\nlong long multiply(int small, long long wide);',
  'wide.c': `#include "wide.h"
    int twice(int small) { return 2 * small; }
    long long multiply(int small, long long wide) { return small * wide; }`,
});
folder.run(['bind', 'wide.h', 'narrow.h', '-o', 'wide']);

for (const [name, flags] of Object.entries({
  whole: ['-sWASM_BIGINT'],
  halves: ['-sWASM_BIGINT=0'],
  'halves-behind-wrappers': ['-sWASM_BIGINT=0', '-sASSERTIONS'],
})) {
  test(`a 64-bit integer crosses in both directions: ${name}`, async () => {
    const methods = `HEAPU8${name === 'whole' ? '' : ',getTempRet0'}`;
    const exported = [
      '-sEXPORTED_FUNCTIONS=_twice,_multiply',
      `-sEXPORTED_RUNTIME_METHODS=${methods}`,
    ];
    const args = ['-O1', 'wide.c', '-o', `${name}.mjs`, ...exported, ...flags];
    const { status, stderr } = folder.spawn(emcc(), args, emscriptenEnv());
    assert.equal(status, 0, stderr);
    const { default: open } = await folder.import('wide.js');
    const api = await open((await folder.import(`${name}.mjs`)).default());
    assert.equal(api.multiply(-3, 2n ** 40n + 1n), -3n * 2n ** 40n - 3n);
    assert.equal(api.twice(21), 42);
  });
}

test('only bindings with a 64-bit integer import the code for halves', () => {
  folder.run(['bind', 'narrow.h']);
  assert.match(folder.read('wide.js'), /halvesOf/);
  assert.doesNotMatch(folder.read('narrow.js'), /halvesOf/);
});
