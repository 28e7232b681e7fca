// `memseg test`: one program, built and run natively and in Wasm.

import { join } from 'node:path';
import { Failure } from '../failure.js';
import { inWorkFolder, packageRoot } from '../files.js';
import { parseOptions } from '../options.js';
import { firstDifference } from '../test/difference.js';
import { runProgram } from '../test/program.js';
import { compile } from '../toolchain/compile.js';
import { findToolchain } from '../toolchain/find.js';
import { checkSources } from '../toolchain/inputs.js';
import { linkProgram } from '../toolchain/link.js';
import { buildNatively, PROGRAM_STACK } from '../toolchain/native.js';

/** @import { Run } from '../test/program.js' */

const HELP = `Usage: memseg test <source>... [options] [-- <compiler flags>]

Builds a C or C++ program that has a main, natively and for Wasm, and runs both in this folder.
Exits with 0 if both succeed and print the same, and otherwise with 1 and the first difference.

  --timeout SECONDS    How long each run may take; 60 by default
  --compiler PROGRAM   The clang or emcc for Wasm; natively it is cc or c++`;

const LINE_BUFFERING = 'cli/test/lines.c';

/** How many bytes from the end of each stream are shown for a run that failed. */
const SHOWN_BYTES = 64 * 1024;

const DAY = 24 * 60 * 60;

/** @param {string} given */
function secondsOf(given) {
  if (Number(given) > 0 && Number(given) <= DAY) return Number(given);
  throw new Failure(`--timeout is "${given}", but must be a number of seconds, at most ${DAY}`);
}

/** @type {<T>(where: string, build: () => Promise<T>) => Promise<T>} */
const building = (where, build) =>
  build().catch((error) => {
    if (!(error instanceof Failure)) throw error;
    throw new Failure(`the program does not build ${where}: ${error.message}`);
  });

/** @param {Run} run */
function showEnd({ where, stdout, stderr }) {
  for (const [output, to] of /** @type {const} */ ([
    [stdout, process.stdout],
    [stderr, process.stderr],
  ])) {
    if (output.length === 0) continue;
    console.error(
      `${output.length > SHOWN_BYTES ? 'The end of what' : 'What'} it printed ${where}:`,
    );
    to.write(output.subarray(-SHOWN_BYTES));
    if (output.at(-1) !== 10) to.write('\n');
  }
}

/** Shows what the runs printed, and throws unless they passed. @param {Run[]} runs */
function judge(runs) {
  const failed = runs.filter(({ failure }) => failure);
  const difference = firstDifference(runs);
  if (failed.length === 0 && !difference) {
    process.stdout.write(runs[0].stdout);
    process.stderr.write(runs[0].stderr);
    return console.error('The program passed natively and in Wasm, and printed the same.');
  }
  for (const run of difference ? failed : failed.slice(0, 1)) showEnd(run);
  const endings = runs.map(({ where, failure }) =>
    failure ? `the program failed ${where}: ${failure}` : `the program succeeded ${where}`,
  );
  const lines = [...(failed.length > 0 ? endings : []), ...(difference ? [difference] : [])];
  throw new Failure(lines.join('\nmemseg: '));
}

/** @param {string[]} args */
export async function run(args) {
  const parsed = parseOptions('test', HELP, args, {
    timeout: { type: 'string' },
    compiler: { type: 'string' },
  });
  if (!parsed) return;
  const { values, files, flags } = parsed;
  checkSources('test', files);
  const seconds = secondsOf(values.timeout ?? '60');
  const toolchain = await findToolchain(values.compiler);
  await inWorkFolder(async (folder) => {
    const settings = { toolchain, flags, folder, stackSize: PROGRAM_STACK };
    const native = await building('natively', () =>
      buildNatively(settings, files, [LINE_BUFFERING]),
    );
    const wasm = await building('for Wasm', async () =>
      linkProgram(settings, await compile(settings, files), [LINE_BUFFERING]),
    );
    const node = [process.execPath, '--no-warnings', join(packageRoot, 'cli/test/wasm-child.js')];
    // The programs run one after the other, because they may write the same files. They get the
    // same name, because they may print it.
    judge([
      await runProgram('natively', [native], { seconds, name: wasm }),
      await runProgram('in Wasm', [...node, wasm], { seconds }),
    ]);
  });
}
