// The model-based fuzzer of the C library, once with each allocation a block that ASan watches and
// once over the chunks and the pool. It makes a fixed number of seeded runs or, with
// MEMSEG_FUZZ_SECONDS, runs that long in all and keeps its corpus in build/asan/corpus.
import { createHash } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build, buildDir, Failure, inTemporaryFolder, record, run, show } from '../lib/index.js';

const INPUT_SIZE = 1024;
const ways = { blocks: {}, chunks: { MEMSEG_TEST_CHUNKS: '1' } };

/** libFuzzer grows its inputs slowly, so it starts from full-length sequences of random calls. */
function writeSeeds(folder, way) {
  for (let i = 0; i < 2000; i++) {
    const hash = createHash('shake256', { outputLength: INPUT_SIZE });
    writeFileSync(join(folder, `${i}`), hash.update(`${way} ${i}`).digest());
  }
}

function howLong(seconds) {
  if (seconds === undefined) return ['-seed=1', '-runs=5000'];
  if (!/^[1-9]\d*$/.test(seconds)) throw new Failure('MEMSEG_FUZZ_SECONDS must be a whole number');
  const corpus = buildDir('asan', 'corpus');
  mkdirSync(corpus, { recursive: true });
  return [`-max_total_time=${Math.ceil(seconds / 2)}`, corpus];
}

async function fuzz(way, seeds) {
  const args = [`-max_len=${INPUT_SIZE}`, `-artifact_prefix=${buildDir('asan')}/`];
  args.push(...howLong(process.env.MEMSEG_FUZZ_SECONDS), seeds);
  writeSeeds(seeds, way);
  const program = buildDir('asan', 'tests/c/fuzz/memseg_fuzz');
  const { status, stderr } = await run(program, args, {
    env: ways[way],
    quiet: true,
    check: false,
  });
  const isShown = (line) => (status === 0 ? /^#\d+\s+DONE/.test(line) : !/^#\d+\t/.test(line));
  show(`${way}: ${stderr.split('\n').filter(isShown).join('\n')}\n`);
  record(status === 0 ? { passed: 1 } : { failed: 1 });
}

export default {
  name: 'c-fuzz',
  all: true,
  async run() {
    await build('asan', 'memseg_fuzz');
    for (const way of Object.keys(ways)) await inTemporaryFolder((seeds) => fuzz(way, seeds));
  },
};
