// The package's own C that a module links. The core takes seconds to compile, so it is cached.

import { createHash } from 'node:crypto';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
} from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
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

/** The C library's sources. Those for Windows are empty on any other system. */
export const librarySources = (isWindows = false) =>
  filesIn('src', isWindows ? /\.c$/ : /^(?!src\/platform\/windows\/).*\.c$/);

/** @type {Map<string, Promise<Buffer>>} */
const versions = new Map();

/** @param {string} command */
function versionOf(command) {
  const version = versions.get(command) ?? run(command, ['--version']).then(({ output }) => output);
  versions.set(command, version);
  return version;
}

/**
 * Copies a folder into the cache. It is renamed only when it is complete, so another build never
 * sees half of it.
 * @type {(objects: string, kept: string) => void}
 */
function keep(objects, kept) {
  let draft;
  try {
    mkdirSync(dirname(kept), { recursive: true });
    draft = mkdtempSync(`${kept}-`);
    cpSync(objects, draft, { recursive: true });
    renameSync(draft, kept);
  } catch {
    // The cache is not writable, or another build got there first. This build has its objects
    // either way.
    if (draft) rmSync(draft, { recursive: true, force: true });
  }
}

/**
 * Returns the objects for some sources, from the user's cache or by compiling them in a work
 * folder.
 * @type {(command: string, flags: string[], sources: string[], work: string) => Promise<string[]>}
 */
export async function cached(command, flags, sources, work) {
  const hash = createHash('sha256')
    .update(await versionOf(command))
    .update(`${flags}`);
  const headers = ['include', 'src', 'wasm', 'cli/bench/c'].flatMap((folder) =>
    filesIn(folder, /\.h$/),
  );
  for (const name of [...sources, ...headers])
    hash.update(name).update(readFileSync(join(packageRoot, name)));
  const cache = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'memseg', 'objects');
  const kept = join(cache, hash.digest('hex').slice(0, 32));
  const objectsIn = (/** @type {string} */ folder) => sources.map((_, i) => join(folder, `${i}.o`));
  if (existsSync(kept)) return objectsIn(kept);
  const folder = mkdtempSync(join(work, 'objects-'));
  const objects = objectsIn(folder);
  await inParallel(sources, (name, i) =>
    run(command, [...flags, '-c', join(packageRoot, name), '-o', objects[i]]),
  );
  keep(folder, kept);
  return objects;
}

/**
 * The flags for all C in a module, both the user's and ours. Tuning flags apply only to the user's.
 * @type {(toolchain: Settings['toolchain'], threads?: boolean, isTuned?: boolean) => string[]}
 */
export const targetFlags = (toolchain, threads, isTuned) => [
  // These headers must be found before the C library's own.
  ...(toolchain.isEmscripten ? [] : ['-isystem', join(packageRoot, 'wasm/libc/additions')]),
  ...toolchain.flags,
  ...flagsFor('features'),
  ...(toolchain.isEmscripten
    ? flagsFor('emscripten_jumps')
    : [...flagsFor('wasi_compile'), '-idirafter', join(packageRoot, 'wasm/libc/include')]),
  ...(isTuned && !toolchain.isEmscripten ? flagsFor('wasi_tuning') : []),
  ...(threads
    ? [...flagsFor('threads_features'), `-I${join(packageRoot, 'wasm/threads/libc')}`]
    : []),
];

/** The sources that every module links. */
const FOR_WASI = ['wasm/wasi/sbrk.c', ...filesIn('wasm/libc', /\.c$/)];
const FOR_EMSCRIPTEN = ['wasm/libc/module.c', ...filesIn('wasm/emscripten', /\.c$/)];

const FREES = 'wasm/heap/frees.c';

/**
 * The parts of the package's C that a module needs.
 * @typedef {object} Needs
 * @property {boolean} [core]
 * @property {boolean} [isProgram] whether it has a `main`, and so has files and no JavaScript to call
 * @property {string[]} [sources] any others, by their paths from the package's root
 * @property {boolean} [frees] whether they are observed, as they always are in a debug build
 */

/**
 * memseg's own objects for the linker, which drops whatever is not called.
 * @type {(settings: Settings, needs: Needs) => Promise<string[]>}
 */
export async function ownObjects(settings, needs) {
  const { toolchain, threads, debug } = settings;
  const flags = [
    ...targetFlags(toolchain, threads),
    ...['-std=gnu11', '-O3', '-DNDEBUG', '-fvisibility=hidden'],
    `-ffile-prefix-map=${packageRoot}=`,
  ];
  const boundary = needs.isProgram
    ? ['wasm/wasi/files.c']
    : filesIn('wasm', threads ? /^wasm\/(threads\/(?!limits))?\w+\.c$/ : /^wasm\/\w+\.c$/);
  // The checks define malloc and memcpy, so the compiler must not turn their code into calls of those.
  const checking = [...flags, '-DMSEG__CHECKS', '-fno-builtin'];
  /** @type {(sources: string[], own?: string[]) => Promise<string[]>} */
  const part = (sources, own = flags) => cached(toolchain.command, own, sources, settings.folder);
  const objects = [
    part(toolchain.isEmscripten ? FOR_EMSCRIPTEN : FOR_WASI),
    needs.frees && !debug ? part([FREES]) : [],
    debug ? part([FREES, ...filesIn('wasm/checks', /(?<!core)\.c$/)], checking) : [],
    needs.core ? part(librarySources()) : [],
    needs.core ? part(boundary) : [],
    threads
      ? part(
          ['wasm/threads/limits.c'],
          [...flags, `-DMSEG__MAX_PAGES=${sizesOf(settings).MAX_MEMORY / 65536}`],
        )
      : [],
    needs.sources ? part(needs.sources) : [],
    needs.core && debug ? part(['wasm/checks/core.c']) : [],
  ];
  return (await Promise.all(objects)).flat();
}
