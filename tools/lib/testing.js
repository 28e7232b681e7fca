// The test runners that suites call. Each adds to the tally that `npm test` prints.
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import { buildDir, presetEnv } from './cmake.js';
import { listFiles } from './files.js';
import { Failure, run } from './run.js';

export const tally = { passed: 0, failed: 0, skipped: 0 };

/** Counts the results of a runner, and throws if any test failed. */
export function record({ passed = 0, failed = 0, skipped = 0 }) {
  tally.passed += passed;
  tally.failed += failed;
  tally.skipped += skipped;
  if (failed) throw new Failure(`${failed} failed`);
  if (!passed && !skipped) throw new Failure('no test ran');
}

/** Calls `body` with a new empty folder outside the checkout, and removes it afterwards. */
export async function inTemporaryFolder(body) {
  const folder = mkdtempSync(join(tmpdir(), 'memseg-'));
  try {
    return await body(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/**
 * Runs files, and every *.test.js under folders, with Node's test runner.
 * Options: `node` (another Node's path), `flags` (for Node), and those of `run`.
 */
export function nodeTest(paths, { node = process.execPath, flags = [], ...options } = {}) {
  const files = [paths].flat().flatMap((path) => {
    const found = listFiles(path, /\.[cm]?js$/.test(path) ? /./ : /\.test\.js$/);
    if (!found.length) throw new Failure(`no tests at ${path}`);
    return found;
  });
  return inTemporaryFolder(async (folder) => {
    const report = join(folder, 'report.tap');
    const reporters = [
      ...['--test-reporter=spec', '--test-reporter-destination=stdout'],
      ...['--test-reporter=tap', `--test-reporter-destination=${report}`],
    ];
    const args = [...flags, '--test', ...reporters, ...files];
    const { status } = await run(node, args, { ...options, check: false });
    const tap = readFileSync(report, 'utf8');
    const count = (word) => Number(tap.match(new RegExp(`^# ${word} (\\d+)$`, 'm'))?.[1] ?? 0);
    const failed = count('fail') + count('cancelled') || Number(status !== 0);
    record({ passed: count('pass'), failed, skipped: count('skipped') });
  });
}

/**
 * Runs ctest in a preset that is already built. `args` picks tests, such as ['-L', 'core'], and
 * `launcher` is a command that starts ctest.
 */
export function ctest(preset, args = [], { launcher = [], ...options } = {}) {
  return inTemporaryFolder(async (folder) => {
    const report = join(folder, 'report.xml');
    const all = ['--test-dir', buildDir(preset), '--output-on-failure', '--output-junit', report];
    all.push('--parallel', String(availableParallelism()), ...args);
    const env = { ...presetEnv(preset), ...options.env };
    const [command, ...rest] = [...launcher, 'ctest', ...all];
    const { status } = await run(command, rest, { ...options, env, check: false });
    const xml = readFileSync(report, 'utf8');
    const count = (state) => xml.split(new RegExp(`<testcase [^>]*status="${state}"`)).length - 1;
    const failed = count('fail') || Number(status !== 0);
    record({ passed: count('run'), failed, skipped: count('notrun') + count('disabled') });
  });
}
