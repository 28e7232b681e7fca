// `memseg bench`: whether the data of a user's own function should be copied or viewed.

import { buildForWasm, buildNatively } from '../bench/build.js';
import { conclude } from '../bench/conclusion.js';
import { bytes } from '../bench/format.js';
import { measureKernel } from '../bench/kernel.js';
import { clearProgress, showProgress } from '../bench/progress.js';
import { sweepSizes } from '../bench/sweep.js';
import { columnKey, table } from '../bench/table.js';
import { inWords, memoryInWords } from '../bench/wording.js';
import { Failure, shown } from '../failure.js';
import { checkFile, inWorkFolder } from '../files.js';
import { parseOptions } from '../options.js';
import { findToolchain } from '../toolchain/find.js';

/** @import { Platform } from '../bench/kernel.js' */

const HELP = `Usage: memseg bench FILE.c... [--quick] [-- COMPILER FLAGS]

Times your function by copy and by view on 16 B to 64 MiB, in Wasm and natively, and says
from which size a view pays: saves a tenth of the call, and 100 ns. The files define one or
more of:

  uint32_t kernel_in(const uint8_t *data, size_t size);  reads, and returns a digest
  void kernel_out(uint8_t *data, size_t size);           writes every byte, and reads none
  void kernel_inout(uint8_t *data, size_t size);         changes the bytes in place

  --quick   Stop at 1 MiB`;

/** @type {(settings: import('../toolchain/compile.js').Settings, files: string[]) => Promise<{ kernels: string[], platforms: Platform[] }>} */
async function build(settings, files) {
  // The compiler's warnings come next, so this line has to end.
  console.error('Building for Wasm');
  const { kernels, command } = await buildForWasm(settings, files);
  const platforms = [{ where: 'in Wasm', command, warmUp: 150 }];
  console.error('Building natively');
  try {
    const native = await buildNatively(settings, files, kernels);
    platforms.push({ where: 'natively', command: native, warmUp: 0 });
  } catch (error) {
    // C that compiles for Wasm alone, as with its SIMD, is still worth measuring.
    if (!(error instanceof Failure)) throw error;
    console.error(`Measuring in Wasm only, with no native build: ${error.message}`);
  }
  return { kernels, platforms };
}

/**
 * Prints one kernel's table, and gives its answer.
 * @type {(platform: Platform, kernel: string, sizes: number[], step: string) => Promise<string>}
 */
async function report(platform, kernel, sizes, step) {
  const title = `${kernel} ${platform.where}`;
  const { points, peaks } = await measureKernel(platform, kernel, sizes, (size, pass) =>
    showProgress(`${step} Measuring ${title}${pass ? ' again, where in doubt' : ''}`, bytes(size)),
  ).finally(clearProgress);
  console.log(`\n${title}\n${table(points)}`);
  if (points.length < sizes.length) console.log('Larger sizes would take too long to measure.');
  const { size, copy, view } = peaks;
  if (copy && view) console.log(memoryInWords({ size, copy, view }));
  return `For ${title}, ${inWords(conclude(points), points)}`;
}

/** @param {string[]} args */
export async function run(args) {
  const parsed = parseOptions('bench', HELP, args, { quick: { type: 'boolean' } });
  if (!parsed) return;
  const { values, files, flags } = parsed;
  if (!files.length) throw new Failure('name the C file to measure; see memseg bench --help');
  for (const file of files) {
    checkFile(file);
    if (!file.endsWith('.c')) throw new Failure(`${shown(file)}: it is not a .c file`);
  }
  const sizes = sweepSizes.filter((size) => !values.quick || size <= 2 ** 20);
  const toolchain = await findToolchain();
  await inWorkFolder(async (folder) => {
    // All building comes first, so that none of it runs beside a measurement. Wasm's stack is made
    // as large as a thread's often is, so that a kernel that runs natively does not overflow it.
    const settings = { toolchain, flags, folder, stackSize: 2 ** 20 };
    const { kernels, platforms } = await build(settings, files);
    /** @type {string[]} */
    const answers = [];
    for (const platform of platforms) {
      for (const kernel of kernels) {
        const step = `[${answers.length + 1}/${platforms.length * kernels.length}]`;
        answers.push(await report(platform, kernel, sizes, step));
      }
    }
    console.log(`\n${columnKey()}\n\n${answers.join('\n')}`);
  });
}
