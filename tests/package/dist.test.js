import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { cores, dist, isCurrent, partNames } from '../../tools/lib/dist.js';

for (const part of partNames) {
  test(`the ${part} files in host-js/dist were generated from the present sources`, () => {
    assert.ok(isCurrent(part), `stale: run \`npm run dist -- ${part}\` and commit the result`);
  });
}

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
