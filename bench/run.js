// `npm run bench`: see lib/options.js for its usage, and cli/bench/measure.js for its method.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ensure, Failure, main, root } from '../tools/lib/index.js';
import { BENCHMARK_PAGE, buildPages } from '../tools/lib/pages.js';
import { serve } from '../tools/lib/server.js';
import { selectJobs } from './lib/catalog.js';
import { collect } from './lib/collect.js';
import { readOptions, usage } from './lib/options.js';
import { installPeers } from './lib/platforms.js';
import { sweepText } from './lib/sweep-table.js';
import { allTables, asText, caption } from './lib/tables.js';

async function measureAll(options) {
  const { filters, quick, json } = options;
  const jobs = selectJobs(options);
  if (!jobs.length) throw new Failure(`nothing to measure for: ${filters.join(' ')}`);
  if (options.peers) await installPeers();
  const words = [...filters, ...(quick ? ['--quick'] : [])];
  const command = ['npm run bench', ...(words.length ? ['--', ...words] : [])].join(' ');
  const record = await collect(jobs, { quick, command });
  record.filtered = filters.length > 0;
  if (json) writeFileSync(json, `${JSON.stringify(record)}\n`);
  return record;
}

/** The answers to copy or view come last, where a terminal leaves them in sight. */
const asPrinted = (record) =>
  [...allTables(record).map(asText), caption(record), ...sweepText(record)].join('\n\n');

function readRecord(file) {
  try {
    const record = JSON.parse(readFileSync(file, 'utf8'));
    if (record.format === 1 && asPrinted(record)) return record;
  } catch {}
  throw new Failure(`--from: ${file} was not saved by --json`);
}

async function servePage() {
  console.log('Building the modules');
  await buildPages();
  const { url } = await serve({ home: BENCHMARK_PAGE });
  console.log(`Open ${url}${BENCHMARK_PAGE} in a browser. Ctrl-C stops the server.`);
}

await main(async (args) => {
  const options = readOptions(args);
  if (options.help) return console.log(usage);
  await ensure('npm');
  if (options.page) return servePage();
  const record = options.from ? readRecord(options.from) : await measureAll(options);
  // Only now, since it imports npm packages that may have been missing.
  const { writeDocs, writeReport } = await import('./lib/report.js');
  if (options.docs) writeDocs(record);
  const html = options.html ?? join(root, 'out/bench.html');
  writeReport(record, html);
  console.log(`\n${asPrinted(record)}\n\nThe report, with plots: ${html}`);
});
