// The C library on Windows, under Wine, and linked for macOS. c.js has the other Linux targets.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  build,
  buildDir,
  capture,
  ctest,
  Failure,
  inTemporaryFolder,
  listFiles,
  record,
  root,
  run,
  zig,
} from '../lib/index.js';

/**
 * Turns off address randomisation for a command and its children. Debian's Wine cannot start when
 * the heap happens to cover an address that it needs, which is about once in 10,000 starts.
 */
const launcher = ['setarch', '-R'];
const launched = (...command) => [launcher[0], [...launcher.slice(1), ...command]];

/**
 * Calls `body` with the variables of a Wine that has `folder` to itself. That must be outside the
 * checkout, since it gets a link to the root of the file system.
 */
async function underWine(folder, body) {
  // Wine must not offer to download its add-ons, or make menu entries.
  const WINEDLLOVERRIDES = 'mscoree,mshtml,winemenubuilder.exe=';
  const env = { WINEPREFIX: folder, WINEDEBUG: '-all', WINEDLLOVERRIDES };
  // Without a server that stays, each program would start Wine's own services, for seconds.
  await run('wineserver', ['--persistent'], { env });
  try {
    await run(...launched('wineboot', '--init'), { env, cwd: folder });
    await body(env);
  } finally {
    await run('wineserver', ['--kill'], { env, check: false });
    await run('wineserver', ['--wait'], { env, check: false });
  }
}

/** In the amalgamation, the macros of windows.h meet all of the library's names. */
async function runAmalgamation(folder, env) {
  const source = join(root, 'tests/package/native/consumer.c');
  const flags = ['-std=c11', '-Wall', '-Wextra', '-Werror', '-DAMALGAMATED', '-I.', '-static'];
  const options = { cwd: folder, env };
  await capture(process.execPath, ['tools/amalgamate.js', folder]);
  await capture('x86_64-w64-mingw32-gcc-posix', [...flags, source, 'memseg.c'], options);
  const output = await capture(...launched('wine', 'a.exe'), options);
  record(output.trim() === '42 closed' ? { passed: 1 } : { failed: 1 });
}

async function testWindows(wineFolder) {
  await build('windows', 'memseg_c_tests');
  await underWine(wineFolder, async (env) => {
    await ctest('windows', ['-L', '^(identical|native|dll)$'], { env, launcher });
    await inTemporaryFolder((folder) => runAmalgamation(folder, env));
    // The other tests reach names that a DLL does not export.
    for (const preset of ['windows-dll', 'windows-clang']) {
      await build(preset, 'conformance_replay', 'memseg_dll_tests');
      await ctest(preset, ['-R', '^(conformance|dll)/'], { env, launcher });
    }
  });
}

/** The processor that each Mach-O header must name. */
const macProcessors = { x86_64: 0x01000007, aarch64: 0x0100000c };

/** Links the library, and the replayer of the vectors against it. Neither can be run here. */
async function linkForMac(folder) {
  const library = join(folder, 'libmemseg.dylib');
  const program = join(folder, 'replay');
  const replayer = listFiles('tests/compat/conformance/c', /(?<!wasm)\.c$/);
  const env = { ZIG_GLOBAL_CACHE_DIR: buildDir('zig'), ZIG_LOCAL_CACHE_DIR: buildDir('zig') };
  for (const [processor, code] of Object.entries(macProcessors)) {
    const flags = ['cc', '-target', `${processor}-macos`, '-std=c11', '-O2', '-Iinclude'];
    flags.push('-Wall', '-Wextra', '-Wconversion', '-Werror', '-fvisibility=hidden');
    const cc = (...args) => run(zig(), [...flags, ...args], { env, quiet: true });
    await cc('-shared', ...listFiles('src', /\.c$/), '-o', library);
    await cc(
      '-Itests/c/harness',
      ...replayer,
      'tests/c/harness/moving_heap.c',
      library,
      '-o',
      program,
    );
    for (const file of [library, program]) {
      if (readFileSync(file).readUint32LE(4) !== code)
        throw new Failure(`${file} is not for ${processor}`);
    }
    record({ passed: 1 });
  }
}

export default [
  ...(process.arch === 'x64'
    ? [{ name: 'c-windows', all: true, run: () => inTemporaryFolder(testWindows) }]
    : []),
  { name: 'c-macos', all: true, needs: ['zig'], run: () => inTemporaryFolder(linkForMac) },
];
