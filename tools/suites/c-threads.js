// The C thread tests run with the other native tests. Here are longer races under the sanitizers,
// and the proof that the tests can fail. The long form: MEMSEG_ROUNDS=1000000 npm test -- c-threads-race
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { mutants } from '../../tests/c/threads/mutants.js';
import {
  build,
  Failure,
  inTemporaryFolder,
  listFiles,
  llvm,
  nodeTest,
  record,
  root,
  run,
  show,
} from '../lib/index.js';

const folders = ['include', 'src', 'tests/c/harness', 'tests/c/threads'];
const sources = () => [
  ...listFiles('src', /\.c$/),
  ...listFiles('tests/c/harness', /\/(test|moving_heap|target_native)\.c$/),
  ...listFiles('tests/c/threads', /threads\/(linux\/)?\w+\.c$/),
];
const flags = ['-O1', '-fsanitize=thread', '-D_GNU_SOURCE', '-Iinclude', '-Itests/c/harness'];

/** Compiles some of the sources in `folder`, and links all of them into ./program there. */
async function rebuild(folder, files) {
  const options = { cwd: folder, quiet: true };
  const object = (file) => `${file}.o`;
  await Promise.all(
    files.map((file) => run(llvm('clang'), [...flags, '-c', file, '-o', object(file)], options)),
  );
  await run(llvm('clang'), [...flags, ...sources().map(object), '-o', 'program'], options);
}

/** The tests' exit status. A broken protocol may also hang, which counts as being noticed. */
async function statusOf(folder, tests) {
  const env = { MEMSEG_ROUNDS: '200000', TSAN_OPTIONS: 'halt_on_error=1:symbolize=0' };
  const options = { env, quiet: true, check: false, timeout: 120_000 };
  return (await run(join(folder, 'program'), tests, options)).status;
}

async function isNoticed(folder, { fault, file, from, to, test }) {
  const original = readFileSync(join(root, file), 'utf8');
  if (original.split(from).length !== 2) {
    throw new Failure(`"${fault}": ${file} must hold this exactly once: ${from}`);
  }
  // A header's inline code matters where the test itself uses it.
  const affected = [file.endsWith('.c') ? file : 'tests/c/threads/race.c'];
  writeFileSync(join(folder, file), original.replace(from, to));
  await rebuild(folder, affected);
  const status = await statusOf(folder, [test]);
  show(`${status === 0 ? 'NOT NOTICED' : 'noticed'}: ${fault} (${basename(test)})\n`);
  writeFileSync(join(folder, file), original);
  await rebuild(folder, affected);
  return status !== 0;
}

async function breakTheProtocol(folder) {
  for (const path of folders) cpSync(join(root, path), join(folder, path), { recursive: true });
  await rebuild(folder, sources());
  // Unbroken, this very build must pass, or a failure below would prove nothing.
  for (const test of new Set(mutants.map((mutant) => mutant.test))) {
    await run(join(folder, 'program'), [test], { quiet: true });
  }
  let passed = 0;
  for (const mutant of mutants) passed += await isNoticed(folder, mutant);
  record({ passed, failed: mutants.length - passed });
}

const raceTests = [
  'race/ending_an_arena_races_with_everything',
  'fence/ending_an_arena_races_with_everything_fenced',
];

async function race(preset) {
  const folder = await build(preset, 'memseg_thread_tests');
  const env = { MEMSEG_ROUNDS: process.env.MEMSEG_ROUNDS ?? '100000' };
  for (const test of raceTests) {
    await run(join(folder, 'tests/c/threads/memseg_thread_tests'), [test], { env });
  }
  record({ passed: raceTests.length });
}

export default [
  {
    name: 'c-threads-mutants',
    all: true,
    needs: ['sanitizers'],
    run: () => inTemporaryFolder(breakTheProtocol),
  },
  {
    name: 'c-threads-isolation',
    all: true,
    needs: ['chromium', 'firefox'],
    run: () => nodeTest('tests/c/threads/isolation.test.js'),
  },
  { name: 'c-threads-race-tsan', all: true, run: () => race('tsan') },
  { name: 'c-threads-race-asan', all: true, run: () => race('asan') },
];
