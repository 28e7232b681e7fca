// In a real browser, on a page that is served without the two headers.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { launch, open } from '../../../tools/lib/browser.js';
import { serve } from '../../../tools/lib/server.js';

async function tryBoth() {
  const { load, loadShared } = await import('/host-js/dist/browser/index.js');
  const { code, message } = await loadShared().catch((error) => error);
  return { code, message, plainSize: (await load()).arena().allocate(8).byteLength };
}

for (const name of ['chromium', 'firefox']) {
  test(`${name} without isolation loads the plain core, and is told the headers`, async (t) => {
    const server = await serve({ headers: {}, mimeTypes: { '': 'text/plain' } });
    const browser = await launch(name).catch(async (error) => {
      await server.close();
      throw error;
    });
    t.after(() => browser.close().finally(server.close));
    const { page } = await open(browser, `${server.url}/LICENSE`);
    const { code, message, plainSize } = await page.evaluate(tryBoth);
    assert.equal(code, 'unsupported');
    assert.match(message, /Cross-Origin-Opener-Policy: same-origin/);
    assert.match(message, /Cross-Origin-Embedder-Policy: require-corp/);
    assert.equal(plainSize, 8);
  });
}
