// A session over the JavaScript workloads that runs in a tab of Chromium.
import { relative } from 'node:path';
import { launch, open } from '../../tools/lib/browser.js';
import { root } from '../../tools/lib/index.js';
import { headersWithEval, serve } from '../../tools/lib/server.js';

export async function browserSession(file) {
  const [browser, server] = await Promise.all([
    launch('chromium'),
    serve({ headers: headersWithEval }),
  ]);
  const { page } = await open(browser, `${server.url}/bench/page/blank.html`);
  const session = await page.evaluateHandle(
    async (url) => {
      const { jsSession } = await import('/bench/js/session.js');
      return jsSession(await WebAssembly.compileStreaming(fetch(url)));
    },
    `/${relative(root, file)}`,
  );
  const forward =
    (name) =>
    (...args) =>
      session.evaluate((it, name, args) => it[name](...args), name, args);
  return {
    open: forward('open'),
    check: forward('check'),
    time: forward('time'),
    end: () => Promise.all([browser.close(), server.close()]),
  };
}
