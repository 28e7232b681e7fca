// The model-based fuzzer of the C library, once with each allocation a block that ASan watches and
// once over the chunks and the pool. It makes a fixed number of seeded runs from an empty corpus.
// With MEMSEG_FUZZ_SECONDS it runs that long in all, and keeps its corpus in build/asan/corpus.
import { mkdirSync } from 'node:fs';
import { build, buildDir, Failure, record, run } from '../lib/index.js';

const ways = { blocks: {}, chunks: { MEMSEG_TEST_CHUNKS: '1' } };

function howLong(seconds) {
  if (seconds === undefined) return ['-seed=1', '-runs=15000'];
  if (!/^[1-9]\d*$/.test(seconds)) throw new Failure('MEMSEG_FUZZ_SECONDS must be a whole number');
  const corpus = buildDir('asan', 'corpus');
  mkdirSync(corpus, { recursive: true });
  return [`-max_total_time=${Math.ceil(seconds / 2)}`, corpus];
}

export default {
  name: 'c-fuzz',
  all: true,
  async run() {
    const args = ['-max_len=1024', '-len_control=0', `-artifact_prefix=${buildDir('asan')}/`];
    args.push(...howLong(process.env.MEMSEG_FUZZ_SECONDS));
    await build('asan', 'memseg_fuzz');
    for (const [name, env] of Object.entries(ways)) {
      const program = buildDir('asan', 'tests/fuzz/memseg_fuzz');
      const { status, stderr } = await run(program, args, { env, quiet: true, check: false });
      const lines = stderr.split('\n').filter((line) => !/^#\d+\s+(NEW|REDUCE|pulse)/.test(line));
      const shown = status === 0 ? lines.filter((line) => /DONE|^Done/.test(line)) : lines;
      console.log(`${name}:\n${shown.join('\n')}`);
      record(status === 0 ? { passed: 1 } : { failed: 1 });
    }
  },
};
