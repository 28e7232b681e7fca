// npm run dist [-- wasm | js | types]: regenerates host-js/dist.
import { generate, partNames } from './lib/dist.js';
import { Failure, main } from './lib/index.js';

await main(async (names) => {
  if (names.some((name) => !partNames.includes(name))) {
    throw new Failure(`usage: npm run dist [-- ${partNames.join(' | ')}]`);
  }
  for (const part of names.length ? names : partNames) {
    await generate(part);
    console.log(`host-js/dist: ${part} regenerated`);
  }
});
