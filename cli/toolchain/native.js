// Building a program for this machine, with its own compiler.

import { join, resolve } from 'node:path';
import { Failure } from '../failure.js';
import { isCpp, packageRoot } from '../files.js';
import { flagsOfLanguage, relativePaths, usesCore } from './compile.js';
import { cached, librarySources } from './core.js';
import { installAdvice } from './find.js';
import { withSources } from './link.js';
import { attempt, inParallel, run, which } from './run.js';

/**
 * The usual stack size of a native program. The Wasm build gets the same, so that the same C fits.
 */
export const PROGRAM_STACK = 8 * 2 ** 20;

const COMMON = ['-O3', '-pthread', '-isystem', join(packageRoot, 'include')];

/** A linker's last line says only that it failed. Its other lines say why. */
const LINKER_FAILED = /^.*error: (ld returned|linker command).*$/m;
const NO_MAIN = /undefined (reference to|symbol:) \W?main\b|^ *"_main", referenced/m;

/** @param {boolean} cpp */
function findCompiler(cpp) {
  const names = cpp ? ['c++', 'g++', 'clang++'] : ['cc', 'gcc', 'clang'];
  const [compiler] = names.flatMap((name) => which(name) ?? []);
  if (compiler) return compiler;
  const advice = installAdvice({
    'apt-get': 'sudo apt-get install build-essential',
    pacman: 'sudo pacman -S gcc',
    brew: 'xcode-select --install',
  });
  const missing = `there is no ${names[0]}, ${names[1]} or ${names[2]} on PATH`;
  throw new Failure(advice ? `${missing}. Run: ${advice}` : missing);
}

/**
 * Returns the path of the program. memseg's library is linked if anything calls it.
 * @param {{ flags: string[], folder: string }} settings
 * @param {string[]} sources the user's, which get the user's flags
 * @param {string[]} ownSources the package's, by their paths from its root
 */
export async function buildNatively({ flags, folder }, sources, ownSources) {
  const linker = findCompiler(sources.some(isCpp));
  const compiled = await inParallel(sources, async (source, index) => {
    const [cpp, object] = [isCpp(source), join(folder, `native-${index}.o`)];
    const language = [...COMMON, ...relativePaths(), ...flagsOfLanguage(flags, cpp)];
    const args = [...language, '-c', resolve(source), '-o', object];
    process.stderr.write((await run(findCompiler(cpp), args)).messages);
    return { source, object };
  });
  /** @param {string[]} names */
  const part = (names) =>
    cached(findCompiler(false), [...COMMON, '-std=gnu11', '-DNDEBUG'], names, folder);
  const ours = await part(ownSources);
  if (usesCore([...compiled, ...ours.map((object) => ({ source: object, object }))]))
    ours.push(...(await part(librarySources(process.platform === 'win32'))));

  const program = join(folder, 'program');
  const inputs = [...compiled.map(({ object }) => object), ...ours];
  const args = [...COMMON, ...inputs, ...flags, '-lm', '-o', program];
  const { isOk, messages } = await attempt(linker, args);
  if (isOk) return program;
  if (NO_MAIN.test(messages)) throw new Failure('none of the sources defines main');
  throw new Failure(withSources(messages, compiled, ours).replace(LINKER_FAILED, '').trim());
}
