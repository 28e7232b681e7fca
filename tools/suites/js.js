// The tests of the JS library. Those in tests/js/node and tests/js/wasm run in Node alone.
// MEMSEG_TESTS=text keeps only the files whose path holds that text.
import { readdirSync, readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { launch, open } from '../lib/browser.js';
import { requireCurrent } from '../lib/dist.js';
import { runIn } from '../lib/engines.js';
import {
  build,
  capture,
  inTemporaryFolder,
  listFiles,
  node24,
  node26,
  nodeTest,
  record,
  root,
  show,
} from '../lib/index.js';
import { headersWithEval, serve } from '../lib/server.js';
import { launchWebKit } from '../lib/webkit.js';

/** WebKitGTK has SharedArrayBuffer only behind this option, even in an isolated page. */
const WITH_SHARED_MEMORY = { JSC_useSharedArrayBuffer: '1' };

const inFolder = (...paths) => paths.map((path) => `tests/js/${path}`);

const EVERYWHERE = inFolder(
  ...readdirSync(join(root, 'tests/js')).filter((name) => !['node', 'wasm'].includes(name)),
);

/** What depends on the host more than on the engine, for an engine that a browser covers in full. */
const OF_THE_HOST = inFolder(
  'runtime',
  'module',
  'tour.test.js',
  'bind/functions.test.js',
  'bind/callback.test.js',
  'bind/jspi.test.js',
);

async function prepare(...folders) {
  requireCurrent();
  await build('wasi', 'js_fixtures', 'audio_echo');
  return folders
    .flatMap((folder) => listFiles(folder, /\.test\.js$/))
    .filter((file) => file.includes(process.env.MEMSEG_TESTS ?? ''));
}

async function inNode(node, folders = [...EVERYWHERE, 'tests/js/node']) {
  // Node 24 and 25 have JSPI behind a flag, which later ones refuse.
  const hasFlag = /^v2[45]\./.test(await capture(node, ['--version']));
  const flags = ['--expose-gc', ...(hasFlag ? ['--experimental-wasm-jspi'] : [])];
  await nodeTest(await prepare(...folders), { node, flags });
}

async function withoutCodeFromText() {
  const flags = ['--disallow-code-generation-from-strings'];
  await nodeTest(await prepare('tests/js/bind', 'tests/js/policy.test.js'), { flags });
}

/**
 * Runs the files, so many at once, and prints and records their results. `runFile` gives
 * `{ results, problems }`.
 */
async function runEach(files, runFile, atOnce = 1) {
  const total = { passed: 0, failed: 0, skipped: 0 };
  async function runOne(file) {
    const { results, problems = [] } = await runFile(file);
    const failed = results.filter(({ error }) => error);
    const skipped = results.filter(({ skip }) => skip);
    const passed = results.length - failed.length - skipped.length;
    show(`${failed.length ? '✖' : '✔'} ${file}: ${passed} of ${results.length}\n`);
    for (const { name, error } of failed) show(`  ✖ ${name}\n${error}\n\n`);
    for (const { name, skip } of skipped) show(`  NOT RUN: ${name}: ${skip}\n`);
    if (failed.length) for (const problem of problems) show(`  console: ${problem}\n`);
    total.passed += passed;
    total.failed += failed.length;
    total.skipped += skipped.length;
  }
  const queue = files.values();
  async function drain() {
    for (const file of queue) await runOne(file);
  }
  await Promise.all(Array.from({ length: atOnce }, drain));
  record(total);
}

const runTests = (...args) => globalThis.runTests(...args);

/** Puppeteer's browsers, in the form that `launchWebKit` gives. */
async function launchWithTabs(name, problems) {
  const browser = await launch(name);
  return {
    async evaluate(url, ...call) {
      const tab = await open(browser, url);
      const result = await tab.page.evaluate(...call);
      await tab.page.close();
      problems.push(...tab.problems);
      return result;
    },
    close: () => browser.close(),
  };
}

/**
 * Each file gets a tab of its own, which also drops the memories that the last one made. A page's tests
 * of calls run under a policy that lets them be compiled too, and all others under the strict one.
 */
async function inBrowser(name, place) {
  const files = await prepare(...(place === 'worker' ? OF_THE_HOST : EVERYWHERE));
  const problems = [];
  const browser = await (name === 'webkit'
    ? launchWebKit(WITH_SHARED_MEMORY)
    : launchWithTabs(name, problems));
  const [strict, lenient] = await Promise.all([serve(), serve({ headers: headersWithEval })]);
  const urlFor = (file) =>
    place === 'page' && file.startsWith('tests/js/bind/')
      ? `${lenient.url}/tests/js/support/page.html?eval`
      : `${strict.url}/tests/js/support/page.html`;
  try {
    await runEach(files, async (file) => ({
      results: await browser.evaluate(urlFor(file), runTests, `/${file}`, place),
      problems: problems.splice(0),
    }));
  } finally {
    await Promise.all([browser.close(), strict.close(), lenient.close()]);
  }
}

/** Each file gets a process of its own, of 'deno' or 'bun'. */
async function inProcesses(name) {
  const files = await prepare(...OF_THE_HOST);
  async function runFile(file, folder) {
    const report = join(folder, 'report.json');
    const script = ['tests/js/support/process.js', file, report];
    const options = { quiet: true, check: false, timeout: 120_000 };
    const { status, stderr } = await runIn(name, script, options);
    if (status === 0) return { results: JSON.parse(readFileSync(report, 'utf8')) };
    return { results: [{ name: `${name} ended with ${status}`, error: stderr || 'no message' }] };
  }
  const runAlone = (file) => inTemporaryFolder((folder) => runFile(file, folder));
  await runEach(files, runAlone, availableParallelism());
}

async function atFullScale() {
  await prepare();
  const env = { MEMSEG_CYCLES: '10000000' };
  await nodeTest('tests/js/node/scale.test.js', { env, flags: ['--expose-gc'] });
}

export default [
  { name: 'js-node', run: () => inNode(process.execPath) },
  { name: 'js-chromium', run: () => inBrowser('chromium', 'page') },
  { name: 'js-no-eval', run: withoutCodeFromText },
  {
    name: 'js-wasm',
    async run() {
      await build('wasi', 'fixture_threads_work');
      await nodeTest('tests/js/wasm');
    },
  },
  { name: 'js-scale', all: true, run: atFullScale },
  {
    name: 'js-node24',
    all: true,
    needs: ['node24'],
    run: () => inNode(node24(), OF_THE_HOST),
  },
  { name: 'js-node26', all: true, needs: ['node26'], run: () => inNode(node26()) },
  { name: 'js-deno', all: true, needs: ['engines'], run: () => inProcesses('deno') },
  { name: 'js-bun', all: true, needs: ['engines'], run: () => inProcesses('bun') },
  { name: 'js-webkit', all: true, run: () => inBrowser('webkit', 'page') },
  { name: 'js-firefox', all: true, run: () => inBrowser('firefox', 'page') },
  { name: 'js-chromium-worker', all: true, run: () => inBrowser('chromium', 'worker') },
];
