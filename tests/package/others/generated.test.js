// Generated modules in a page, from the packed package.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import * as vite from 'vite';
import { launch, open } from '../../../tools/lib/browser.js';
import { root } from '../../../tools/lib/index.js';
import { serve } from '../../../tools/lib/server.js';
import { Folder, SHOP } from '../../cli/support.js';
import { install, pack } from '../npm/install.js';

const project = await install('generated', (await pack()).path);
const folder = new Folder(project, join(project, 'node_modules/.bin/memseg'));
const own = (name) => readFileSync(join(root, 'tests/cli', name));

test('generated modules run in Chromium under the strict policy, after a Vite build', async (t) => {
  for (const name of ['shop.c', 'shop.h', 'shop.notes', 'plain.c'])
    folder.write({ [name]: own(`shop/${name}`) });
  folder.run(['build', ...SHOP, '-o', 'out/shop']);
  folder.run(['build', 'plain.c', '-o', 'out/plain']);
  folder.write({
    'index.html': '<script type="module" src="./page.js"></script>',
    'page.js': `import openPlain from './out/plain.js';
      import openShop from './out/shop.js';
      addEventListener('securitypolicyviolation', () => console.error('the policy was violated'));
      const [plain, shop] = await Promise.all([openPlain(), openShop(undefined, { checks: { status() {} } })]);
      const values = Float32Array.of(1, 2);
      plain.scale(values, 3);
      const results = [values, shop.shop_visit((name) => name.length), shop.shop_name(shop.shop_open('a')), await shop.shop_wait(async (n) => n)];
      document.body.append(Object.assign(document.createElement('output'), { textContent: results.join(' ') }));`,
  });
  await vite.build({ root: project, configFile: false, logLevel: 'error' });
  const [browser, server] = [
    await launch('chromium'),
    await serve({ folder: join(project, 'dist') }),
  ];
  t.after(() => Promise.all([browser.close(), server.close()]));
  const { page, problems } = await open(browser, `${server.url}/`);
  await page.waitForSelector('output');
  assert.deepEqual(
    [await page.$eval('output', (it) => it.textContent), problems],
    ['3,6 4 a 3', []],
  );
});
