// The npm package and the C library as other projects get them, and the record of the public API.
import { needs as apiNeeds } from '../api/record.js';
import { nodeTest, npmBin, run } from '../lib/index.js';

const suite = (name, path, needs = []) => ({
  name: `package-${name}`,
  needs,
  run: () => nodeTest(`tests/package/${path}`),
});

const slow = (...args) => ({ ...suite(...args), all: true });

/** Compiles tests/package/types against declarations made from today's source. */
async function checkTypes() {
  await run(npmBin('tsc'), ['--outDir', 'build/types']);
  await run(npmBin('tsc'), ['--project', 'tests/package/types']);
}

export default [
  suite('npm', 'npm', ['git', 'chromium']),
  suite('api', 'api.test.js', apiNeeds),
  suite('dist', 'dist.test.js'),
  { name: 'package-types', run: checkTypes },
  slow('others', 'others', ['git', 'chromium', 'others', 'wasi', 'binaryen', 'node26']),
  slow('engines', 'engines', ['git', 'engines', 'webkit', 'wasi', 'binaryen']),
  slow('native', 'native.test.js', ['cmake', 'gcc', 'clang', 'pkg-config']),
  slow('wasm', 'wasm.test.js', ['cmake', 'cc', 'wasi', 'binaryen']),
];
