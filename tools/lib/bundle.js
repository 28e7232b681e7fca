// Builds host-js/src into the files that the package exports.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ensure } from './needs.js';
import { root } from './run.js';

const source = (name) => join(root, 'host-js/src', name);

/**
 * A bundler drops a whole file more surely than a class in one, so what many programs do without
 * has its own. A group takes the files that match, and those that they import and no earlier one has.
 */
const groups = [
  {
    name: 'base',
    test: /src[/\\](base[/\\]|text[/\\]|memory[/\\](access|arrays|callback|heap)\.js)/,
  },
  { name: 'memory', test: /src[/\\]memory[/\\]/ },
  {
    name: 'light',
    test: /src[/\\](generated[/\\]light|module[/\\]strings|bind[/\\]buffers|runtime[/\\]wasi)/,
  },
  {
    name: 'runtime',
    test: /src[/\\](layout|bind[/\\](?!compile)|generated[/\\]|runtime[/\\](?!load|threads|cores))/,
  },
  { name: 'load', test: /src[/\\]runtime[/\\]/ },
  { name: 'compiler', test: /src[/\\]bind[/\\]compile[/\\]/ },
];

/**
 * What takes the place of runtime/cores.js. A service worker may not use import(), and gets the
 * .wasm by a URL that no bundler follows.
 */
const CORES = `
function bytesOf({ default: base64 }) {
  const text = atob(base64);
  return new Uint8Array(text.length).map((_, i) => text.charCodeAt(i));
}
const beside = (base, name) => () => new URL(name, base);
export const plainCore = () =>
  import('../cores/memseg.js').then(bytesOf, beside(import.meta.url, '../memseg.wasm'));
export const sharedCore = () =>
  import('../cores/memseg-threads.js').then(bytesOf, beside(import.meta.url, '../memseg-threads.wasm'));`;

const importCores = {
  name: 'cores',
  resolveId: (id) => (id.startsWith('../cores/') ? { id, external: true } : null),
  load: (id) => (id === source('runtime/cores.js') ? CORES : null),
};

function writeCores(dist) {
  mkdirSync(join(dist, 'cores'), { recursive: true });
  for (const name of ['memseg', 'memseg-threads']) {
    const text = readFileSync(join(dist, `${name}.wasm`), 'base64');
    writeFileSync(join(dist, 'cores', `${name}.js`), `export default '${text}';\n`);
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
    plugins: [importCores, ...(options.plugins ?? [])],
    output: {
      dir,
      chunkFileNames: '[name].js',
      sourcemap: true,
      sourcemapExcludeSources: true,
      minify: false,
      minifyInternalExports: false,
      comments: { jsdoc: false },
      ...output,
    },
  });
}

/** For browsers and their bundlers: a few files, of which a program ships what it uses. */
function forBrowsers(folder) {
  // `c` stays a module's namespace: as an object it would keep every kind in every bundle.
  const keepC = { name: 'c', resolveId: (id) => (id === './c.js' ? { id, external: true } : null) };
  return buildInto(
    folder,
    { input: ['index.js', 'c.js', 'generated-1.js'].map(source), plugins: [keepC] },
    { codeSplitting: { groups: groups.map((it, i) => ({ ...it, priority: groups.length - i })) } },
  );
}

/** For Node, which spends a millisecond on each file: one, and each entry point as a view of it. */
async function forNode(folder, namesInC) {
  const input = { index: source('node.js'), 'generated-1': source('generated-1.js') };
  await buildInto(
    folder,
    { input },
    { codeSplitting: { groups: [{ name: 'library', test: /src/ }] } },
  );
  const lines = namesInC.map(
    (name) => `const c_${name} = c.${name};\nexport { c_${name} as ${name} };`,
  );
  writeFileSync(join(folder, 'c.js'), `import { c } from './index.js';\n${lines.join('\n')}\n`);
}

export async function bundle(dist) {
  writeCores(dist);
  const { output } = await forBrowsers(join(dist, 'browser'));
  await forNode(join(dist, 'node'), output.find(({ fileName }) => fileName === 'c.js').exports);
}
