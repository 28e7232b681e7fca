// npm run format [-- PATH...]: rewrites C and JavaScript in the project's format.
import { sourcesUnder } from './lib/files.js';
import { ensure, llvm, main, npmBin, run } from './lib/index.js';

await main(async (paths) => {
  const { c, js } = sourcesUnder(paths);
  await ensure('npm', 'clang-format');
  if (c.length) await run(llvm('clang-format'), ['-i', ...c]);
  const options = ['--write', '--linter-enabled=false', '--no-errors-on-unmatched'];
  if (js.length) await run(npmBin('biome'), ['check', ...options, ...js]);
});
