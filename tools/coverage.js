// npm run coverage [-- c | js]: the branch coverage of each library by its tests.
import { readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { cBranches } from './lib/c-coverage.js';
import { ensure, Failure, inTemporaryFolder, main, npmBin, root, run } from './lib/index.js';

const LEAST_PERCENT = 95;

/** Some of the library runs only in generated modules. */
const JS_SUITES = ['js-node', 'cli-generate', 'cli-idioms', 'cli-lifetimes', 'cli-notes'];

function jsBranches() {
  return inTemporaryFolder(async (folder) => {
    const options = ['--all', '--src=host-js/src', '--include=host-js/src/**', '--reporter=json'];
    options.push(`--reports-dir=${folder}`, `--temp-directory=${join(folder, 'raw')}`);
    // Through the built file's source map, c8 loses most of the counts.
    const env = { NODE_OPTIONS: `--import=${new URL('lib/unbuilt.js', import.meta.url)}` };
    const tests = [process.execPath, 'tools/test.js', ...JS_SUITES];
    const result = await run(npmBin('c8'), [...options, ...tests], {
      env,
      quiet: true,
      check: false,
    });
    if (result.status !== 0) {
      console.error(result.stdout.replace(/^✔.*\n/gm, '') + result.stderr);
      process.exitCode = 1;
    }
    const files = JSON.parse(readFileSync(join(folder, 'coverage-final.json'), 'utf8'));
    // V8 reports no branches inside a function that never ran, so that counts as one missed.
    return Object.values(files).flatMap(({ path, b, branchMap, f, fnMap }) => {
      const outcome = ({ line }, count) => ({
        file: relative(root, path),
        line,
        covered: count > 0,
      });
      const neverRan = Object.keys(f).filter((id) => f[id] === 0);
      return [
        ...Object.keys(b).flatMap((id) => b[id].map((count) => outcome(branchMap[id], count))),
        ...neverRan.map((id) => outcome(fnMap[id], 0)),
      ];
    });
  });
}

const countCovered = (branches) => branches.filter(({ covered }) => covered).length;

function printFiles(branches) {
  for (const file of [...new Set(branches.map((branch) => branch.file))].sort()) {
    const own = branches.filter((branch) => branch.file === file);
    const missed = new Set(own.filter(({ covered }) => !covered).map(({ line }) => line));
    const lines = missed.size ? `  missed at ${[...missed].sort((a, b) => a - b).join(' ')}` : '';
    console.log(`${file.padEnd(44)}${`${countCovered(own)}/${own.length}`.padStart(8)}${lines}`);
  }
}

const libraries = { c: cBranches, js: jsBranches };

await main(async (names) => {
  if (names.some((name) => !Object.hasOwn(libraries, name))) {
    throw new Failure('usage: npm run coverage [-- c | js]');
  }
  await ensure('npm');
  const verdicts = [];
  for (const name of names.length ? names : Object.keys(libraries)) {
    console.log(`\n=== ${name}`);
    const branches = await libraries[name]();
    const covered = countCovered(branches);
    const percent = Math.floor((1000 * covered) / branches.length) / 10;
    const enough = percent >= LEAST_PERCENT;
    printFiles(branches);
    const verdict = enough ? 'ok' : `FAILED: under ${LEAST_PERCENT}%`;
    verdicts.push(`${name}: ${covered} of ${branches.length} branches, ${percent}%, ${verdict}`);
    if (!enough) process.exitCode = 1;
  }
  console.log(`\n${verdicts.join('\n')}`);
});
