// The package's own C that a module links. The core takes seconds to compile, so it is cached.

import { createHash } from 'node:crypto';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
} from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { packageRoot } from '../files.js';
import { flagsFor, sizesOf } from './flags.js';
import { inParallel, run } from './run.js';

/** @import { Settings } from './compile.js' */

/** @type {(folder: string, pattern: RegExp) => string[]} from the package's root, with forward slashes */
export const filesIn = (folder, pattern) =>
  readdirSync(join(packageRoot, folder), { recursive: true })
    .map((name) => `${folder}/${name}`.replaceAll('\\', '/'))
    .filter((name) => pattern.test(name))
    .sort();

/**
 * Compiles sources into a folder of the user's cache, unless they are there, and gives the objects.
 * @type {(command: string, flags: string[], sources: string[]) => Promise<string[]>}
 */
export async function cached(command, flags, sources) {
  const hash = createHash('sha256')
    .update((await run(command, ['--version'])).output)
    .update(`${flags}`);
  const headers = ['include', 'src', 'wasm'].flatMap((folder) => filesIn(folder, /\.h$/));
  for (const name of [...sources, ...headers])
    hash.update(name).update(readFileSync(join(packageRoot, name)));
  const cache = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'memseg', 'objects');
  const folder = join(cache, hash.digest('hex').slice(0, 32));
  if (!existsSync(folder)) {
    mkdirSync(cache, { recursive: true });
    // It gets its name only when it is whole, so another build never finds half of it.
    const draft = mkdtempSync(`${folder}-`);
    try {
      await inParallel(sources, (name, index) =>
        run(command, [...flags, '-c', join(packageRoot, name), '-o', join(draft, `${index}.o`)]),
      );
      renameSync(draft, folder);
    } catch (error) {
      rmSync(draft, { recursive: true, force: true });
      if (!existsSync(folder)) throw error;
    }
  }
  return sources.map((_, index) => join(folder, `${index}.o`));
}

/**
 * The flags of all C in a module, the user's and ours.
 * @type {(toolchain: Settings['toolchain'], threads?: boolean) => string[]}
 */
export const targetFlags = (toolchain, threads) => [
  ...['-isystem', join(packageRoot, 'wasm/libc/include')],
  ...toolchain.flags,
  ...flagsFor('features'),
  ...(threads
    ? [...flagsFor('threads_features'), `-I${join(packageRoot, 'wasm/threads/libc')}`]
    : []),
];

const FREES = 'wasm/heap/frees.c';

/**
 * The parts of the package's C that a module needs.
 * @typedef {object} Needs
 * @property {boolean} [core]
 * @property {boolean} [frees] whether they are observed, as they always are in a debug build
 */

/**
 * What to give the linker, which drops whatever of it nothing calls.
 * @type {(settings: Settings, needs: Needs) => Promise<string[]>}
 */
export async function ownObjects(settings, needs) {
  const { toolchain, threads, debug } = settings;
  const flags = [
    ...targetFlags(toolchain, threads),
    ...['-std=gnu11', '-O3', '-DNDEBUG', '-fvisibility=hidden'],
    `-ffile-prefix-map=${packageRoot}=`,
    ...(threads ? [`-DMSEG__MAX_PAGES=${sizesOf(settings).MAX_MEMORY / 65536}`] : []),
  ];
  const core = () => [
    ...filesIn('src', /^(?!src\/platform\/windows\/).*\.c$/),
    ...filesIn('wasm', threads ? /^wasm\/(threads\/)?\w+\.c$/ : /^wasm\/\w+\.c$/),
  ];
  // The checks define malloc and memcpy, so the compiler must not turn their code into calls of those.
  const checking = [...flags, '-DMSEG__CHECKS', '-fno-builtin'];
  /** @type {(sources: string[], own?: string[]) => Promise<string[]>} */
  const part = (sources, own = flags) => cached(toolchain.command, own, sources);
  const objects = [
    toolchain.isEmscripten ? [] : part(['wasm/wasi/sbrk.c']),
    needs.frees && !debug ? part([FREES]) : [],
    debug ? part([FREES, ...filesIn('wasm/checks', /(?<!core)\.c$/)], checking) : [],
    needs.core ? part(core()) : [],
    needs.core && debug ? part(['wasm/checks/core.c']) : [],
  ];
  return (await Promise.all(objects)).flat();
}
