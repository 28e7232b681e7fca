import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { after, test } from 'node:test';
import { publint } from 'publint';
import * as vite from 'vite';
import { launch, open } from '../../../tools/lib/browser.js';
import { capture, npmBin, root } from '../../../tools/lib/index.js';
import { serve, strictHeaders } from '../../../tools/lib/server.js';
import { bare, gitUrl, install, pack } from './install.js';

const tarball = await pack();
const projects = {
  'a tarball': await install('packed', tarball.path),
  'a Git URL': await install('cloned', await gitUrl()),
};
const project = projects['a tarball'];
const installed = join(project, 'node_modules/memseg');
const pages = tarball.files.filter((path) => path.endsWith('.md'));

// A Node that lacks the flag cannot require an ES module at all.
const NO_REQUIRE = '--no-experimental-require-module';
const NODES = {
  'Node as it is': [],
  'a Node that cannot require ES modules': process.allowedNodeEnvironmentFlags.has(NO_REQUIRE)
    ? [NO_REQUIRE]
    : [],
};

const browser = await launch('chromium');
after(() => browser.close());

/** What a page of the consumer shows. Closes the server. */
async function shownBy(server, path) {
  try {
    const { page } = await open(browser, server.url + path);
    await page.waitForSelector('output');
    return await page.$eval('output', (output) => output.textContent);
  } finally {
    await server.close();
  }
}

for (const [source, folder] of Object.entries(projects)) {
  test(`installed from ${source}, it copies and borrows in Node`, async () => {
    assert.equal(await bare(folder, 'node', 'node.js'), '2,4,6\n');
  });

  test(`installed from ${source}, its types satisfy strict TypeScript`, async () => {
    assert.equal(await capture(npmBin('tsc'), ['--project', folder]), '');
  });

  test(`installed from ${source}, it runs in a browser after a Vite build`, async () => {
    const warnings = [];
    const customLogger = { ...vite.createLogger('silent'), warn: (text) => warnings.push(text) };
    await vite.build({ root: folder, configFile: false, logLevel: 'warn', customLogger });
    assert.equal(await shownBy(await serve({ folder: join(folder, 'dist') }), '/'), '2,4,6');
    assert.deepEqual(warnings, []);
  });
}

for (const [node, flags] of Object.entries(NODES)) {
  test(`in ${node}, require and import give one library`, async () => {
    assert.equal(await bare(project, 'node', ...flags, 'both.js'), 'one library\n');
  });
}

test("load() finds its module under Vite's development server", async () => {
  const options = { configFile: false, logLevel: 'error', server: { host: '127.0.0.1', port: 0 } };
  const server = await (await vite.createServer({ root: project, ...options })).listen();
  const url = server.resolvedUrls.local[0];
  assert.equal(await shownBy({ url, close: () => server.close() }, ''), '2,4,6');
});

test('load() finds its module from a plain script tag', async () => {
  assert.equal(await shownBy(await serve({ folder: project }), '/plain.html'), '2,4,6');
});

const shownFor = async (module) =>
  shownBy(await serve({ folder: project }), `/plain.html?module=${module}`);

/** A script that calls the stored shop.js at `specifier`, and shows the answer or the error. */
const scriptOf = (specifier) => `import open from '${specifier}';
  const shown = await open(undefined, { checks: { status() {} } }).then((api) => api.shop_visit(() => 5), String);
  document.body.append(Object.assign(document.createElement('output'), { textContent: shown }));`;

const pageOf = (specifier) =>
  `<!doctype html><body><script type="module">${scriptOf(specifier)}</script>`;

for (const format of [1, 2]) {
  test(`a generated module of format ${format} loads by the guide's import map, under a policy that has its hash`, async () => {
    const guide = readFileSync(join(installed, 'docs/js-guide.md'), 'utf8');
    const [map, json] = guide.match(/<script type="importmap">(.*?)<\/script>/s);
    const stored = join(root, `tests/compat/released/generated-${format}`);
    cpSync(stored, join(project, `kept-${format}`), { recursive: true });
    writeFileSync(join(project, 'mapped.js'), scriptOf(`./kept-${format}/shop.js`));
    writeFileSync(
      join(project, 'mapped.html'),
      `<!doctype html>${map}<body><script type="module" src="mapped.js"></script>`,
    );
    const hash = createHash('sha256').update(json).digest('base64');
    const policy = `${strictHeaders['Content-Security-Policy']} 'sha256-${hash}'`;
    const headers = { 'Content-Security-Policy': policy };
    assert.equal(await shownBy(await serve({ folder: project, headers }), '/mapped.html'), '5');
  });
}

