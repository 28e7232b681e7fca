import { existsSync, readFileSync, statSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { exclusively } from './lock.js';
import { emscriptenEnv, ensure } from './needs.js';
import { root, run } from './run.js';

const presetNeeds = {
  native: ['cc'],
  gcc: ['gcc'],
  clang: ['clang'],
  asan: ['sanitizers'],
  tsan: ['sanitizers'],
  coverage: ['sanitizers'],
  aarch64: ['aarch64'],
  i686: ['i686'],
  s390x: ['s390x'],
  musl: ['musl'],
  windows: ['windows'],
  'windows-dll': ['windows'],
  'windows-clang': ['windows', 'lld'],
  wasi: ['wasi', 'binaryen'],
  'wasi-threads': ['wasi', 'binaryen'],
  emscripten: ['emscripten'],
};

/** A path inside a preset's build directory. */
export const buildDir = (preset, ...parts) => join(root, 'build', preset, ...parts);

/** The variables that a preset's tools run with. */
export const presetEnv = (preset) => (preset === 'emscripten' ? emscriptenEnv() : {});

/** Changes whenever a system package does, which may be an optional library that CMake missed. */
function installedPackages() {
  return statSync('/var/lib/dpkg/status', { throwIfNoEntry: false })?.mtimeMs ?? 0;
}

/** CMake looks again for a missing library, but remembers that there was no C++ compiler. */
function forgetMissingCxx(preset) {
  const cache = buildDir(preset, 'CMakeCache.txt');
  const text = existsSync(cache) ? readFileSync(cache, 'utf8') : '';
  return /^CMAKE_CXX_COMPILER:\w+=NOTFOUND$/m.test(text) ? ['-UCMAKE_CXX_COMPILER'] : [];
}

const configured = new Map();

/** Installs a preset's toolchain and configures it, once in each process. */
export async function configure(preset) {
  await ensure('cmake', presetNeeds[preset] ?? []);
  const packages = installedPackages();
  if (configured.get(preset) === packages) return;
  const env = { CMAKE_GENERATOR: 'Ninja', ...presetEnv(preset) };
  await exclusively(preset, () =>
    run('cmake', ['--preset', preset, ...forgetMissingCxx(preset)], { env, quiet: true }),
  );
  configured.set(preset, packages);
}

/** Builds some targets of a preset, or all of them, and gives its build directory. */
export async function build(preset, ...targets) {
  await configure(preset);
  const args = ['--build', buildDir(preset), '--parallel', String(availableParallelism())];
  if (targets.length) args.push('--target', ...targets.flat());
  await exclusively(preset, () => run('cmake', args, { env: presetEnv(preset), quiet: true }));
  return buildDir(preset);
}
