// Builds each workload three ways. The peers depend on nothing of memseg's, so they are built once.
import { existsSync, mkdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { buildDir, capture, emcc, emscriptenEnv, root } from '../../tools/lib/index.js';
import * as libraries from '../../tools/lib/libraries.js';

export const folder = buildDir('bench-libraries');

const own = (name) => join(root, 'bench/libraries', name);

/** What each builder tells a library's own CMake. */
const CONFIGURATIONS = {
  memseg: ['--toolchain', join(root, 'wasm/wasi-toolchain.cmake')],
  emcc: ['--toolchain', join(root, 'wasm/emscripten-toolchain.cmake'), '-DCMAKE_C_FLAGS=-msimd128'],
  native: ['-DWITH_SIMD=OFF'],
};

const jpeg = (builder) =>
  libraries.libjpegTurbo(
    join(folder, `jpeg-by-${builder}`),
    CONFIGURATIONS[builder],
    emscriptenEnv(),
  );

const loop = (smallest, sizes) => () => ({
  files: [],
  flags: [`-DSMALLEST=${smallest}`, `-DSIZES=${sizes}`],
});

export const WORKLOADS = {
  markdown: { title: 'Parser: md4c', library: libraries.md4c },
  yaml: { title: 'Parser: libyaml', library: libraries.libyaml },
  deflate: { title: 'Compressor: zlib', library: libraries.zlib },
  zstandard: { title: 'Compressor: Zstandard', library: libraries.zstd },
  jpeg: { title: 'Codec: libjpeg-turbo', library: jpeg },
  lua: { title: 'Interpreter: Lua', library: libraries.lua },
  chacha: { title: "Cipher: libsodium's ChaCha20", library: libraries.libsodium },
};

/** Those whose time is measured with and without observed frees. */
export const FREEING = {
  same: { title: '`malloc` and `free` of 32 bytes', driver: 'frees', library: loop(32, 1) },
  small: { title: 'The same, of 8 to 256 bytes', driver: 'frees', library: loop(8, 249) },
  large: { title: 'The same, of 1 to 16 KB', driver: 'frees', library: loop(1024, 15_361) },
  yaml: WORKLOADS.yaml,
  lua: WORKLOADS.lua,
};

async function inputsOf(name, builder) {
  const { driver = name, library } = WORKLOADS[name] ?? FREEING[name];
  const { files, flags } = await library(builder);
  mkdirSync(folder, { recursive: true });
  return { files: [own(`${driver}.c`), ...files], flags };
}

/** The option by which the last run's modules are timed again. */
export const REUSE = '--reuse';

/** With `isObserved`, the module has a handle, and so observes frees. Gives the path of its files. */
export async function buildWithMemseg(name, isObserved = false) {
  const stem = join(folder, isObserved ? `${name}-observed` : name);
  if (process.argv.includes(REUSE) && existsSync(`${stem}.js`)) return stem;
  const { files, flags } = await inputsOf(name, 'memseg');
  const headers = ['work.h', ...(isObserved ? ['handle.h'] : [])].flatMap((it) => [
    '--header',
    own(it),
  ]);
  const command = [join(root, 'cli/memseg.js'), 'build', ...files, ...headers, '-o', stem];
  await capture(process.execPath, [...command, '--', ...flags]);
  return stem;
}

async function buildPeer(name, builder, output, command, options) {
  const isCurrent =
    existsSync(output) && statSync(output).mtimeMs > statSync(own(`${name}.c`)).mtimeMs;
  if (isCurrent) return;
  const { files, flags } = await inputsOf(name, builder);
  await capture(command, [...files, ...flags, ...options, '-o', output], { env: emscriptenEnv() });
}

/** Gives the path of its files. */
export async function buildWithEmcc(name) {
  const stem = join(folder, `${name}-emcc`);
  const options = '-O3 -msimd128 -sALLOW_MEMORY_GROWTH -sEXPORTED_FUNCTIONS=_run,_malloc,_free';
  await buildPeer(name, 'emcc', `${stem}.mjs`, emcc(), options.split(' '));
  return stem;
}

export async function buildNatively(name) {
  const program = join(folder, `${name}-native`);
  await buildPeer(name, 'native', program, 'cc', ['-O3', own('native.c'), '-lm']);
  return program;
}
