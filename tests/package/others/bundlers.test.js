// Programs bundled from the packed package, and then run.
import assert from 'node:assert/strict';
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { after, test } from 'node:test';
import { promisify } from 'node:util';
import * as esbuild from 'esbuild';
import * as vite from 'vite';
import webpack from 'webpack';
import { launch, open } from '../../../tools/lib/browser.js';
import { inTemporaryFolder, root } from '../../../tools/lib/index.js';
import { serve } from '../../../tools/lib/server.js';
import { Folder } from '../../cli/support.js';
import { bare, install, pack } from '../npm/install.js';

const project = await install('bundled', (await pack()).path);
cpSync(join(root, 'tests/package/others/programs'), project, { recursive: true });
const command = new Folder(project, join(project, 'node_modules/.bin/memseg'));
const GENERATED = ['twice', 'weigh'];
for (const name of GENERATED) command.run(['build', `${name}.c`]);

const [browser, server] = await Promise.all([launch('chromium'), serve({ folder: project })]);
after(() => Promise.all([browser.close(), server.close()]));

/** Each writes main.js into `folder`, for a page unless its `options` say otherwise, and may not warn. */
const bundlers = {
  async Vite(input, outDir) {
    const warnings = [];
    const customLogger = { ...vite.createLogger('silent'), warn: (text) => warnings.push(text) };
    const rolldownOptions = { input, output: { entryFileNames: 'main.js' } };
    // The policy refuses the data: URL that Vite makes of a small file.
    const build = { outDir, rolldownOptions, assetsInlineLimit: 0 };
    await vite.build({
      root: project,
      base: './',
      configFile: false,
      logLevel: 'warn',
      customLogger,
      build,
    });
    assert.deepEqual(warnings, []);
  },
  async webpack(entry, path, options) {
    const output = { path, filename: 'main.js', publicPath: `/${basename(path)}/` };
    const config = { mode: 'production', context: project, entry, output, ...options };
    const { errors, warnings } = (await promisify(webpack)(config)).toJson();
    assert.deepEqual(
      [...errors, ...warnings].map(({ message }) => message),
      [],
    );
  },
  async esbuild(entry, outdir, options) {
    const config = { bundle: true, minify: true, format: 'esm', logLevel: 'silent', ...options };
    const { warnings } = await esbuild.build({ entryPoints: { main: entry }, outdir, ...config });
    // In other formats it warns that import.meta is empty, which the library allows for.
    if (config.format === 'esm') assert.deepEqual(warnings, []);
  },
};

let bundles = 0;

/** Bundles a file of the project into a new folder, and gives that. */
async function bundle(bundler, program, options) {
  const folder = join(project, `bundle-${bundles++}`);
  await bundlers[bundler](join(project, program), folder, options);
  return folder;
}

/** What a bundle's `result` comes to in Chromium under the strict policy, and the page's errors. */
async function runInPage(folder) {
  const html = '<!doctype html><script type="module" src="main.js"></script>';
  writeFileSync(join(folder, 'index.html'), html);
  const { page, problems } = await open(browser, `${server.url}/${basename(folder)}/`);
  const result = await page.evaluate(() => globalThis.result?.catch(String));
  await page.close();
  return { result, problems };
}

const WORKS = { result: '2,4,6', problems: [] };

for (const name of Object.keys(bundlers)) {
  test(`${name} bundles load() with its core`, async () => {
    assert.deepEqual(await runInPage(await bundle(name, 'load.js')), WORKS);
  });

  test(`${name} bundles a program that only attaches, and emits no core`, async () => {
    const folder = await bundle(name, 'attach.js');
    assert.deepEqual(readdirSync(folder), ['main.js']);
    // That is how the bytes of any Wasm module start, in base64.
    assert.ok(!readFileSync(join(folder, 'main.js'), 'utf8').includes('AGFzbQ'));
    assert.deepEqual(await runInPage(folder), WORKS);
  });

  test(`${name} bundles generated modules, one with a callback`, async () => {
    const folder = await bundle(name, 'generated.js');
    // esbuild alone does not follow `new URL`, so its users put the .wasm beside the bundle.
    for (const stem of name === 'esbuild' ? GENERATED : []) {
      cpSync(join(project, `${stem}.wasm`), join(folder, `${stem}.wasm`));
    }
    assert.deepEqual(await runInPage(folder), WORKS);
  });

  test(`${name} bundles one library for a program that both requires and imports it`, async () => {
    assert.deepEqual(await runInPage(await bundle(name, 'mixed.js')), WORKS);
  });
}

test('in a bundle that is no ES module, a generated module asks for its .wasm', async () => {
  const folder = await bundle('esbuild', 'generated.js', { format: 'iife' });
  assert.match(
    (await runInPage(folder)).result,
    /^SegmentError: unsupported: .*pass open its Module/,
  );
});

for (const [name, bundler, options] of [
  ['webpack', 'webpack', { target: 'node' }],
  ['esbuild', 'esbuild', { platform: 'node', format: 'cjs' }],
  // Without the `module` condition, which this turns off, a bundler takes the CommonJS files.
  ['esbuild with no conditions', 'esbuild', { platform: 'node', conditions: [] }],
]) {
  test(`${name} bundles for a server, with no need of the package beside it`, async () => {
    const folder = await bundle(bundler, 'mixed.js', options);
    const type = options.conditions ? 'module' : 'commonjs';
    const program = "import('./main.js').then(() => globalThis.result).then(console.log)";
    await inTemporaryFolder(async (away) => {
      cpSync(folder, away, { recursive: true });
      writeFileSync(join(away, 'package.json'), JSON.stringify({ type }));
      assert.equal(await bare(away, 'node', '--eval', program), '2,4,6\n');
    });
  });
}
