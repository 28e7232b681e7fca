// The packed library under other people's compilers and bundlers.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { promisify } from 'node:util';
import * as esbuild from 'esbuild';
import * as vite from 'vite';
import webpack from 'webpack';
import { launch, open } from '../../tools/lib/browser.js';
import { npmBin, root, run } from '../../tools/lib/index.js';
import { serve } from '../../tools/lib/server.js';
import { bare, install, pack } from '../npm/install.js';

const project = await install('consumed', (await pack()).path);
const write = (name, text) => {
  writeFileSync(join(project, name), text);
  return join(project, name);
};

const compilers = { 5: join(root, 'tests/others/node_modules/.bin/tsc'), 7: npmBin('tsc') };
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

const bundlers = {
  Vite: (input, outDir) =>
    vite.build({
      root: project,
      configFile: false,
      logLevel: 'error',
      build: { outDir, rolldownOptions: { input } },
    }),
  async webpack(entry, path, target = 'web') {
    const stats = await promisify(webpack)({
      mode: 'production',
      context: project,
      entry,
      target,
      output: { path, filename: 'main.js' },
    });
    const { errors, warnings } = stats.toJson();
    assert.deepEqual(
      [...errors, ...warnings].map(({ message }) => message),
      [],
    );
  },
};

for (const [name, bundle] of Object.entries(bundlers)) {
  test(`${name} emits no core for a program that only attaches`, async () => {
    const folder = join(project, `attach-${name}`);
    await bundle(
      write('attach.js', "import { attach } from 'memseg'; globalThis.attach = attach;"),
      folder,
    );
    const files = readdirSync(folder, { recursive: true }).filter((file) => file.includes('.'));
    assert.equal(files.length, 1, `${files}`);
    assert.ok(!readFileSync(join(folder, files[0]), 'utf8').includes('AGFzbQ'));
  });
}

const LOAD =
  "import { load } from 'memseg'; load().then((rt) => console.log(rt.stats().openArenas));";

test('load() works from a bundle for a server, away from the package', async () => {
  const entry = write('server.js', LOAD);
  await bundlers.webpack(entry, join(project, 'server'), 'node');
  write('server/package.json', '{}');
  const outfile = join(project, 'server/common.cjs');
  await esbuild.build({
    entryPoints: [entry],
    bundle: true,
    platform: 'node',
    format: 'cjs',
    outfile,
    logLevel: 'error',
  });
  for (const file of ['main.js', 'common.cjs']) {
    assert.equal(await bare(project, 'node', `server/${file}`), '0\n');
  }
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
