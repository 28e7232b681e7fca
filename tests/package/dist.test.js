import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { cores, dist, isCurrent, partNames } from '../../tools/lib/dist.js';
import { root } from '../../tools/lib/index.js';
import { NAMES } from '../../tools/lib/private-names.js';

for (const part of partNames) {
  test(`the ${part} files in host-js/dist were generated from the present sources`, () => {
    assert.ok(isCurrent(part), `stale: run \`npm run dist -- ${part}\` and commit the result`);
  });
}

test('no name that the build for browsers shortens is one that users or generated modules see', () => {
  const namesIn = (file, pattern) =>
    [...readFileSync(join(root, file), 'utf8').matchAll(pattern)].map(([, name]) => name);
  const shown = new Set([
    ...namesIn('tests/package/api/js.txt', /[{;] (?:readonly |static )*(\w+)\??[(:<]/g),
    ...namesIn('host-js/src/generated/description.js', /\} \[?(\w+)/g),
  ]);
  assert.ok(shown.has('take') && shown.has('fingerprint'));
  assert.deepEqual(
    NAMES.filter((name) => shown.has(name)),
    [],
  );
});

test('the core is at most 32 KB', () => {
  const { length } = readFileSync(join(dist, 'memseg.wasm'));
  assert.ok(length <= 32_000, `it is ${length} bytes`);
});

for (const name of Object.keys(cores)) {
  const module = () => new WebAssembly.Module(readFileSync(join(dist, name)));

  test(`${name} imports nothing from WASI`, () => {
    const foreign = WebAssembly.Module.imports(module()).filter((entry) => entry.module !== 'env');
    assert.deepEqual(foreign, []);
  });

  test(`${name} exports its version, allocator, stack pointer and table`, () => {
    const names = WebAssembly.Module.exports(module()).map((entry) => entry.name);
    const wanted = ['mseg_abi_version', 'malloc', 'free', '__stack_pointer'];
    for (const entry of [...wanted, '__indirect_function_table']) {
      assert.ok(names.includes(entry), `${entry} is missing`);
    }
  });
}
