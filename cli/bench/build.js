// Builds a user's kernels into programs that answer the requests of child-session.js.
import { writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { Failure, shown } from '../failure.js';
import { packageRoot } from '../files.js';
import { compile } from '../toolchain/compile.js';
import { cached, filesIn } from '../toolchain/core.js';
import { link } from '../toolchain/link.js';
import { attempt, failureOf, inParallel, run, which } from '../toolchain/run.js';

/** @import { Settings } from '../toolchain/compile.js' */

const KERNELS = ['kernel_in', 'kernel_out', 'kernel_inout'];

/** @param {string} name */
const own = (name) => join(packageRoot, 'cli/bench', name);

const DECLARATIONS = ['-include', own('c/kernel.h')];

/**
 * Gives the command that runs the module, and the names of the kernels that it has.
 * @param {Settings} settings
 * @param {string[]} sources
 */
export async function buildForWasm(settings, sources) {
  const flags = [...DECLARATIONS, ...settings.flags];
  const bytes = await link(settings, await compile({ ...settings, flags }, sources), KERNELS, {
    core: true,
  });
  const exported = WebAssembly.Module.exports(await WebAssembly.compile(Uint8Array.from(bytes)));
  const kernels = KERNELS.filter((kernel) => exported.some(({ name }) => name === kernel));
  if (!kernels.length) {
    throw new Failure(
      `${sources.map(shown).join(', ')}: there is no kernel_in, kernel_out or kernel_inout to measure; see memseg bench --help`,
    );
  }
  const module = join(settings.folder, 'kernels.wasm');
  writeFileSync(module, bytes);
  return { kernels, command: [process.execPath, own('wasm-child.js'), module] };
}

/**
 * Gives the command that runs the program.
 * @type {(settings: Settings, sources: string[], kernels: string[]) => Promise<string[]>}
 */
export async function buildNatively({ flags, folder }, sources, kernels) {
  const [compiler] = ['cc', 'gcc', 'clang'].flatMap((name) => which(name) ?? []);
  if (!compiler) throw new Failure('there is no cc, gcc or clang on PATH');
  const common = ['-O3', '-pthread', '-isystem', join(packageRoot, 'include')];
  const ours = [...common, '-std=gnu11', '-DNDEBUG'];
  const defined = kernels.map((name) => `-DHAS_${name.toUpperCase()}`);
  const harness = filesIn('cli/bench/c', /\.c$/).map((name) => join(packageRoot, name));
  const compilations = [
    ...sources.map((source) => [...common, ...DECLARATIONS, ...flags, resolve(source)]),
    ...harness.map((source) => [...ours, ...defined, source]),
  ];
  const objects = await inParallel(compilations, async (args, index) => {
    const object = join(folder, `native-${index}.o`);
    await run(compiler, [...args, '-c', '-o', object]);
    return object;
  });
  const library = filesIn('src', /\.c$/).filter(
    (name) => process.platform === 'win32' || !name.startsWith('src/platform/windows/'),
  );
  const program = join(folder, 'kernels');
  const inputs = [...objects, ...(await cached(compiler, ours, library, folder))];
  const { isOk, messages } = await attempt(compiler, [
    ...common,
    ...inputs,
    ...flags,
    '-lm',
    '-o',
    program,
  ]);
  // The last line says only that the linker failed. The linker's own lines say why.
  if (!isOk)
    throw failureOf(compiler, messages.replace(/^.*error: (ld returned|linker command).*$/m, ''));
  return [program];
}
