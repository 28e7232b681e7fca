// WebKitGTK as it comes, with no SharedArrayBuffer. The suites of tests/js turn that on.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { after, test } from 'node:test';
import * as esbuild from 'esbuild';
import { serve } from '../../../tools/lib/server.js';
import { launchWebKit } from '../../../tools/lib/webkit.js';
import { Folder } from '../../cli/support.js';
import { install, pack } from '../npm/install.js';

const project = await install('webkit', (await pack()).path);
const folder = new Folder(project, join(project, 'node_modules/.bin/memseg'));
folder.run(['build', 'weigh.c']);
folder.write({
  'empty.html': '<!doctype html>',
  'entry.js': "export * from 'memseg'; export { default as open } from './weigh.js';",
});
await esbuild.build({
  entryPoints: [join(project, 'entry.js')],
  outfile: join(project, 'all.js'),
  bundle: true,
  format: 'esm',
});

const [browser, server] = await Promise.all([launchWebKit(), serve({ folder: project })]);
after(() => Promise.all([browser.close(), server.close()]));
const inPage = (body) => browser.evaluate(`${server.url}/empty.html`, body);

test('with no SharedArrayBuffer, a generated module calls back', async () => {
  const found = await inPage(async () => {
    const { weigh } = await (await import('/all.js')).open();
    return [typeof SharedArrayBuffer, weigh(Int32Array.of(1, 2), (value) => 2 * value)];
  });
  assert.deepEqual(found, ['undefined', 6]);
});

test('with no SharedArrayBuffer, sharing a runtime is unsupported', async () => {
  const shown = await inPage(async () => {
    const { loadShared, share } = await import('/all.js');
    return loadShared().then(share).catch(String);
  });
  assert.match(shown, /^SegmentError: unsupported: .*no SharedArrayBuffer/);
});
