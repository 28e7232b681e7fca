// `npm run bench:generated [-- --quick]`: measures what `memseg build` and `memseg bind` write.
// docs/generated-performance.md has the method.
import { efforts } from '../../cli/bench/measure.js';
import { ensure, Failure, main } from '../../tools/lib/index.js';
import { asMarkdown } from '../lib/tables.js';
import { buildAll } from './build.js';
import { callsTable } from './calls-table.js';
import { commandTable } from './command-table.js';
import { startChromium, startNode } from './engines.js';
import { openingColumn, openingTable } from './opening-table.js';
import { sizeTable } from './size-table.js';
import { stringsTable } from './strings-table.js';

const plans = {
  full: {
    effort: efforts.full,
    openings: 9,
    commands: 3,
    declarations: 600,
    heaps: [1, 512],
    calls: 1e7,
  },
  quick: {
    effort: efforts.quick,
    openings: 1,
    commands: 1,
    declarations: 20,
    heaps: [1],
    calls: 1e4,
  },
};

const print = (table) => console.log(`## ${table.title}\n\n${asMarkdown(table)}\n`);

await main(async (args) => {
  if (args.some((arg) => arg !== '--quick'))
    throw new Failure('Usage: npm run bench:generated [-- --quick]');
  const plan = args.length ? plans.quick : plans.full;
  await ensure('npm', 'wasi', 'binaryen', 'emscripten', 'chromium');
  await buildAll();
  const openings = [];
  for (const start of [startNode, startChromium]) {
    const engine = await start();
    try {
      print(await callsTable(engine, plan.effort));
      openings.push(await openingColumn(engine, plan.openings));
    } finally {
      await engine.end();
    }
  }
  print(await stringsTable(plan));
  print(openingTable(openings));
  print(await sizeTable());
  print(await commandTable(plan.declarations, plan.commands));
});
