// `memseg bench`: whether the data of a user's own function should be copied or viewed.

import { buildPlatforms } from '../bench/build.js';
import { conclude } from '../bench/conclusion.js';
import { bytes } from '../bench/format.js';
import { measureFunction } from '../bench/function.js';
import { clearProgress, showProgress } from '../bench/progress.js';
import { subjectsOf } from '../bench/subject.js';
import { sweepSizes } from '../bench/sweep.js';
import { columnKey, table } from '../bench/table.js';
import { inWords, memoryInWords, whyItEnds } from '../bench/wording.js';
import { inWorkFolder } from '../files.js';
import { parseOptions } from '../options.js';
import { planOf, readNotes } from '../plan/from-files.js';
import { findToolchain } from '../toolchain/find.js';
import { checkSources } from '../toolchain/inputs.js';
import { PROGRAM_STACK } from '../toolchain/native.js';

/** @import { Platform } from '../bench/function.js' */

const HELP = `Usage: memseg bench <source>... --function NAME [options] [-- <compiler flags>]

Times a function by copy and by view on 16 B to 64 MiB, in Wasm and natively, and says at which
sizes a view pays: saves a tenth of the call, and 100 ns. One count must size all its buffers.
Notes say how, and give its other arguments as constants:

  /** @memseg rgba[4 * count], out gray[count], gamma = 2.2 */
  void gray(const uint8_t *rgba, uint8_t *gray, size_t count, float gamma) { ... }

  --function NAME      By default kernel_in, kernel_out and kernel_inout, which take a pointer and a
                       size, and need no notes
  --header FILE        Take the function's declaration from this; may be repeated
  --notes FILE         What C's types cannot say; may be repeated
  --quick              Stop at 1 MiB
  --compiler PROGRAM   The clang or emcc for Wasm; natively it is cc or c++`;

/**
 * Prints one table, and gives its answer.
 * @type {(platform: Platform, name: string, sizes: number[], step: string) => Promise<string>}
 */
async function report(platform, name, sizes, step) {
  const title = `${name} ${platform.where}`;
  const { points, peaks } = await measureFunction(platform, name, sizes, (size, pass) =>
    showProgress(`${step} Measuring ${title}${pass ? ' again, where in doubt' : ''}`, bytes(size)),
  ).finally(clearProgress);
  console.log(`\n${title}\n${table(points)}`);
  const { size, copy, view } = peaks;
  if (size < sizes[sizes.length - 1]) console.log(whyItEnds(points));
  if (copy && view) console.log(memoryInWords({ size, copy, view }));
  return `For ${title}, ${inWords(conclude(points), points)}`;
}

/** @param {string[]} args */
export async function run(args) {
  const parsed = parseOptions('bench', HELP, args, {
    function: { type: 'string' },
    header: { type: 'string', multiple: true },
    notes: { type: 'string', multiple: true },
    quick: { type: 'boolean' },
    compiler: { type: 'string' },
  });
  if (!parsed) return;
  const { values, files: sources, flags } = parsed;
  checkSources('bench', sources);
  const inputs = { sources, headers: values.header ?? [], notes: values.notes ?? [] };
  const notes = readNotes(inputs);
  const sizes = sweepSizes.filter((size) => !values.quick || size <= 2 ** 20);
  const toolchain = await findToolchain(values.compiler);
  await inWorkFolder(async (folder) => {
    const settings = { toolchain, flags, folder, stackSize: PROGRAM_STACK };
    // All building comes first, so that none of it runs beside a measurement.
    const sweeps = [];
    for (const subject of subjectsOf(await planOf(settings, inputs, notes), values.function))
      for (const platform of await buildPlatforms(settings, inputs, subject))
        sweeps.push({ platform, name: subject.name });
    const answers = [];
    for (const [i, { platform, name }] of sweeps.entries())
      answers.push(await report(platform, name, sizes, `[${i + 1}/${sweeps.length}]`));
    console.log(`\n${columnKey()}\n\n${answers.join('\n')}`);
  });
}
