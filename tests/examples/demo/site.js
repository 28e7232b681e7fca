// The pages in a browser, behind a server whose files a test can withhold or replace.
import { once } from 'node:events';
import { createServer, get } from 'node:http';
import { after, afterEach } from 'node:test';
import { launch } from '../../../tools/lib/browser.js';
import { serve, strictHeaders } from '../../../tools/lib/server.js';

export const PAGES = {
  Photo: '/examples/demo/',
  Audio: '/examples/audio/',
  Benchmark: '/bench/page/',
};

/** By the end of a path, what answers in the real server's place. It is emptied after each test. */
export const overrides = new Map();

/** Answers for `overrides`. */
export const answers = {
  dropped: (response) => response.destroy(),
  missing: (response) => response.writeHead(404, strictHeaders).end(),
  never() {},
  script: (text) => (response) =>
    response.writeHead(200, { ...strictHeaders, 'Content-Type': 'text/javascript' }).end(text),
};

const server = await serve();
const front = createServer((request, response) => {
  const [, answer] = [...overrides].find(([end]) => request.url.endsWith(end)) ?? [];
  if (answer) return answer(response);
  get(server.url + request.url, (reply) =>
    reply.pipe(response.writeHead(reply.statusCode, reply.headers)),
  ).on('error', () => response.destroy());
});
await once(front.listen(0, '127.0.0.1'), 'listening');
const browsers = {};
const tabs = [];

afterEach(async () => {
  await Promise.all(tabs.splice(0).map((tab) => tab.close()));
  overrides.clear();
});

after(async () => {
  for (const browser of Object.values(browsers)) await browser.close();
  front.close().closeAllConnections();
  await server.close();
});

/**
 * Opens a page, having run `prepare` in it. Gives `{ page, problems }`, where `problems` collects
 * uncaught exceptions and console errors, which include breaches of the security policy.
 */
export async function visit(path, { width = 1200, prepare, browser = 'chromium' } = {}) {
  browsers[browser] ??= await launch(browser);
  const page = await browsers[browser].newPage();
  tabs.push(page);
  const problems = [];
  page.setDefaultTimeout(120_000);
  page.on('pageerror', (error) => problems.push(String(error)));
  page.on('console', (message) => message.type() === 'error' && problems.push(message.text()));
  await page.setViewport({ width, height: 844 });
  if (prepare) await page.evaluateOnNewDocument(prepare);
  await page.goto(`http://127.0.0.1:${front.address().port}${path}`);
  return { page, problems };
}

export const text = (page, selector) => page.$eval(selector, (element) => element.textContent);

export const focused = (page) => page.evaluate(() => document.activeElement.id);

/** Waits until the page has stopped working, and gives its status line as `state: text`. */
export async function outcome(page) {
  await page.waitForSelector('#status[data-state]:not([data-state=working])');
  return page.$eval('#status', (status) => `${status.dataset.state}: ${status.textContent}`);
}

/** How many pixels the page can scroll sideways. */
export const overflow = (page) => page.$eval('html', (html) => html.scrollWidth - html.clientWidth);

/** Drops files, each `[name, bytes]`, or else data by its type, on the photo page. Gives the outcome. */
export async function dropAll(page, files, data = {}) {
  await page.evaluate(
    (files, data) => {
      const dataTransfer = new DataTransfer();
      for (const [name, base64] of files) {
        const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
        dataTransfer.items.add(new File([bytes], name));
      }
      for (const [type, value] of Object.entries(data)) dataTransfer.setData(type, value);
      dispatchEvent(new DragEvent('drop', { dataTransfer }));
    },
    files.map(([name, bytes]) => [name, Buffer.from(bytes).toString('base64')]),
    data,
  );
  return outcome(page);
}

export const drop = (page, name, bytes) => dropAll(page, [[name, bytes]]);
