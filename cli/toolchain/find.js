// Finding a compiler for Wasm. Nothing is ever installed.

import { existsSync } from 'node:fs';
import { basename, join } from 'node:path';
import { Failure } from '../failure.js';
import { packageRoot } from '../files.js';
import { attempt, which } from './run.js';

/**
 * @typedef {object} Toolchain
 * @property {string} command clang or emcc
 * @property {string[]} flags for every run of it
 * @property {string[]} cppFlags for C++, before those
 * @property {string[]} linkFlags
 * @property {boolean} isEmscripten
 */

/** Version 19 is the one that is tested. wasm/find-clang.cmake looks in the same order. */
const CLANGS = [19, 20, 21, 22, 18, 17, 16, 15, 14].map((n) => `clang-${n}`).concat('clang');

const COMMON = [
  '-Qunused-arguments',
  '-fno-color-diagnostics',
  '-isystem',
  join(packageRoot, 'include'),
];

/** @type {(command: string, flags?: string[], more?: Partial<Toolchain>) => Toolchain} */
const toolchain = (command, flags = [], more = {}) => ({
  command,
  flags: [...flags, ...COMMON],
  cppFlags: ['-fno-exceptions'],
  linkFlags: [],
  isEmscripten: false,
  ...more,
});

/** @param {string} command */
const isEmcc = (command) => basename(command).startsWith('emcc');

/** @param {string} command */
const emscripten = (command) => toolchain(command, [], { cppFlags: [], isEmscripten: true });

/** @param {string} folder */
function wasiSdk(folder) {
  const command = which(join(folder, 'bin', 'clang'));
  const sysroot = join(folder, 'share', 'wasi-sysroot');
  if (!command || !existsSync(sysroot)) {
    throw new Failure(
      `WASI_SDK_PATH is "${folder}", which holds no bin/clang and share/wasi-sysroot. Correct it, or unset it.`,
    );
  }
  const isNewName = existsSync(join(sysroot, 'lib', 'wasm32-wasip1'));
  return toolchain(command, [
    `--target=${isNewName ? 'wasm32-wasip1' : 'wasm32-wasi'}`,
    `--sysroot=${sysroot}`,
  ]);
}

/**
 * A clang that uses the system's wasi-libc, if that and a linker are there. Debian 12 files that under its older name.
 * @param {string} command
 */
async function systemClang(command) {
  const libc = ['wasm32-wasip1', 'wasm32-wasi'].find((name) =>
    existsSync(`/usr/include/${name}/stdlib.h`),
  );
  if (!libc) return undefined;
  // Clang 22 warns of the older name, and earlier ones may find their own runtime under no other.
  for (const target of ['wasm32-wasip1', 'wasm32-wasi']) {
    const { output } = await attempt(command, [`--target=${target}`, '--print-libgcc-file-name']);
    if (!existsSync(`${output}`.trim())) continue;
    const linker = await attempt(command, [`--target=${target}`, '--print-prog-name=wasm-ld']);
    if (!which(`${linker.output}`.trim())) return undefined;
    // Left alone, clang would also search this machine's own /usr/include.
    return toolchain(
      command,
      [`--target=${target}`, '-nostdlibinc', '-isystem', `/usr/include/${libc}`],
      {
        cppFlags: ['-fno-exceptions', '-isystem', `/usr/include/${libc}/c++/v1`],
        linkFlags: [`-B/usr/lib/${libc}`, `-L/usr/lib/${libc}`],
      },
    );
  }
}

/**
 * The command that installs some packages with this system's package manager, if it is one of those.
 * @param {Record<string, string>} commands by the manager's program
 */
export function installAdvice(commands) {
  const places = ['/usr/bin', '/opt/homebrew/bin', '/usr/local/bin'];
  const has = (/** @type {string} */ name) => places.some((place) => existsSync(join(place, name)));
  return Object.entries(commands).find(([manager]) => has(manager))?.[1];
}

function missingCompiler() {
  const command = installAdvice({
    'apt-get': 'sudo apt-get install clang-19 lld-19 libclang-rt-19-dev-wasm32 wasi-libc binaryen',
    pacman: 'sudo pacman -S clang lld emscripten binaryen',
    brew: 'brew install emscripten binaryen',
  });
  const sdk = 'unpack a release of wasi-sdk, and set WASI_SDK_PATH to its folder';
  return new Failure(
    `no compiler for Wasm was found. ${command ? `Run:\n  ${command}\nOr` : 'To get one,'} ${sdk}.`,
  );
}

/**
 * The compiler that the user names; or else wasi-sdk, the system's clang, or emcc.
 * @param {string} [named]
 * @returns {Promise<Toolchain>}
 */
export async function findToolchain(named) {
  if (named !== undefined) {
    const command = which(named);
    if (!command) throw new Failure(`the compiler "${named}" was not found`);
    if (isEmcc(command)) return emscripten(command);
    const root = join(command, '..', '..');
    if (existsSync(join(root, 'share', 'wasi-sysroot'))) return wasiSdk(root);
    const found = await systemClang(command);
    if (!found) throw missingCompiler();
    return found;
  }
  if (process.env.WASI_SDK_PATH) return wasiSdk(process.env.WASI_SDK_PATH);
  for (const command of CLANGS.flatMap((name) => which(name) ?? [])) {
    const found = await systemClang(command);
    if (found) return found;
  }
  const emcc = which('emcc');
  if (!emcc) throw missingCompiler();
  return emscripten(emcc);
}
