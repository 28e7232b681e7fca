// C++'s standard library: its containers, and its exceptions under emcc.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { testPortable } from './portable.js';
import { Project } from './support.js';

const folder = new Project('cpp');

for (const name of ['words.cpp', 'throws.cpp'])
  folder.write({ [name]: readFileSync(new URL(name, import.meta.url)) });

testPortable(folder, {
  name: 'throws',
  library: () => ({ files: ['throws.cpp'] }),
  compilers: ['emcc'],
  expected: 10,
});

test('a C++ file is built, and its class is a handle', async () => {
  folder.run(['build', 'words.cpp', '-o', 'out/words']);
  const { default: start, WORDS_NONE } = await folder.import('out/words.js');
  const api = await start();
  const counter = api.counter_new();
  assert.deepEqual(
    [api.counter_add(counter, ['a', 'b', 'a']), api.counter_add(counter, [])],
    [2, WORDS_NONE],
  );
  counter.close();
  assert.match(folder.read('out/words.js'), /C\+\+ linkage.*\n\/\/ +overloaded/);
});
