import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import * as memseg from 'memseg';
import { capture, listFiles, root } from '../../tools/lib/index.js';
import { pages } from './pages.js';

/** The names that no reference page of this language has in a code span or a block. */
function undocumented(language, names) {
  const code = pages
    .filter(({ path }) => path.startsWith(`docs/reference/${language}-`))
    .flatMap(({ prose, blocks }) => [prose.match(/`[^`\n]+`/g), blocks.map(({ code }) => code)]);
  const words = new Set(code.join(' ').match(/\w+/g));
  return [...new Set(names)].filter((name) => !words.has(name.split('.').pop())).join(' ');
}

test('every public C name is in the reference', async () => {
  const headers = listFiles('include/memseg', /^include\/memseg\/\w+\.h$/);
  const input = headers.map((path) => `#include "${path}"\n`).join('');
  // After the preprocessor, a family of typed functions appears name by name.
  const source = await capture('cc', ['-E', '-P', '-dD', '-Iinclude', '-xc', '-'], { input });
  const guards = headers.map(
    (path) => readFileSync(join(root, path), 'utf8').match(/#ifndef (\w+)/)[1],
  );
  const names = source
    .replace(/^(#define \w+).*/gm, '$1')
    .match(/\b(mseg_[a-z]|MSEG_[A-Z])\w*/g)
    .filter((n) => !guards.includes(n));
  assert.ok(names.includes('mseg_get_f64_at'));
  assert.equal(undocumented('c', names), '');
});

test('every public JS name is in the reference', async () => {
  const builtIn = ['length', 'name', 'prototype', 'constructor'];
  const members = (owner, object) =>
    Object.getOwnPropertyNames(object ?? {})
      .filter((name) => !builtIn.includes(name) && !/^[_$]|[_$]$/.test(name))
      .map((name) => `${owner}.${name}`);
  const rt = await memseg.load();
  const arena = rt.arena();
  const names = [
    ...Object.entries(memseg).flatMap(([name, value]) => [
      name,
      ...members(name, value),
      ...members(name, value.prototype),
    ]),
    ...members('Runtime', Object.getPrototypeOf(rt)),
    ...members('Arena', Object.getPrototypeOf(arena)),
  ];
  arena.close();
  assert.ok(names.includes('Segment.copyOut'));
  assert.equal(undocumented('js', names), '');
});
