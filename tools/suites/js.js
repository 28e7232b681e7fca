// The tests of the JS library: tests/js everywhere, and tests/node in Node alone.
// MEMSEG_TESTS=text keeps only the files whose path holds that text.
import { launch, open } from '../lib/browser.js';
import { isCurrent } from '../lib/dist.js';
import { build, capture, Failure, listFiles, node24, nodeTest, record } from '../lib/index.js';
import { headersWithEval, serve } from '../lib/server.js';

async function prepare(...folders) {
  if (!isCurrent('js')) throw new Failure('the tests run host-js/dist: first `npm run dist -- js`');
  await build('wasi', 'js_fixtures', 'audio_echo');
  return folders
    .flatMap((folder) => listFiles(folder, /\.test\.js$/))
    .filter((file) => file.includes(process.env.MEMSEG_TESTS ?? ''));
}

async function inNode(node) {
  // Node 24 and 25 have JSPI behind a flag, which later ones refuse.
  const hasFlag = /^v2[45]\./.test(await capture(node, ['--version']));
  const flags = ['--expose-gc', ...(hasFlag ? ['--experimental-wasm-jspi'] : [])];
  await nodeTest(await prepare('tests/js', 'tests/node'), { node, flags });
}

async function withoutCodeFromText() {
  const flags = ['--disallow-code-generation-from-strings'];
  await nodeTest(await prepare('tests/js/bind', 'tests/js/policy.test.js'), { flags });
}

/** Each file gets a tab of its own, which also drops the memories that the last one made. */
async function runFile(browser, url, file, place) {
  const { page, problems } = await open(browser, url);
  const results = await page.evaluate((...args) => globalThis.runTests(...args), `/${file}`, place);
  await page.close();
  const failed = results.filter(({ error }) => error);
  const skipped = results.filter(({ skip }) => skip);
  const passed = results.length - failed.length - skipped.length;
  console.log(`${failed.length ? '✖' : '✔'} ${file}: ${passed} of ${results.length}`);
  for (const { name, error } of failed) console.log(`  ✖ ${name}\n${error}\n`);
  for (const { name, skip } of skipped) console.log(`  NOT RUN: ${name}: ${skip}`);
  if (failed.length) for (const problem of problems) console.log(`  console: ${problem}`);
  return { passed, failed: failed.length, skipped: skipped.length };
}

/** `withEval` runs the tests of calls under a policy that lets them be compiled too. */
async function inBrowser(name, place, withEval = false) {
  const files = await prepare(withEval ? 'tests/js/bind' : 'tests/js');
  const total = { passed: 0, failed: 0, skipped: 0 };
  const browser = await launch(name);
  const server = await serve(withEval ? { headers: headersWithEval } : {});
  const url = `${server.url}/tests/js/support/page.html${withEval ? '?eval' : ''}`;
  try {
    for (const file of files) {
      const counts = await runFile(browser, url, file, place);
      for (const key of Object.keys(total)) total[key] += counts[key];
    }
  } finally {
    await Promise.all([browser.close(), server.close()]);
  }
  record(total);
}

async function atFullScale() {
  await prepare();
  const env = { MEMSEG_CYCLES: '10000000' };
  await nodeTest('tests/node/scale.test.js', { env, flags: ['--expose-gc'] });
}

export default [
  { name: 'js-node', run: () => inNode(process.execPath) },
  { name: 'js-chromium', run: () => inBrowser('chromium', 'page') },
  { name: 'js-no-eval', run: withoutCodeFromText },
  { name: 'js-chromium-eval', all: true, run: () => inBrowser('chromium', 'page', true) },
  { name: 'js-scale', all: true, run: atFullScale },
  { name: 'js-node24', all: true, needs: ['node24'], run: () => inNode(node24()) },
  { name: 'js-firefox', all: true, run: () => inBrowser('firefox', 'page') },
  { name: 'js-firefox-eval', all: true, run: () => inBrowser('firefox', 'page', true) },
  { name: 'js-chromium-worker', all: true, run: () => inBrowser('chromium', 'worker') },
];
