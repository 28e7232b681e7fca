// `npm run bench:generated [-- --quick | --docs]`: measures what `memseg build` and `memseg bind` write.
// With --docs it also puts its tables in the manual.
import { efforts } from '../../cli/bench/measure.js';
import { ensure, Failure, main } from '../../tools/lib/index.js';
import { publish } from '../lib/docs.js';
import { asMarkdown } from '../lib/tables.js';
import { buildAll } from './build.js';
import { callsSummary, callsTable } from './calls-table.js';
import { commandTable } from './command-table.js';
import { startChromium, startNode } from './engines.js';
import { idiomsTable } from './idioms-table.js';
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

function print(table) {
  console.log(`## ${table.title}\n\n${asMarkdown(table)}\n`);
  return table;
}

await main(async ([option, ...rest]) => {
  if (rest.length || ![undefined, '--quick', '--docs'].includes(option))
    throw new Failure('Usage: npm run bench:generated [-- --quick | --docs]');
  const isQuick = option === '--quick';
  const plan = isQuick ? plans.quick : plans.full;
  await ensure('npm', 'wasi', 'binaryen', 'emscripten', 'chromium');
  await buildAll();
  const [calls, openings] = [[], []];
  for (const start of [startNode, startChromium]) {
    const engine = await start();
    try {
      calls.push(print(await callsTable(engine, plan.effort)));
      openings.push(await openingColumn(engine, plan.openings));
    } finally {
      await engine.end();
    }
  }
  const tables = {
    generated: callsSummary(calls),
    idioms: print(await idiomsTable(isQuick)),
    strings: print(await stringsTable(plan)),
    opening: print(openingTable(openings)),
    sizes: print(await sizeTable()),
    command: print(await commandTable(plan.declarations, plan.commands)),
  };
  if (option === '--docs') publish(tables);
});
