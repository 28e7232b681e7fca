// node tests/compat/released/keep.js: keeps a module of the boundary's current version as abi-N.wasm.
// Run it once for each new version. A kept module stands for those that users have built, so it is
// never rebuilt: if a change breaks tests/js/backend/released.test.js, it breaks them too.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { load } from 'memseg';
import { build, Failure, main, root } from '../../../tools/lib/index.js';

await main(async () => {
  const folder = await build('wasi', 'released_module');
  const bytes = readFileSync(join(folder, 'tests/compat/released/released_module.wasm'));
  const path = `tests/compat/released/abi-${(await load(bytes)).exports.mseg_abi_version()}.wasm`;
  if (existsSync(join(root, path))) throw new Failure(`${path} is kept already`);
  writeFileSync(join(root, path), bytes);
  console.log(`Wrote ${path}`);
});
