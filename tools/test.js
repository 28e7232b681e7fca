// npm test [-- --all] [-- --list] [-- --verbose] [-- NAME...]
//
// Runs the suites in tools/suites/. Each file's default export is a suite, or a list of them:
//   name         what selects it; NAME also selects every suite named NAME-something
//   all          true if it runs only with --all, or by name
//   needs        names from lib/needs.js, installed before it runs
//   run({ all }) throws if the suite fails
// What a suite's programs print, and what it gives to `show`, appears only if it fails, or with --verbose.
// Two suites run at a time, unless it is verbose, so each writes only to folders of its own.
// A suite file imports npm packages only inside `run`: they may not be installed until then.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { Failure, main, root } from './lib/index.js';
import { inCi, loadSuites } from './lib/suites.js';

/** Most suites keep one core busy, and some use two. */
const LANES = 2;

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

/** Runs suites from the queue, one after another, in a process of its own. */
async function runLane(queue, options, report) {
  let child;
  for (const { name } of queue) {
    child ??= fork(join(root, 'tools/lib/suites.js'));
    child.send({ name, ...options });
    const ended = new AbortController();
    const [result] = await Promise.race(
      ['message', 'exit'].map((event) => once(child, event, ended)),
    ).finally(() => ended.abort());
    if (result?.name !== name) child = undefined;
    report(child ? result : { name, seconds: 0, passed: 0, failed: 1, skipped: 0 });
  }
  child?.disconnect();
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
  const queue = chosen.values();
  function report(result) {
    results.push(result);
    console.log(lineOf(result, width));
  }
  const lanes = Array.from({ length: verbose ? 1 : LANES }, () =>
    runLane(queue, { all, verbose }, report),
  );
  await Promise.all(lanes);
  summarise(results);
});
