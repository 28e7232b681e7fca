// npm test [-- --all] [-- --list] [-- --verbose] [-- NAME...]
//
// Runs the suites in tools/suites/. Each file's default export is a suite, or a list of them:
//   name         what selects it; NAME also selects every suite named NAME-something
//   all          true if it runs only with --all, or by name
//   needs        names from lib/needs.js, installed before it runs
//   run({ all }) throws if the suite fails
// What a suite's programs print, and what it gives to `show`, appears only if it fails, or with --verbose.
// A suite file imports npm packages only inside `run`: they may not be installed until then.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ensure, Failure, listFiles, main, root, Unavailable } from './lib/index.js';
import { tally } from './lib/testing.js';
import { endTranscript, startTranscript } from './lib/transcript.js';

const inCi = process.env.CI === 'true';

async function loadSuites() {
  const suites = [];
  for (const file of listFiles('tools/suites', /\.js$/)) {
    suites.push((await import(pathToFileURL(join(root, file)))).default);
  }
  return suites.flat();
}

function select(suites, names, all) {
  if (!names.length) return suites.filter((suite) => all || !suite.all);
  const chosen = names.flatMap((name) => {
    const exact = suites.filter((suite) => suite.name === name);
    const found = exact.length ? exact : suites.filter((s) => s.name.startsWith(`${name}-`));
    if (found.length) return found;
    throw new Failure(`no suite "${name}"; there are: ${suites.map((s) => s.name).join(', ')}`);
  });
  return [...new Set(chosen)];
}

/** Runs one suite. One that used no test runner counts as a single test. */
async function runSuite(suite, { all, verbose }) {
  Object.assign(tally, { passed: 0, failed: 0, skipped: 0 });
  if (verbose) console.log(`\n=== ${suite.name}`);
  else startTranscript();
  const start = performance.now();
  let problem;
  try {
    await ensure('npm', suite.needs ?? []);
    await suite.run({ all });
    if (!tally.passed && !tally.skipped) tally.passed = 1;
  } catch (error) {
    problem = error instanceof Failure ? error.message : error;
    if (error instanceof Unavailable) tally.skipped++;
    else tally.failed ||= 1;
  }
  const transcript = endTranscript();
  if (transcript && (tally.failed || tally.skipped)) {
    console.error(`\n=== ${suite.name}\n${transcript}`);
  }
  if (problem !== undefined) console.error(problem);
  if (tally.skipped) console.error(`!!! ${suite.name}: ${tally.skipped} COULD NOT RUN`);
  if (inCi) tally.failed += tally.skipped;
  return { name: suite.name, seconds: (performance.now() - start) / 1000, ...tally };
}

function lineOf({ name, seconds, passed, failed, skipped }, width) {
  const verdict = failed ? 'FAILED' : skipped ? 'NOT RUN' : 'ok';
  const time = `${seconds.toFixed(1)} s`.padStart(8);
  const count = `${passed} of ${passed + failed + (inCi ? 0 : skipped)}`;
  return `${name.padEnd(width)} ${time}  ${verdict.padEnd(7)} ${count}`;
}

function summarise(results) {
  const total = (key) => results.reduce((sum, result) => sum + result[key], 0);
  const having = (key) => results.flatMap((result) => (result[key] ? result.name : [])).join(' ');
  if (total('skipped'))
    console.log(`\n!!! ${total('skipped')} COULD NOT RUN: ${having('skipped')}`);
  if (total('failed')) console.log(`\nFAILED: ${having('failed')}`);
  console.log(`\n${total('passed')} passed, ${total('failed')} failed`);
  if (total('failed')) process.exitCode = 1;
}

await main(async (args) => {
  const all = args.includes('--all');
  const suites = await loadSuites();
  if (args.includes('--list')) {
    for (const suite of suites) console.log(suite.name + (suite.all ? ' (--all)' : ''));
    return;
  }
  const verbose = args.includes('--verbose');
  const names = args.filter((arg) => arg !== '--all' && arg !== '--verbose');
  const chosen = select(suites, names, all);
  const width = Math.max(...chosen.map(({ name }) => name.length));
  const results = [];
  for (const suite of chosen) {
    results.push(await runSuite(suite, { all, verbose }));
    console.log(lineOf(results.at(-1), width));
  }
  summarise(results);
});
