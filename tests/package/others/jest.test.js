// The packed library under Jest as it comes.
import assert from 'node:assert/strict';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { build, root, run } from '../../../tools/lib/index.js';
import { node26 } from '../../../tools/lib/needs.js';
import { install, pack } from '../npm/install.js';

const project = await install('jest', (await pack()).path);
cpSync(join(root, 'tests/package/others/jest'), project, { recursive: true });
const env = {
  CALLS_WASM: join(await build('wasi', 'js_fixtures'), 'tests/js/fixtures/plain/calls.wasm'),
};
const jest = join(root, 'tests/package/others/node_modules/jest/bin/jest.js');

const settings = {
  'with no configuration': [process.execPath],
  'with no configuration in Node 26': [node26()],
  // As jest-environment-jsdom resolves packages.
  "with a browser's export conditions": [
    process.execPath,
    '--testEnvironmentOptions={"customExportConditions":["browser"]}',
  ],
};

for (const [name, [node, ...flags]] of Object.entries(settings)) {
  test(`require('memseg') works in Jest ${name}`, async () => {
    const args = [jest, '--json', `--cacheDirectory=${join(project, '.cache')}`, ...flags];
    const { stdout } = await run(node, args, { cwd: project, env, quiet: true });
    const { numPassedTests, numTotalTests } = JSON.parse(stdout);
    assert.ok(numPassedTests > 0 && numPassedTests === numTotalTests, stdout);
  });
}
