// npm run api [-- --break]: records additions to the public API; with --break, losses too. It then
// rewrites the index of the C headers.
import { writeFileSync } from 'node:fs';
import { cReference, page } from './api/c-reference.js';
import { compare, needs, parts } from './api/record.js';
import { ensure, Failure, main } from './lib/index.js';

await main(async (args) => {
  if (args.some((arg) => arg !== '--break')) throw new Failure('usage: npm run api [-- --break]');
  await ensure(needs);
  const changes = [];
  for (const name of Object.keys(parts)) {
    const change = await compare(name);
    for (const line of change.gone) console.log(`${name}: - ${line}`);
    for (const line of change.added) console.log(`${name}: + ${line}`);
    changes.push(change);
  }
  if (!args.length && changes.some(({ gone }) => gone.length)) {
    throw new Failure('Nothing was recorded, as the lines marked - would go. To let them: --break');
  }
  for (const { save } of changes) save();
  writeFileSync(page, cReference());
});
