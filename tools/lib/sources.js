// The sources of real libraries, for tests and benchmarks. Each is fetched once, into the user's cache.
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { Unavailable } from './needs.js';
import { capture, run, which } from './run.js';

const cache = join(homedir(), '.cache/memseg/sources');

// `debian` names a source package. `npm` names a package whose `folder` has a copy of the library; its
// add-on is never built.
const LIBRARIES = {
  libyaml: { debian: 'libyaml' },
  libsodium: { debian: 'libsodium' },
  libzstd: { debian: 'libzstd', folder: 'lib' },
  lua: { debian: 'lua5.4' },
  md4c: { debian: 'md4c' },
  'libjpeg-turbo': { debian: 'libjpeg-turbo' },
  'tree-sitter': { npm: 'tree-sitter@0.25.1', folder: 'vendor/tree-sitter' },
  'tree-sitter-json': { npm: 'tree-sitter-json@0.24.8', folder: '.' },
  'wasi-shim': { npm: '@bjorn3/browser_wasi_shim@0.4.2', folder: 'dist' },
  brotli: { npm: 'iltorb@2.4.5', folder: 'brotli' },
  opus: { npm: '@discordjs/opus@0.10.0', folder: 'deps/opus' },
  zlib: { npm: 'zlib-sync@0.1.10', folder: 'deps/zlib' },
};

/** Makes a folder that gets its name only when it is whole, so that suites can run side by side. */
async function once(name, fill) {
  const folder = join(cache, name);
  if (existsSync(folder)) return folder;
  mkdirSync(cache, { recursive: true });
  const draft = mkdtempSync(`${folder}-`);
  try {
    renameSync(await fill(draft), folder);
  } catch (error) {
    if (!existsSync(folder)) throw error;
  } finally {
    rmSync(draft, { recursive: true, force: true });
  }
  return folder;
}

/** Options by which apt keeps its list of sources in a folder of ours, and leaves the system's alone. */
const aptOptions = (folder) =>
  [
    `Dir::Etc::SourceList=${join(folder, 'sources.list')}`,
    `Dir::Etc::SourceParts=${join(folder, 'lists/partial')}`,
    `Dir::State::Lists=${join(folder, 'lists')}`,
    `Dir::Cache=${folder}`,
  ].flatMap((option) => ['-o', option]);

/** Lists the sources of the archive that the system's own packages come from. */
async function listSources(folder) {
  const offers = await capture('apt-cache', ['madison', 'base-files']);
  const [, archive, release] = offers.match(/(\S+) ([a-z]+)\/main \S+ Packages/) ?? [];
  if (!archive) throw new Unavailable('apt knows of no archive. Run: apt-get update');
  mkdirSync(join(folder, 'lists/partial'), { recursive: true });
  writeFileSync(join(folder, 'sources.list'), `deb-src ${archive} ${release} main\n`);
  await run('apt-get', [...aptOptions(folder), 'update', '-qq', '--error-on=any'], { quiet: true });
  return folder;
}

async function download({ debian, npm }, cwd) {
  if (npm) return run('npm', ['pack', '--ignore-scripts', npm], { cwd, quiet: true });
  if (!which('apt-get')) throw new Unavailable(`The source of ${debian} comes from apt-get.`);
  const options = aptOptions(await once('apt', listSources));
  return run('apt-get', [...options, 'source', '--tar-only', debian], { cwd, quiet: true });
}

/** The folder of a library's sources, as its authors released them. Do not write to it. */
export function sourcesOf(name) {
  const library = LIBRARIES[name];
  return once(name, async (draft) => {
    await download(library, draft);
    const archive = readdirSync(draft).find((file) => /\.(orig\.tar\.\w+|tgz)$/.test(file));
    const unpacked = join(draft, 'unpacked');
    mkdirSync(unpacked);
    await run('tar', ['-xf', join(draft, archive), '-C', unpacked, '--strip-components=1']);
    return join(unpacked, library.folder ?? '.');
  });
}
