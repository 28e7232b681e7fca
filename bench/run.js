// `npm run bench`: see lib/options.js for its usage, and lib/measure.js for its method.
import { writeFileSync } from 'node:fs';
import { ensure, Failure, main } from '../tools/lib/index.js';
import { selectJobs } from './lib/catalog.js';
import { collect } from './lib/collect.js';
import { readOptions, usage } from './lib/options.js';
import { installPeers } from './lib/platforms.js';
import { allTables, asText } from './lib/tables.js';

async function measureAll(options) {
  const { filters, quick, kernel, json } = options;
  const jobs = selectJobs(options);
  if (!jobs.length) throw new Failure(`nothing to measure for: ${filters.join(' ')}`);
  if (options.peers) await installPeers();
  const words = [...filters, ...(quick ? ['--quick'] : []), ...(kernel ? ['--kernel FILE'] : [])];
  const command = ['npm run bench', ...(words.length ? ['--', ...words] : [])].join(' ');
  const record = await collect(jobs, { quick, kernel, command });
  if (kernel && !record.results.length) {
    throw new Failure(`${kernel} defines none of kernel_in, kernel_out and kernel_inout`);
  }
  record.filtered = filters.length > 0 || kernel !== undefined;
  if (json) writeFileSync(json, `${JSON.stringify(record)}\n`);
  return record;
}

await main(async (args) => {
  const options = readOptions(args);
  if (options.help) return console.log(usage);
  await ensure('npm');
  const record = await measureAll(options);
  console.log(`\n${record.hardware}. Medians for one operation, ± half the interquartile range.\n`);
  console.log(allTables(record).map(asText).join('\n\n'));
  if (record.absent.length) console.log(`\nAbsent: ${record.absent.join(', ')}. Add --peers.`);
});
