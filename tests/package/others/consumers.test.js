// The packed library under other people's compilers, and in unusual pages.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { launch, open } from '../../../tools/lib/browser.js';
import { npmBin, root, run } from '../../../tools/lib/index.js';
import { serve } from '../../../tools/lib/server.js';
import { install, pack } from '../npm/install.js';

const project = await install('consumed', (await pack()).path);
const write = (name, text) => {
  writeFileSync(join(project, name), text);
  return join(project, name);
};

const compilers = { 5: join(root, 'tests/package/others/node_modules/.bin/tsc'), 7: npmBin('tsc') };
for (const [version, tsc] of Object.entries(compilers)) {
  test(`a wrapper can export its layouts and functions under TypeScript ${version}`, async () => {
    const compilerOptions = { noEmit: false, declaration: true, outDir: `out${version}` };
    const config = write(
      'emit.json',
      JSON.stringify({ extends: './tsconfig.json', compilerOptions, files: ['wrapper.ts'] }),
    );
    assert.equal((await run(tsc, ['--project', config], { quiet: true, check: false })).stdout, '');
    const declarations = readFileSync(join(project, `out${version}/wrapper.d.ts`), 'utf8');
    assert.deepEqual([...new Set(declarations.match(/(?<=import\()[^)]*/g))], ['"memseg"']);
  });
}

test("a CommonJS project has the types under TypeScript 5's default resolution", async () => {
  const source = write('older.ts', readFileSync(join(project, 'required.cts')));
  const options = ['--noEmit', '--strict', '--module', 'commonjs', '--target', 'es2022', source];
  const { stdout } = await run(compilers[5], options, { cwd: project, quiet: true, check: false });
  assert.equal(stdout, '');
});

test("load() works in a page that has Node's process, and in a service worker", async () => {
  const library = '/node_modules/memseg/host-js/dist';
  write(
    'service.js',
    `import { load } from '${library}/browser/index.js';
    onmessage = ({ source }) => load().then((rt) => rt.stats().openArenas, String).then((it) => source.postMessage(it));`,
  );
  const [browser, server] = await Promise.all([launch('chromium'), serve({ folder: project })]);
  try {
    const { page } = await open(browser, `${server.url}/plain.html`);
    const counts = await page.evaluate(async (library) => {
      globalThis.process = { versions: { node: '20.0.0' } };
      const { load } = await import(`${library}/browser/index.js`);
      const runtimes = [await load(), await load(`${library}/memseg.wasm`)];
      const { serviceWorker } = navigator;
      await serviceWorker.register('/service.js', { type: 'module' });
      (await serviceWorker.ready).active.postMessage('');
      const { data } = await new Promise((done) => (serviceWorker.onmessage = done));
      return [...runtimes.map((rt) => rt.stats().openArenas), data];
    }, library);
    assert.deepEqual(counts, [0, 0, 0]);
  } finally {
    await Promise.all([browser.close(), server.close()]);
  }
});
