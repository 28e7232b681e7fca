// npm run lint [-- PATH...]: every check of style and every compiler warning, as errors.
import { sourcesUnder } from './lib/files.js';
import { build, ensure, Failure, llvm, main, npmBin, run, Unavailable } from './lib/index.js';
import { checkLayers } from './lib/layers.js';
import { compileWithGcc, isForEmscripten, tidy } from './lib/tidy.js';

function checksFor(paths) {
  const { c, js } = sourcesUnder(paths);
  const checks = {};
  if (js.length) {
    const options = ['--error-on-warnings', '--no-errors-on-unmatched', '--max-diagnostics=100'];
    checks.biome = () => run(npmBin('biome'), ['check', ...options, ...js]);
  }
  const library = js.filter((file) => file.startsWith('host-js/src/'));
  if (library.length) {
    checks.layers = () => checkLayers(library);
    checks.tsc = () => run(npmBin('tsc'), ['--outDir', 'build/types']);
  }
  if (js.some((file) => file.startsWith('cli/'))) {
    checks['tsc for the command'] = () => run(npmBin('tsc'), ['--project', 'cli']);
  }
  if (c.length) {
    checks['clang-format'] = async () => {
      await ensure('clang-format');
      await run(llvm('clang-format'), ['--dry-run', '--Werror', ...c]);
    };
    checks['clang-tidy'] = async () => {
      // Without their libraries, the files that use them would be left out of the builds.
      await ensure('clang-tidy', 'lcms2', 'opencl', 'mimalloc', 'apr', 'zlib', 'lua');
      await tidy(c.filter((file) => !isForEmscripten(file)));
    };
    // Apart, so that the rest is checked on a machine that cannot get Emscripten.
    if (c.some(isForEmscripten)) {
      checks['clang-tidy for Emscripten'] = () => tidy(c.filter(isForEmscripten));
    }
    if (paths.length) checks.gcc = () => compileWithGcc(c);
    else for (const preset of ['native', 'clang', 'wasi']) checks[preset] = () => build(preset);
  }
  return checks;
}

await main(async (paths) => {
  const checks = checksFor(paths);
  await ensure('npm');
  const failed = [];
  const skipped = [];
  for (const [name, check] of Object.entries(checks)) {
    console.log(`=== ${name}`);
    try {
      await check();
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      // The command that failed names every file.
      console.error(error.message.replace(/failed \(\d+\): .*$/, ''));
      (error instanceof Unavailable ? skipped : failed).push(name);
    }
  }
  if (skipped.length) {
    console.error(`!!! COULD NOT RUN: ${skipped.join(', ')}`);
    if (process.env.CI === 'true') process.exitCode = 1;
  }
  if (failed.length) throw new Failure(`Findings from: ${failed.join(', ')}`);
  console.log('No findings');
});
