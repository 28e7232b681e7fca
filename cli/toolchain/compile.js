// From sources to a .wasm, with the flags of wasm/flags.cmake.

import { readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { Failure, shown } from '../failure.js';
import { isCpp } from '../files.js';
import { ownObjects, targetFlags } from './core.js';
import { installAdvice } from './find.js';
import { flagsFor } from './flags.js';
import { attempt, failureOf, inParallel, run, which } from './run.js';

/**
 * @typedef {object} Settings
 * @property {import('./find.js').Toolchain} toolchain
 * @property {string[]} flags the user's own
 * @property {string} folder to work in
 * @property {boolean} [debug]
 * @property {boolean} [threads]
 * @property {number} [stackSize]
 * @property {number} [maxMemory]
 */

/** @typedef {{ source: string, object: string }} Compiled */

/**
 * The flags that decide what C means, which are the same for reading it and for compiling it.
 * @type {(settings: Settings, cpp: boolean) => string[]}
 */
export function languageFlags({ toolchain, flags, debug, threads }, cpp) {
  // A build may have files of both languages, and each refuses the other's standard.
  const own = flags.filter((flag) => !flag.startsWith('-std=') || flag.includes('++') === cpp);
  return [
    ...(cpp ? toolchain.cppFlags : []),
    ...targetFlags(toolchain, threads),
    ...(debug ? ['-O0', '-g'] : ['-O3']),
    `-ffile-prefix-map=${process.cwd()}=.`,
    ...own,
  ];
}

/**
 * Compiles each source, and passes on the compiler's warnings.
 * @type {(settings: Settings, sources: string[]) => Promise<Compiled[]>}
 */
export const compile = (settings, sources) =>
  inParallel(sources, async (source, index) => {
    const object = join(settings.folder, `source-${index}.o`);
    const args = [...languageFlags(settings, isCpp(source)), '-c', resolve(source), '-o', object];
    process.stderr.write((await run(settings.toolchain.command, args)).messages);
    return { source, object };
  });

/**
 * Whether any of the objects calls the C library.
 * @param {Compiled[]} compiled
 */
export const usesCore = (compiled) =>
  compiled.some(({ object }) => /(?<!me)mseg_/.test(readFileSync(object, 'latin1')));

/** @type {(settings: Settings, needs: import('./core.js').Needs) => string[]} */
function reactorFlags(settings, needs) {
  const { toolchain, debug, threads, stackSize = 65536, maxMemory = 2 ** 32 } = settings;
  const sizes = { STACK_SIZE: stackSize, MAX_MEMORY: maxMemory };
  if (!toolchain.isEmscripten) {
    return [
      ...flagsFor('wasi_link', sizes),
      ...(debug ? [] : flagsFor('strip_link')),
      ...(threads || needs.frees ? flagsFor('release_wraps') : []),
      ...(threads ? [...flagsFor('threads_link'), ...flagsFor('allocation_wraps')] : []),
    ];
  }
  if (threads)
    throw new Failure('--threads needs clang or wasi-sdk; with Emscripten, use memseg_add_module');
  return [
    ...flagsFor('emscripten_link', sizes),
    ...flagsFor('emscripten_heap_link'),
    // From -O2 up emcc drops the exports that it was not told of itself. Binaryen runs later.
    ...['-O1', '-sSTANDALONE_WASM', '-Wl,--stack-first'],
    ...['-sERROR_ON_UNDEFINED_SYMBOLS=0', '-sWARN_ON_UNDEFINED_SYMBOLS=0'],
    '-Wl,--export=malloc,--export=free,--export=__stack_pointer',
    ...(debug ? ['-g'] : []),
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
async function optimise({ debug, toolchain }, wasm) {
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
  if (debug) return;
  if (command)
    return void (await run(command, [...flagsFor('optimise'), ...enabled, wasm, '-o', wasm]));
  const advice = installAdvice({
    'apt-get': 'sudo apt-get install binaryen',
    pacman: 'sudo pacman -S binaryen',
    brew: 'brew install binaryen',
  });
  console.error(
    `memseg: the module would be smaller and faster with Binaryen: ${advice ?? 'put its wasm-opt on PATH'}`,
  );
}

/**
 * Links a reactor that exports malloc, free, its stack pointer and those symbols, and optimises it.
 * @param {Settings} settings
 * @param {Compiled[]} compiled
 * @param {string[]} symbols
 * @param {import('./core.js').Needs} needs
 * @returns {Promise<Uint8Array>}
 */
export async function link(settings, compiled, symbols, needs) {
  const { toolchain, folder, flags } = settings;
  const [list, wasm] = [join(folder, 'exports.txt'), join(folder, 'module.wasm')];
  const reactor = reactorFlags(settings, needs);
  writeFileSync(list, exportList(symbols));
  const cpp = compiled.some(({ source }) => isCpp(source));
  const cppLibraries = toolchain.isEmscripten
    ? [`-sDEFAULT_TO_CXX=${+cpp}`]
    : cpp
      ? ['-lc++', '-lc++abi']
      : [];
  const { isOk, messages } = await attempt(toolchain.command, [
    ...toolchain.flags,
    ...toolchain.linkFlags,
    ...compiled.map(({ object }) => object),
    ...(await ownObjects(settings, needs)),
    ...flags,
    ...cppLibraries,
    ...reactor,
    ...[`-Wl,@${list}`, '-o', wasm],
  ]);
  if (!isOk) {
    const named = compiled.reduce(
      (text, { source, object }) => text.replaceAll(object, () => shown(source)),
      messages,
    );
    throw failureOf(toolchain.command, named);
  }
  await optimise(settings, wasm);
  return readFileSync(wasm);
}
