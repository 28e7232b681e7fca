// Builds host-js/src into the files that the package exports.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ensure } from './needs.js';
import { shortenPrivateNames } from './private-names.js';
import { root } from './run.js';

const source = (name) => join(root, 'host-js/src', name);

/**
 * A bundler drops an unused function from a file, but never a class that has a symbol for a key. So each
 * such class starts a file, in this order. A file takes what matches, and what that imports and no
 * earlier file has.
 */
const CHUNKS = {
  calls: `base/ text/ memory/(arrays|life|store) layout/member-checks module/(?!segments) handles/(life-)?owner
    calls/(?!aliases|handles|ids|layouts|lifetimes|made|records|results) callbacks/(?!lent) generated/(?!runtime-of)`,
  segments: 'memory/(?!callback) module/segments calls/(aliases|records) callbacks/lent',
  handles: 'handles/ calls/(handles|lifetimes|results)',
  layouts: 'layout/ members/ calls/',
  bind: 'bind/ backend/(crossing|kinds)',
  runtime: 'arena/ backend/ debug/ runtime/(?!load|threads|cores) generated/',
  load: 'runtime/',
};

const groups = Object.entries(CHUNKS).map(([name, paths], index, all) => ({
  name,
  test: new RegExp(`src/(${paths.split(/\s+/).join('|')})`.replaceAll('/', '[/\\\\]')),
  priority: all.length - index,
}));

const BYTES_OF = `
function bytesOf(base64) {
  const text = atob(base64);
  return new Uint8Array(text.length).map((_, i) => text.charCodeAt(i));
}`;

/**
 * What takes the place of runtime/cores.js in each format. A service worker may not use import(), and
 * gets the .wasm by a URL that no bundler follows.
 */
const CORES = {
  esm: `${BYTES_OF}
const decode = (module) => bytesOf(module.default);
const beside = (base, name) => () => new URL(name, base);
export const plainCore = () =>
  import('../cores/memseg.js').then(decode, beside(import.meta.url, '../memseg.wasm'));
export const sharedCore = () =>
  import('../cores/memseg-threads.js').then(decode, beside(import.meta.url, '../memseg-threads.wasm'));`,
  cjs: `${BYTES_OF}
export const plainCore = async () => bytesOf(require('../cores/memseg.cjs'));
export const sharedCore = async () => bytesOf(require('../cores/memseg-threads.cjs'));`,
};

const importCores = (format) => ({
  name: 'cores',
  resolveId: (id) => (id.startsWith('../cores/') ? { id, external: true } : null),
  load: (id) => (id === source('runtime/cores.js') ? CORES[format] : null),
});

function writeCores(dist) {
  mkdirSync(join(dist, 'cores'), { recursive: true });
  for (const name of ['memseg', 'memseg-threads']) {
    const text = readFileSync(join(dist, `${name}.wasm`), 'base64');
    writeFileSync(join(dist, 'cores', `${name}.js`), `export default '${text}';\n`);
    writeFileSync(join(dist, 'cores', `${name}.cjs`), `module.exports = '${text}';\n`);
  }
}

async function buildInto(dir, options, output) {
  await ensure('npm');
  const { build } = await import('rolldown');
  rmSync(dir, { recursive: true, force: true });
  return build({
    cwd: root,
    platform: 'neutral',
    preserveEntrySignatures: 'allow-extension',
    experimental: { attachDebugInfo: 'none' },
    ...options,
    plugins: [importCores(output.format ?? 'esm'), ...(options.plugins ?? [])],
    output: {
      dir,
      chunkFileNames: '[name].js',
      sourcemap: true,
      sourcemapExcludeSources: true,
      minify: false,
      minifyInternalExports: false,
      // Unlike a `const`, a `var` needs no bytecode to check that it is initialised.
      topLevelVar: true,
      comments: { jsdoc: false },
      ...output,
    },
  });
}