test("a published wrapper loads under Vite's development server, or the error names the setting", async () => {
  const wrapper = join(project, 'node_modules/shop');
  cpSync(join(root, 'tests/compat/released/generated-2'), wrapper, { recursive: true });
  writeFileSync(join(wrapper, 'package.json'), '{ "type": "module", "exports": "./shop.js" }');
  writeFileSync(join(project, 'wrapped.html'), pageOf('shop'));
  const shownWith = async (optimizeDeps) => {
    const options = {
      configFile: false,
      logLevel: 'error',
      server: { host: '127.0.0.1', port: 0 },
    };
    const server = await (
      await vite.createServer({ root: project, optimizeDeps, ...options })
    ).listen();
    return shownBy(
      { url: server.resolvedUrls.local[0], close: () => server.close() },
      'wrapped.html',
    );
  };
  assert.match(await shownWith({ include: ['shop'] }), /^5$|optimizeDeps\.exclude/);
  assert.equal(await shownWith({ exclude: ['shop'] }), '5');
  // Older servers answer with the project's page, as this one does for any path that it does not know.
  assert.match(await shownFor('index.html'), /optimizeDeps\.exclude/);
});

test('load() copes with a server that sends the wrong MIME type', async () => {
  const server = await serve({ folder: project, mimeTypes: { '.wasm': 'text/plain' } });
  assert.equal(await shownBy(server, '/plain.html'), '2,4,6');
});

test('a module that is not found gets a message with its URL and the 404', async () => {
  const shown = await shownFor('missing.wasm');
  assert.match(shown, /^SegmentError: io: .*missing\.wasm/);
  assert.match(shown, /404/);
});

test('a page sent in place of the module gets a message that says it is not Wasm', async () => {
  assert.match(await shownFor('index.html'), /^SegmentError: argument: .*(Wasm|WebAssembly)/);
});

test('a module without the core gets a message that points to attach', async () => {
  writeFileSync(join(project, 'empty.wasm'), Uint8Array.of(0, 0x61, 0x73, 0x6d, 1, 0, 0, 0));
  assert.match(await shownFor('empty.wasm'), /^SegmentError: .*core.*attach/);
});

test('the package has no dependencies and no install scripts', () => {
  const manifest = JSON.parse(readFileSync(join(installed, 'package.json'), 'utf8'));
  const fields = Object.keys(manifest).filter((key) => /dependencies$/i.test(key));
  assert.deepEqual(fields, ['devDependencies']);
  const hooks = /^((pre|post)?install|prepare|prepack|build)$/;
  assert.deepEqual(
    Object.keys(manifest.scripts).filter((name) => hooks.test(name)),
    [],
  );
});

/** The files and folders that a shipped page links to, by their paths in the package. */
function linksOf(page) {
  const text = readFileSync(join(installed, page), 'utf8');
  const prose = text.replace(/^ *```[\s\S]*?^ *```$|`[^`\n]*`/gm, '');
  return [...prose.matchAll(/(?:\]\(|^\[[^\]]+\]: +|\b(?:src|href)=")([^)\s"#]+)/gm)]
    .map(([, link]) => link)
    .filter((link) => !/^\w+:/.test(link))
    .map((link) => posix.join(posix.dirname(page), decodeURI(link)));
}

test('the package holds the JS, the types, both cores and the C, and of the tests only what a page links to', () => {
  const expected = [
    'CMakeLists.txt',
    'LICENSE',
    'README.md',
    'cmake/module.cmake',
    'host-js/dist/memseg.wasm',
    'host-js/dist/memseg-threads.wasm',
    'host-js/dist/browser/index.js',
    'host-js/dist/browser/runtime.js.map',
    'host-js/dist/types/index.d.ts',
    'host-js/src/index.js',
    'include/memseg/memseg.h',
    'src/arena.c',
    'wasm/wasi-toolchain.cmake',
  ];
  assert.deepEqual(
    expected.filter((path) => !tarball.files.includes(path)),
    [],
  );
  const linked = pages.flatMap(linksOf);
  assert.deepEqual(
    tarball.files.filter(
      (path) => /^(tests|tools|bench|build)\//.test(path) && !linked.includes(path),
    ),
    [],
  );
});

test('the installed package writes the amalgamation', async () => {
  const from = join(installed, '../..');
  await bare(from, 'npm', '--prefix', installed, 'run', 'amalgamate', '--', 'two-files');
  assert.match(readFileSync(join(from, 'two-files/memseg.c'), 'utf8'), /^void \*mseg_malloc\(/m);
});

test('no link is dead in the README, or in any page that ships with it', () => {
  assert.ok(linksOf('README.md').some((path) => path.startsWith('docs/')));
  const isShipped = (path) => !path.startsWith('..') && existsSync(join(installed, path));
  const dead = pages.flatMap((page) =>
    linksOf(page)
      .filter((path) => !isShipped(path))
      .map((path) => `${page} links to ${path}, which is not among the files of package.json`),
  );
  assert.deepEqual(dead, []);
});

test('publint has nothing to say', async () => {
  const { messages } = await publint({ pkgDir: installed, pack: false, strict: true });
  assert.deepEqual(messages, []);
});
