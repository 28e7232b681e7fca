// The packed package in Deno and Bun, which resolve its exports by their own rules.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { runIn } from '../../../tools/lib/engines.js';
import { Folder } from '../../cli/support.js';
import { install, pack } from '../npm/install.js';

const project = await install('engines', (await pack()).path);
const folder = new Folder(project, join(project, 'node_modules/.bin/memseg'));
folder.run(['build', 'weigh.c']);
folder.write({
  'generated.js': `import open from './weigh.js';
    console.log(String((await open()).weigh(Int32Array.of(1, 2), (value) => 2 * value)));`,
});

for (const engine of ['deno', 'bun']) {
  const outputOf = async (file) =>
    (await runIn(engine, [file], { cwd: project, quiet: true })).stdout;

  test(`in ${engine}, require and import give one library`, async () => {
    assert.equal(await outputOf('both.js'), 'one library\n');
  });

  test(`in ${engine}, a generated module finds its .wasm and calls back`, async () => {
    assert.equal(await outputOf('generated.js'), '6\n');
  });
}
