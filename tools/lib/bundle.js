// Builds host-js/src into the files that the package exports. Both folders are two below host-js, as
// load.js is, so that all three find the cores by the same path.
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ensure } from './needs.js';
import { root } from './run.js';

const source = (name) => join(root, 'host-js/src', name);

/**
 * A bundler drops a whole file more surely than a class in one, so what many programs do without
 * has its own. A group takes the files that match, and those that they import and no earlier one has.
 */
const groups = [
  { name: 'memory', test: /src[/\\](base|text|memory)[/\\]/ },
  { name: 'runtime', test: /src[/\\](layout|bind[/\\](?!compile)|runtime[/\\](?!load|threads))/ },
  { name: 'load', test: /src[/\\]runtime[/\\]/ },
  { name: 'compiler', test: /src[/\\]bind[/\\]compile[/\\]/ },
];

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
    { input: ['index.js', 'c.js'].map(source), plugins: [keepC] },
    { codeSplitting: { groups: groups.map((it, i) => ({ ...it, priority: groups.length - i })) } },
  );
}

/** For Node, which spends a millisecond on each file: one, and `memseg/c` as a view of it. */
async function forNode(folder, namesInC) {
  await buildInto(folder, { input: { index: source('node.js') } });
  const lines = namesInC.map(
    (name) => `const c_${name} = c.${name};\nexport { c_${name} as ${name} };`,
  );
  writeFileSync(join(folder, 'c.js'), `import { c } from './index.js';\n${lines.join('\n')}\n`);
}

export async function bundle(dist) {
  const { output } = await forBrowsers(join(dist, 'browser'));
  await forNode(join(dist, 'node'), output.find(({ fileName }) => fileName === 'c.js').exports);
}
