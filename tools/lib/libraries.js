// How real libraries are given to a compiler, for tests and benchmarks. Each gives `{ files, flags }`, with
// only the flags that its own manual asks for.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { run } from './run.js';
import { sourcesOf } from './sources.js';

/** The C files of one folder whose names match, and that folder for its headers. */
function sourcesIn(folder, pattern = /./, ...flags) {
  const names = readdirSync(folder).filter((name) => name.endsWith('.c') && pattern.test(name));
  return {
    folder,
    files: names.sort().map((name) => join(folder, name)),
    flags: [`-I${folder}`, ...flags],
  };
}

export const md4c = async () => sourcesIn(join(await sourcesOf('md4c'), 'src'));

export const lua = async () => sourcesIn(join(await sourcesOf('lua'), 'src'), /^(?!luac?\.c)/);

export const zlib = async () => sourcesIn(await sourcesOf('zlib'), /^(?!gz)/);

export async function libyaml() {
  const root = await sourcesOf('libyaml');
  const version = ['MAJOR=0', 'MINOR=2', 'PATCH=5', 'STRING="0.2.5"'];
  const defined = version.map((it) => `-DYAML_VERSION_${it}`);
  return sourcesIn(join(root, 'src'), /./, `-I${join(root, 'include')}`, ...defined);
}

/** Without its assembly code. */
export async function zstd() {
  const root = await sourcesOf('libzstd');
  const parts = ['common', 'compress', 'decompress'].map((name) => sourcesIn(join(root, name)));
  return { files: parts.flatMap(({ files }) => files), flags: [`-I${root}`, '-DZSTD_DISABLE_ASM'] };
}

/** Only its portable ChaCha20. */
export async function libsodium() {
  const root = join(await sourcesOf('libsodium'), 'src/libsodium');
  const flags = [`-I${join(root, 'include/sodium')}`, '-DCONFIGURED=1', '-DNATIVE_LITTLE_ENDIAN'];
  return sourcesIn(join(root, 'crypto_stream/chacha20/ref'), /./, ...flags);
}

/**
 * Configured and built by its own CMake.
 * @param {string} build the folder for that
 * @param {string[]} options for CMake, such as a toolchain file
 */
export async function libjpegTurbo(build, options, env) {
  const folder = await sourcesOf('libjpeg-turbo');
  const configure = ['-S', folder, '-B', build, '-G', 'Ninja', '-DENABLE_SHARED=OFF', ...options];
  await run('cmake', configure, { env, quiet: true });
  await run('cmake', ['--build', build, '--target', 'turbojpeg-static'], { env, quiet: true });
  return { folder, files: [join(build, 'libturbojpeg.a')], flags: [`-I${folder}`] };
}

/** Flags by which a checker finds the headers of all these libraries, and takes them for the system's. */
export async function headerFlags() {
  const found = await Promise.all(
    [md4c, lua, zlib, zstd, libyaml, libsodium].map((library) => library()),
  );
  const flags = [...found.flatMap((it) => it.flags), `-I${await sourcesOf('libjpeg-turbo')}`];
  return flags.map((flag) => flag.replace(/^-I/, '-isystem'));
}
