// Builds host-js/src into the few files that the package exports. Node takes about as long to load
// each small file as to parse all the code.
import { rmSync } from 'node:fs';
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

/** `folder` is two below host-js, as load.js is, so that both find the cores by the same path. */
export async function bundle(folder) {
  await ensure('npm');
  const { build } = await import('rolldown');
  rmSync(folder, { recursive: true, force: true });
  await build({
    cwd: root,
    input: ['index.js', 'node.js', 'c.js'].map(source),
    platform: 'neutral',
    preserveEntrySignatures: 'allow-extension',
    plugins: [
      {
        // `c` stays a module's namespace: as an object it would keep every kind in every bundle.
        name: 'entries',
        resolveId: (id, importer) =>
          importer && /^\.\/(c|index)\.js$/.test(id) ? { id, external: true } : null,
      },
    ],
    experimental: { attachDebugInfo: 'none' },
    output: {
      dir: folder,
      chunkFileNames: '[name].js',
      minify: false,
      sourcemap: true,
      sourcemapExcludeSources: true,
      minifyInternalExports: false,
      comments: { jsdoc: false },
      codeSplitting: {
        groups: groups.map((group, i) => ({ ...group, priority: groups.length - i })),
      },
    },
  });
}
