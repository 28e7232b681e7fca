// From objects to a .wasm, with the flags of wasm/flags.cmake.

import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Failure, shown } from '../failure.js';
import { isCpp } from '../files.js';
import { ownObjects } from './core.js';
import { installAdvice } from './find.js';
import { flagsFor, sizesOf } from './flags.js';
import { attempt, failureOf, run, which } from './run.js';

/** @import { Compiled, Settings } from './compile.js' */
/** @import { Needs } from './core.js' */

/** @type {(settings: Settings, needs: Needs, hasCpp: boolean) => string[]} */
function wasiFlags(settings, needs, hasCpp) {
  const { debug, threads } = settings;
  return [
    ...(hasCpp ? ['-lc++', '-lc++abi'] : []),
    ...flagsFor('wasi_link', sizesOf(settings)),
    ...(debug ? [] : flagsFor('strip_link')),
    ...(threads ? flagsFor('threads_link') : []),
    ...(threads || debug ? flagsFor('allocation_wraps') : []),
    ...(threads || debug || needs.frees ? flagsFor('release_wraps') : []),
  ];
}

/** @type {typeof wasiFlags} */
function emscriptenFlags(settings, _needs, hasCpp) {
  if (settings.threads)
    throw new Failure('--threads needs clang or wasi-sdk; with Emscripten, use memseg_add_module');
  return [
    `-sDEFAULT_TO_CXX=${+hasCpp}`,
    ...flagsFor('emscripten_link', sizesOf(settings)),
    ...flagsFor('emscripten_heap_link'),
    // From -O2 up emcc drops the exports that it was not told of itself. Binaryen runs later.
    ...['-O1', '-sSTANDALONE_WASM', '-Wl,--stack-first'],
    ...['-sERROR_ON_UNDEFINED_SYMBOLS=0', '-sWARN_ON_UNDEFINED_SYMBOLS=0'],
    '-Wl,--export=malloc,--export=free,--export=__stack_pointer',
    ...(settings.debug ? ['-g'] : []),
  ];
}

/**
 * The linker's options that export those of some symbols that are defined, as a response file.
 * @param {string[]} symbols
 */
export const exportList = (symbols) =>
  [...symbols, 'errno', '__errno_location']
    .map((name) => `--export-if-defined=${JSON.stringify(name)}\n`)
    .join('');

/** @type {(settings: Settings, wasm: string) => Promise<void>} */
async function runBinaryen({ debug, threads, toolchain }, wasm) {
  const passes = [
    ...(threads ? flagsFor('threads_passes') : []),
    ...(debug ? [] : flagsFor('optimise')),
  ];
  if (passes.length === 0) return;
  const command = which('wasm-opt');
  // emcc drops the list of features that Binaryen reads.
  const features = [
    'simd',
    'bulk-memory',
    'mutable-globals',
    'sign-ext',
    'nontrapping-float-to-int',
    'reference-types',
    'multivalue',
  ];
  const enabled = toolchain.isEmscripten ? features.map((name) => `--enable-${name}`) : [];
  if (command)
    return void (await run(command, [
      ...passes,
      ...(debug ? ['-g'] : []),
      ...enabled,
      wasm,
      '-o',
      wasm,
    ]));
  const advice = installAdvice({
    'apt-get': 'sudo apt-get install binaryen',
    pacman: 'sudo pacman -S binaryen',
    brew: 'brew install binaryen',
  });
  const gain = threads
    ? "a worker's stack would be checked"
    : 'the module would be smaller and faster';
  console.error(`memseg: ${gain} with Binaryen: ${advice ?? 'put its wasm-opt on PATH'}`);
}

/**
 * Links a reactor that exports malloc, free, its stack pointer and those symbols, and optimises it.
 * @param {Settings} settings
 * @param {Compiled[]} compiled
 * @param {string[]} symbols
 * @param {Needs} needs
 * @returns {Promise<Uint8Array>}
 */
export async function link(settings, compiled, symbols, needs) {
  const { toolchain, folder, flags, debug } = settings;
  const [list, wasm] = [join(folder, 'exports.txt'), join(folder, 'module.wasm')];
  const hasCpp = compiled.some(({ source }) => isCpp(source));
  const own = (toolchain.isEmscripten ? emscriptenFlags : wasiFlags)(settings, needs, hasCpp);
  writeFileSync(list, exportList(symbols));
  const { isOk, messages } = await attempt(toolchain.command, [
    ...toolchain.flags,
    ...toolchain.linkFlags,
    ...compiled.map(({ object }) => object),
    ...(await ownObjects(settings, needs)),
    ...flags,
    ...own,
    ...(debug ? flagsFor('debug_wraps') : []),
    ...[`-Wl,@${list}`, '-o', wasm],
  ]);
  if (!isOk) {
    const named = compiled.reduce(
      (text, { source, object }) => text.replaceAll(object, () => shown(source)),
      messages,
    );
    throw failureOf(toolchain.command, named);
  }
  await runBinaryen(settings, wasm);
  return readFileSync(wasm);
}
