// npm run lint [-- PATH...]: every check of style and every compiler warning, as errors.
import { sourcesUnder } from './lib/files.js';
import { build, ensure, Failure, llvm, main, npmBin, run } from './lib/index.js';
import { compileWithGcc, tidy } from './lib/tidy.js';

function checksFor(paths) {
  const { c, js } = sourcesUnder(paths);
  const checks = {};
  if (js.length) {
    const options = ['--error-on-warnings', '--no-errors-on-unmatched', '--max-diagnostics=100'];
    checks.biome = () => run(npmBin('biome'), ['check', ...options, ...js]);
  }
  if (js.some((file) => file.startsWith('host-js/src/'))) {
    checks.tsc = () => run(npmBin('tsc'), ['--outDir', 'build/types']);
  }
  if (c.length) {
    checks['clang-format'] = async () => {
      await ensure('clang-format');
      await run(llvm('clang-format'), ['--dry-run', '--Werror', ...c]);
    };
    checks['clang-tidy'] = async () => {
      // Without their libraries, the files that use them would be left out of the builds.
      await ensure('clang-tidy', 'lcms2', 'opencl', 'mimalloc', 'apr');
      await tidy(c);
    };
    if (paths.length) checks.gcc = () => compileWithGcc(c);
    else for (const preset of ['gcc', 'clang', 'wasi']) checks[preset] = () => build(preset);
  }
  return checks;
}

await main(async (paths) => {
  const checks = checksFor(paths);
  await ensure('npm');
  const failed = [];
  for (const [name, check] of Object.entries(checks)) {
    console.log(`=== ${name}`);
    try {
      await check();
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      console.error(error.message.replace(/(failed \(\w+\): \S+) .*$/, '$1'));
      failed.push(name);
    }
  }
  if (failed.length) throw new Failure(`Findings from: ${failed.join(', ')}`);
  console.log('No findings');
});
