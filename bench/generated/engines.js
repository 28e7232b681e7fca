// Node and Chromium. Each measurement has a new process or browser context, so that none shapes the
// next one's code. An engine is `{ name, session(), opening(way), end() }`.
import { join } from 'node:path';
import { startSession } from '../../cli/bench/child-session.js';
import { launch, open } from '../../tools/lib/browser.js';
import { capture, root } from '../../tools/lib/index.js';
import { headersWithEval, serve } from '../../tools/lib/server.js';

const child = join(root, 'bench/generated/child.js');

export const startNode = () => ({
  name: `Node ${process.versions.node}`,
  session: () => startSession([process.execPath, child, 'calls']),
  opening: async (way) => JSON.parse(await capture(process.execPath, [child, 'opening', way])),
  end() {},
});

export async function startChromium() {
  const browser = await launch('chromium');
  // Embind makes its calls from text.
  const server = await serve({ headers: headersWithEval });

  async function newTab() {
    const context = await browser.createBrowserContext();
    const { page } = await open(context, `${server.url}/bench/page/blank.html`);
    return { page, end: () => context.close() };
  }

  return {
    name: `Chromium ${(await browser.version()).match(/\d+/)}`,
    async session() {
      const { page, end } = await newTab();
      const session = await page.evaluateHandle(async () =>
        (await import('/bench/generated/session.js')).callSession(),
      );
      const forward = (name) => (value) =>
        session.evaluate((it, name, value) => it[name](value), name, value);
      return { open: forward('open'), check: forward('check'), time: forward('time'), end };
    },
    async opening(way) {
      const { page, end } = await newTab();
      return page
        .evaluate(
          async (way) => (await import('/bench/generated/opening.js')).timeOpening(way),
          way,
        )
        .finally(end);
    },
    end: () => Promise.all([browser.close(), server.close()]),
  };
}
