import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { compare, parts } from '../../tools/api/record.js';
import { root } from '../../tools/lib/index.js';

const read = (file) => readFileSync(join(root, file), 'utf8');

for (const name of Object.keys(parts)) {
  test(`the public API is as api/${name} records it`, async () => {
    const { gone, added } = await compare(name);
    assert.ok(!gone.length, `removed or changed, which breaks callers:\n${gone.join('\n')}`);
    assert.ok(!added.length, `new; if they are meant, \`npm run api\`:\n${added.join('\n')}`);
  });
}

test('every symbol that the shared library exports is declared in a header', () => {
  const declared = read('tests/package/api/c.txt');
  const stray = read('tests/package/api/symbols.txt')
    .match(/.+/g)
    .filter((name) => !name.startsWith('mseg__') && !declared.includes(` ${name}:`));
  assert.deepEqual(stray, []);
});

test('the header, CMake and npm give the same version', () => {
  const { version } = JSON.parse(read('package.json'));
  const numbers = read('include/memseg/memseg.h').match(/(?<=define MSEG_VERSION_\w+ )\d+/g);
  assert.equal(numbers.join('.'), version);
  assert.equal(read('CMakeLists.txt').match(/project\(memseg VERSION (\S+)/)[1], version);
});
