// npm run conform [-- FILE]
//
// Replays conformance vectors (tests/compat/conformance/README.md) through the C API natively and in Wasm,
// and through the JS API. Standard output is one line for each; failures go to standard error.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Failure, main, root, userPath } from './lib/index.js';

const FAILURES_SHOWN = 10;

function readVectors(file) {
  let bytes;
  try {
    bytes = readFileSync(file);
  } catch (error) {
    throw new Failure(`cannot read ${file}: ${error.code}`);
  }
  if (
    !bytes
      .toString('latin1')
      .replace(/^case \d+$/gm, '')
      .trim()
  ) {
    throw new Failure(`${file} holds no operations`);
  }
  return bytes;
}

await main(async (args) => {
  if (args.length > 1) throw new Failure('usage: npm run conform [-- FILE]');
  const file = args.length ? userPath(args[0]) : join(root, 'tests/compat/conformance/vectors.txt');
  const bytes = readVectors(file);
  const { buildReplayers, targets } = await import('../tests/compat/conformance/targets.js');
  await buildReplayers();
  for (const [name, replay] of Object.entries(targets)) {
    const { passed, failed, failures } = await replay(bytes);
    for (const failure of failures.slice(0, FAILURES_SHOWN)) console.error(`  ${name}, ${failure}`);
    console.log(`${name}: ${passed} passed, ${failed} failed`);
    if (failed) process.exitCode = 1;
  }
});
