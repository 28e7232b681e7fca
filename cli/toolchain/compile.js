// From sources to objects, with the flags of wasm/flags.cmake.

import { readFileSync } from 'node:fs';
import { dirname, join, resolve, sep } from 'node:path';
import { isCpp } from '../files.js';
import { targetFlags } from './core.js';
import { flagsFor } from './flags.js';
import { inParallel, run } from './run.js';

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

/** @typedef {{ source: string, object: string }} Compiled an archive is its own source */

/**
 * The user's flags for one language. A build may mix C and C++, and each rejects the other's -std.
 * @type {(flags: string[], cpp: boolean) => string[]}
 */
export const flagsOfLanguage = (flags, cpp) =>
  flags.filter((flag) => !flag.startsWith('-std=') || flag.includes('++') === cpp);

/** Makes `__FILE__` relative to the working folder. The option ends the old path at its first "=". */
export const relativePaths = () =>
  process.cwd().includes('=') ? [] : [`-ffile-prefix-map=${process.cwd()}${sep}=`];

/**
 * The flags that decide what C means, which are the same for reading it and for compiling it.
 * @type {(settings: Settings, cpp: boolean) => string[]}
 */
export function languageFlags({ toolchain, flags, debug, threads }, cpp) {
  return [
    ...(cpp ? toolchain.cppFlags : []),
    ...(cpp && toolchain.isEmscripten ? flagsFor('emscripten_exceptions') : []),
    ...targetFlags(toolchain, threads, !debug),
    ...(debug ? flagsFor('debug') : ['-O3']),
    // Keep local paths out of the module.
    '-ffile-compilation-dir=.',
    ...relativePaths(),
    ...flagsOfLanguage(flags, cpp),
  ];
}

/**
 * Not with emcc, where link-time optimisation would recompile its whole C library.
 * @param {Settings} settings
 */
export const usesLto = ({ toolchain, debug }) => !debug && !toolchain.isEmscripten;

/**
 * Compiles each source, and passes on the compiler's warnings.
 * @type {(settings: Settings, sources: string[]) => Promise<Compiled[]>}
 */
export const compile = (settings, sources) =>
  inParallel(sources, async (source, index) => {
    const object = join(settings.folder, `source-${index}.o`);
    // The glue, which is in the work folder, may declare a function with a different type than the
    // user's C does.
    const isWhole = usesLto(settings) && dirname(source) !== settings.folder;
    const args = [
      ...(isWhole ? flagsFor('lto') : []),
      ...languageFlags(settings, isCpp(source)),
      '-c',
      resolve(source),
      '-o',
      object,
    ];
    const { command } = settings.toolchain;
    const compiled = { source, object };
    process.stderr.write((await run(command, args)).messages);
    // Only the object shows whether the source makes checked accesses.
    if (!settings.debug && anyNames([compiled], /mseg__epoch/))
      await run(command, [...flagsFor('loops'), ...args]);
    return compiled;
  });

/** @type {(compiled: Compiled[], pattern: RegExp) => boolean} */
const anyNames = (compiled, pattern) =>
  compiled.some(({ object }) => pattern.test(readFileSync(object, 'latin1')));

/**
 * Whether any of the objects calls the C library.
 * @param {Compiled[]} compiled
 */
export const usesCore = (compiled) => anyNames(compiled, /(?<!me)mseg_/);

/**
 * Whether any input is C++. For an archive, only the symbols can tell.
 * @param {Compiled[]} compiled
 */
export const usesCpp = (compiled) =>
  compiled.some(({ source }) => isCpp(source)) ||
  anyNames(
    compiled.filter(({ source, object }) => source === object),
    /_Z(N?K?St|n[wa]m|d[la]Pv|TV)|__cxa_(?!atexit)/,
  );
