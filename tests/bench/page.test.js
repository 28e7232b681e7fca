import assert from 'node:assert/strict';
import { test } from 'node:test';
import { launch, open } from '../../tools/lib/browser.js';
import { buildDir } from '../../tools/lib/index.js';
import { serve } from '../../tools/lib/server.js';

test('the page runs the sweep in Chromium and plots it, under a strict security policy', async (t) => {
  const server = await serve();
  t.after(server.close);
  const browser = await launch('chromium');
  t.after(() => browser.close());
  const { page, problems } = await open(browser, `${server.url}/bench/page/`);
  await page.setViewport({ width: 1000, height: 800 });
  await page.select('select', '1048576');
  await page.click('button');
  await page.waitForSelector('button:enabled');
  await page.screenshot({ path: buildDir('wasi', 'bench/page.png'), fullPage: true });

  assert.deepEqual(problems, []);
  assert.equal(await page.$eval('output', (output) => output.textContent), 'Done.');
  const dots = await page.$$eval('svg', (plots) =>
    plots.map((p) => p.querySelectorAll('circle').length),
  );
  // Nine sizes and two kernels: by two ways in the first plot, and three directions in the second.
  assert.deepEqual(dots, [36, 54]);
  assert.equal((await page.$$('tbody tr')).length, 6);
});
