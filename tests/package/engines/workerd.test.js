// The packed package inside requests to workerd, the engine of Cloudflare Workers.
import assert from 'node:assert/strict';
import { cpSync } from 'node:fs';
import { basename, join } from 'node:path';
import { test } from 'node:test';
import * as esbuild from 'esbuild';
import { build, capture, root } from '../../../tools/lib/index.js';
import { enginePath } from '../../../tools/lib/needs.js';
import { Folder, SHOP } from '../../cli/support.js';
import { install, pack } from '../npm/install.js';

/** Compatibility dates. The first has no WeakRef and no import.meta.url; the second compiles as it starts. */
const DATES = ['2024-09-01', '2026-12-01'];

const project = await install('worker', (await pack()).path);
const fixtures = join(await build('wasi', 'js_fixtures'), 'tests/js/fixtures');
for (const file of [
  join(root, 'tests/package/engines/worker.js'),
  join(root, 'tests/js/support/assert.js'),
  join(fixtures, 'plain/calls.wasm'),
]) {
  cpSync(file, join(project, basename(file)));
}
cpSync(join(root, 'tests/cli/shop'), project, { recursive: true });
const folder = new Folder(project, join(project, 'node_modules/.bin/memseg'));
folder.run(['build', ...SHOP]);
folder.run(['build', 'plain.c', '-o', 'numbers']);
folder.write({ 'strict.js': "export * as default from './assert.js';" });

// As Wrangler does it: with these conditions, and each .wasm a module of the worker's own.
const { metafile } = await esbuild.build({
  absWorkingDir: project,
  entryPoints: ['worker.js'],
  outdir: 'out',
  bundle: true,
  format: 'esm',
  conditions: ['workerd', 'worker', 'browser'],
  loader: { '.wasm': 'copy' },
  alias: { 'node:assert/strict': './strict.js' },
  metafile: true,
});
const wasmFiles = Object.keys(metafile.outputs).filter((path) => path.endsWith('.wasm'));
const modules = [
  '(name = "worker.js", esModule = embed "out/worker.js")',
  ...wasmFiles.map((path) => `(name = "${basename(path)}", wasm = embed "${path}")`),
];

const configFor = (date) => `using Workerd = import "/workerd/workerd.capnp";
const config :Workerd.Config = (services = [
  (name = "main", worker = (
    modules = [${modules.join(', ')}],
    compatibilityDate = "${date}",
    bindings = [(name = "self", service = "main")],
  )),
  # With nothing allowed, the worker reaches no network.
  (name = "internet", network = (allow = [])),
]);`;

for (const date of DATES) {
  test(`workerd as of ${date}`, async (t) => {
    folder.write({ 'config.capnp': configFor(date) });
    const options = { cwd: project, timeout: 120_000 };
    const answers = JSON.parse(
      await capture(enginePath('workerd'), ['test', 'config.capnp'], options),
    );
    assert.notDeepEqual(answers, {});
    for (const [name, answer] of Object.entries(answers)) {
      await t.test(name, () => assert.equal(answer, 'ok'));
    }
  });
}
