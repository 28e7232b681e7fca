// The comparisons with others: the JDK's answers, and the C compiler's sizes and offsets.
import { randomInt } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  build,
  capture,
  inTemporaryFolder,
  jdk,
  nodeTest,
  record,
  run,
  show,
} from '../lib/index.js';

const CASES = 1000;

async function replayVectors() {
  await run(process.execPath, ['tools/conform.js']);
  await nodeTest('tests/compat/conformance');
}

/** To repeat a failure, give the seed that this prints to Oracle.java. */
async function replayNewSeed() {
  const args = [
    'tests/compat/conformance/Oracle.java',
    String(randomInt(2, 2 ** 31)),
    String(CASES),
  ];
  show(`java ${args.join(' ')}\n`);
  const vectors = await capture(jdk('java'), args);
  await inTemporaryFolder(async (folder) => {
    const file = join(folder, 'vectors.txt');
    writeFileSync(file, vectors);
    await run(process.execPath, ['tools/conform.js', file]);
  });
  record({ passed: 1 });
}

async function compareStructs() {
  await build('native', 'generated_structs');
  await build('wasi', 'generated_structs', 'packed_structs');
  await nodeTest('tests/compat/structs');
}

export default [
  { name: 'compat-jdk', run: replayVectors },
  { name: 'compat-new-seed', all: true, needs: ['jdk'], run: replayNewSeed },
  { name: 'compat-structs', needs: ['gcc', 'clang'], run: compareStructs },
];