/** For browsers and their bundlers: a few files, of which a program ships what it uses. */
function forBrowsers(folder) {
  // `c` stays a module's namespace: as an object it would keep every kind in every bundle.
  const keepC = { name: 'c', resolveId: (id) => (id === './c.js' ? { id, external: true } : null) };
  const entries = ['index', 'c', 'generated-1', 'generated-2'];
  const bundled = ['index', 'development', 'generated-2'].map((name) => `bundled/${name}`);
  const input = Object.fromEntries(
    [...entries, ...bundled].map((name) => [name.replace('/', '-'), source(`${name}.js`)]),
  );
  return buildInto(
    folder,
    { input, plugins: [keepC, shortenPrivateNames], optimization: { inlineConst: true } },
    { codeSplitting: { groups } },
  );
}

/** Node spends a millisecond on each file, so it gets one, and each entry point as a view of that. */
const NODE_INPUT = Object.fromEntries(
  ['index', 'generated-1', 'generated-2'].map((name) => [name, source(`node/${name}.js`)]),
);

/** Gives Node its own way of reading text, which costs a page nothing. */
const nodeEngine = {
  name: "Node's engine",
  resolveId: (id, importer) =>
    id.endsWith('/engine.js') && importer !== source('node/engine.js')
      ? source('node/engine.js')
      : null,
};

const ONE_LIBRARY = { groups: [{ name: 'library', test: /src/ }] };

/**
 * V8 treats a module's own functions as variables, and checks them at each use. Inside a function they
 * are constants, so the library is wrapped in one (bench: calls, generated). The wrapper adds no line
 * before the code, which keeps the source map right.
 */
const wrapInFunction = {
  name: 'wrap in a function',
  generateBundle(_, { 'library.js': chunk }) {
    const [, code, list, rest] = chunk.code.match(/^(.*)\nexport \{([^\n]*)\};(.*)$/s);
    const pairs = list.split(',').map((it) => it.trim().split(' as '));
    const locals = pairs.map(([local]) => local).join(', ');
    chunk.code = `const [${locals}] = (() => { ${code}\nreturn [${locals}];\n})();\nexport {${list}};${rest}`;
  },
};

async function forNode(folder, namesInC) {
  await buildInto(
    folder,
    { input: NODE_INPUT, plugins: [nodeEngine, wrapInFunction] },
    { codeSplitting: ONE_LIBRARY },
  );
  const lines = namesInC.map(
    (name) => `const c_${name} = c.${name};\nexport { c_${name} as ${name} };`,
  );
  writeFileSync(join(folder, 'c.js'), `import { c } from './index.js';\n${lines.join('\n')}\n`);
}

/**
 * The same as CommonJS, for Jest and for a Node that cannot require an ES module. Such a Node imports
 * these files too, so that a program has one copy of the library: see `exports` in package.json.
 */
async function forCommonJs(folder, namesInC) {
  // Only debug mode reads the URL, to know the library's own frames. A bundle may have no __filename.
  const url = 'typeof __filename === "string" && "file://" + __filename';
  await buildInto(
    folder,
    { input: NODE_INPUT, plugins: [nodeEngine], transform: { define: { 'import.meta.url': url } } },
    {
      format: 'cjs',
      codeSplitting: ONE_LIBRARY,
      entryFileNames: '[name].cjs',
      chunkFileNames: '[name].cjs',
      strict: true,
      // Jest's sandbox has no import().
      dynamicImportInCjs: false,
      // A map would add a tenth to the package, and the code is not minified.
      sourcemap: false,
    },
  );
  // Node finds the names that can be imported by reading assignments of this form.
  const lines = namesInC.map((name) => `exports.${name} = c.${name};\n`);
  writeFileSync(join(folder, 'c.cjs'), `const { c } = require('./index.cjs');\n${lines.join('')}`);
  for (const name of [...Object.keys(NODE_INPUT), 'c']) {
    writeFileSync(join(folder, `${name}.mjs`), `export * from './${name}.cjs';\n`);
  }
}

export async function bundle(dist) {
  writeCores(dist);
  const { output } = await forBrowsers(join(dist, 'browser'));
  const namesInC = output.find(({ fileName }) => fileName === 'c.js').exports;
  await forNode(join(dist, 'node'), namesInC);
  await forCommonJs(join(dist, 'cjs'), namesInC);
}
