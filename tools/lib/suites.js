// Finding the suites, and running one. As a child process, this runs those that the driver sends it.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ensure, Failure, listFiles, root, Unavailable } from './index.js';
import { tally } from './testing.js';
import { endTranscript, startTranscript } from './transcript.js';

export const inCi = process.env.CI === 'true';

export async function loadSuites() {
  const suites = [];
  for (const file of listFiles('tools/suites', /\.js$/)) {
    suites.push((await import(pathToFileURL(join(root, file)))).default);
  }
  return suites.flat();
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

if (process.send && import.meta.url === pathToFileURL(process.argv[1]).href) {
  process.on('message', async ({ name, ...options }) => {
    const suite = (await loadSuites()).find((it) => it.name === name);
    process.send(await runSuite(suite, options));
  });
  // A suite may have left a server open.
  process.on('disconnect', () => process.exit());
}
