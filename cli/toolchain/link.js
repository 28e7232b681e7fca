// From objects to a .wasm, with the flags of wasm/flags.cmake.

import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Failure, shown } from '../failure.js';
import { usesCore, usesCpp, usesLto } from './compile.js';
import { ownObjects } from './core.js';
import { installAdvice } from './find.js';
import { flagsFor, sizesOf } from './flags.js';
import { attempt, failureOf, which } from './run.js';

/** @import { Compiled, Settings } from './compile.js' */
/** @import { Needs } from './core.js' */

/** A program has an entry point, and keeps the names of its functions for the report of a trap. */
const NOT_FOR_PROGRAMS = ['-mexec-model=reactor', '--no-entry', ...flagsFor('strip_link')];

/** @type {(settings: Settings, needs: Needs, hasCpp: boolean) => string[]} */
function wasiFlags(settings, needs, hasCpp) {
  const { debug, threads } = settings;
  return [
    ...(hasCpp ? ['-lc++', '-lc++abi'] : []),
    ...flagsFor('wasi_libraries'),
    ...flagsFor('wasi_link', sizesOf(settings)),
    ...(debug ? [] : flagsFor('strip_link')),
    ...(usesLto(settings) ? flagsFor('lto_link') : []),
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
    // From -O2 up, emcc drops any export that was given only to the linker. Binaryen runs later.
    ...['-O1', '-sSTANDALONE_WASM', '-Wl,--stack-first'],
    ...flagsFor('emscripten_jumps'),
    ...(hasCpp ? flagsFor('emscripten_exceptions') : []),
    '-Wl,--export=malloc,--export=free,--export=__stack_pointer',
    ...(settings.debug ? ['-g'] : []),
  ];
}

/**
 * A response file of linker options, which export each of these symbols if it is defined.
 * @param {string[]} symbols
 */
export const exportList = (symbols) =>
  [...symbols, 'errno', '__errno_location']
    .map((name) => `--export-if-defined=${JSON.stringify(name)}\n`)
    .join('');

/** @type {(settings: Settings, needs: Needs, wasm: string) => Promise<void>} */
async function runBinaryen(settings, needs, wasm) {
  const { debug, threads } = settings;
  const isLowUnused = sizesOf(settings).STACK_SIZE >= Number(flagsFor('low_memory_least_stack')[0]);
  const passes = [
    ...(threads ? flagsFor('threads_passes') : []),
    ...(debug ? [] : flagsFor('optimise')),
    ...(!debug && needs.frees ? flagsFor('frees_passes') : []),
    ...(!debug && isLowUnused ? flagsFor('low_memory_passes') : []),
  ];
  if (passes.length === 0) return;
  const command = which('wasm-opt');
  const gain = threads
    ? "a worker's stack would be checked"
    : 'the module would be smaller and faster';
  if (command) {
    const { isOk, messages } = await attempt(command, [
      ...passes,
      ...(debug ? ['-g'] : []),
      wasm,
      '-o',
      wasm,
    ]);
    if (isOk) return;
    // The compiler may be asked for instructions that are newer than Binaryen.
    return console.error(
      `memseg: ${gain} with a Binaryen that can read it: ${messages.split('\n')[0]}`,
    );
  }
  const advice = installAdvice({
    'apt-get': 'sudo apt-get install binaryen',
    pacman: 'sudo pacman -S binaryen',
    brew: 'brew install binaryen',
  });
  console.error(`memseg: ${gain} with Binaryen: ${advice ?? 'put its wasm-opt on PATH'}`);
}

/**
 * Rewrites the linker's messages to use the user's file names. The names of our own objects, and of
 * the single object from link-time optimisation, would mean nothing to the user.
 * @type {(messages: string, compiled: Compiled[], ours: string[]) => string}
 */
export function withSources(messages, compiled, ours) {
  let text = messages.replace(
    /(?<=error: ).*lto\.\w+(?=: undefined symbol: (\w+))/g,
    (whole, name) =>
      compiled.find(({ object }) => readFileSync(object).includes(name))?.object ?? whole,
  );
  for (const object of ours) text = text.replaceAll(`${object}: `, '');
  for (const { source, object } of compiled) text = text.replaceAll(object, () => shown(source));
  return text;
}

/**
 * Links the user's objects with those of the package's C that they need.
 * @type {(settings: Settings, compiled: Compiled[], needs: Needs, more: string[]) => Promise<void>}
 */
async function runLinker(settings, compiled, needs, more) {
  const { toolchain, flags } = settings;
  const hasCpp = usesCpp(compiled);
  const own = (toolchain.isEmscripten ? emscriptenFlags : wasiFlags)(settings, needs, hasCpp);
  const ours = await ownObjects(settings, needs);
  const { isOk, messages } = await attempt(toolchain.command, [
    ...toolchain.flags,
    ...toolchain.linkFlags,
    ...compiled.map(({ object }) => object),
    ...ours,
    ...flags,
    ...own.filter((flag) => !needs.isProgram || !NOT_FOR_PROGRAMS.includes(flag)),
    ...more,
  ]);
  const named = withSources(messages, compiled, ours);
  if (!isOk) throw failureOf(toolchain.command, named);
  // Show warnings, such as one for a call whose type differs from its function's, which would trap.
  process.stderr.write(named.match(/^.*wasm-ld\S*: warning: .*\n(>>>.*\n)*/gm)?.join('') ?? '');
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
  const { folder, debug } = settings;
  const [list, wasm] = [join(folder, 'exports.txt'), join(folder, 'module.wasm')];
  writeFileSync(list, exportList(symbols));
  await runLinker(settings, compiled, needs, [
    ...flagsFor('module_wraps'),
    ...(debug ? flagsFor('debug_wraps') : []),
    ...[`-Wl,@${list}`, '-o', wasm],
  ]);
  await runBinaryen(settings, needs, wasm);
  return readFileSync(wasm);
}

/**
 * Links a WASI program that starts at `main`, and returns its path.
 * @type {(settings: Settings, compiled: Compiled[], ownSources: string[]) => Promise<string>}
 */
export async function linkProgram(settings, compiled, ownSources) {
  const wasm = join(settings.folder, 'program.wasm');
  const needs = { core: usesCore(compiled), isProgram: true, sources: ownSources };
  await runLinker(settings, compiled, needs, [
    ...(settings.toolchain.isEmscripten ? ['-sPURE_WASI', '--profiling-funcs'] : []),
    ...['-o', wasm],
  ]);
  return wasm;
}
