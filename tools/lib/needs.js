// What the scripts need from the machine, and how to get it.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { bestLlvmVersion, llvm } from './llvm.js';
import { exclusively } from './lock.js';
import { capture, Failure, root, run, which } from './run.js';

/** Something that is needed is missing and could not be installed; the message says what to do. */
export class Unavailable extends Failure {}

const prefix = (name) => join(homedir(), '.cache/memseg', name);

function programs(...names) {
  return () => names.every(which);
}

function library(name) {
  const options = { quiet: true, check: false };
  return async () => which('pkg-config') && !(await run('pkg-config', [name], options)).status;
}

// `apt` lists Debian packages, with N for LLVM's version. `found` tells whether the need is met, and
// is given only where that can be known without dpkg. `conda` maps a prefix to a conda-forge package.
// `npm` has the arguments for `npm ci`.
const needs = {
  npm: { npm: [], found: () => npmPackagesAreCurrent('.') },
  others: {
    npm: ['--prefix=tests/package/others', '--ignore-scripts'],
    found: () => npmPackagesAreCurrent('tests/package/others'),
  },
  engines: {
    npm: ['--prefix=tests/package/engines', '--ignore-scripts'],
    found: () => npmPackagesAreCurrent('tests/package/engines'),
  },
  cmake: { apt: ['cmake', 'ninja-build'], found: programs('cmake', 'ninja') },
  cc: { apt: ['gcc', 'libc6-dev'], found: programs('cc') },
  gcc: { apt: ['gcc', 'g++', 'libc6-dev'], found: programs('gcc', 'g++') },
  clang: { apt: ['clang-N', 'llvm-N'] },
  clang14: { apt: ['clang-14'], found: programs('clang-14') },
  clang23: { conda: { clang23: 'clang-23' }, found: () => existsSync(clang23()) },
  sanitizers: { apt: ['clang-N', 'llvm-N', 'libclang-rt-N-dev'] },
  wasi: {
    apt: ['clang-N', 'llvm-N', 'lld-N', 'libclang-rt-N-dev-wasm32', 'wasi-libc'],
    found: () => process.env.WASI_SDK_PATH || undefined,
  },
  'wasi-c++': { apt: ['libc++-N-dev-wasm32', 'libc++abi-N-dev-wasm32'] },
  binaryen: { apt: ['binaryen'], found: programs('wasm-opt') },
  wabt: { apt: ['wabt'], found: programs('wasm2wat', 'wat2wasm', 'wasm-objdump') },
  'clang-format': { apt: ['clang-N', 'clang-format-N'] },
  'clang-tidy': { apt: ['clang-N', 'clang-tidy-N'] },
  'pkg-config': { apt: ['pkg-config'], found: programs('pkg-config') },
  git: { apt: ['git'], found: programs('git') },
  chromium: { apt: ['chromium'], found: programs('chromium') },
  firefox: { apt: ['firefox-esr'], found: () => !!(which('firefox-esr') ?? which('firefox')) },
  webkit: {
    apt: ['webkit2gtk-driver', 'xvfb', 'xauth'],
    found: programs('WebKitWebDriver', 'xvfb-run', 'xauth'),
  },
  fonts: { apt: ['fonts-dejavu-core'] },
  aarch64: { apt: ['qemu-user', 'gcc-aarch64-linux-gnu', 'libc6-dev-arm64-cross'] },
  i686: { apt: ['gcc-i686-linux-gnu', 'libc6-dev-i386-cross'] },
  s390x: { apt: ['qemu-user', 'gcc-s390x-linux-gnu', 'libc6-dev-s390x-cross'] },
  musl: { apt: ['gcc', 'musl-tools'] },
  windows: { apt: ['gcc-mingw-w64-x86-64-posix', 'wine', 'wine64'] },
  lld: { apt: ['clang-N', 'llvm-N', 'lld-N'] },
  zig: { conda: { zig: 'zig=0.15' }, found: () => existsSync(zig()) },
  lcms2: { apt: ['liblcms2-dev', 'pkg-config'], found: library('lcms2') },
  zlib: { apt: ['zlib1g-dev', 'pkg-config'], found: library('zlib') },
  zip: { apt: ['zip'], found: programs('zip') },
  lua: { apt: ['liblua5.4-dev', 'pkg-config'], found: library('lua5.4') },
  opencl: { apt: ['pocl-opencl-icd', 'ocl-icd-opencl-dev'] },
  // The headers that the command is tried on.
  headers: {
    apt: [
      'zlib1g',
      'libsqlite3',
      'liblcms2',
      'libzstd',
      'liblz4',
      'libsodium',
      'libpng',
      'libexpat1',
      'libwebp',
      'libcjson',
      'liblua5.4',
      'libstb',
    ].map((name) => `${name}-dev`),
  },
  mimalloc: { apt: ['libmimalloc-dev'] },
  apr: { apt: ['libapr1-dev', 'pkg-config'], found: library('apr-1') },
  jdk: { conda: { jdk: 'openjdk=25' }, found: () => existsSync(jdk('java')) },
  node24: { conda: { node24: 'nodejs=24' }, found: () => existsSync(node24()) },
  node26: { conda: { node26: 'nodejs=26' }, found: () => existsSync(node26()) },
  emscripten: {
    // The Binaryen that comes with this Emscripten is too old for it to link at -O2.
    conda: { emscripten: 'emscripten=4.0.9', binaryen: 'binaryen=121' },
    found: () =>
      !!which('emcc') || (existsSync(emcc()) && existsSync(prefix('binaryen/bin/wasm-opt'))),
  },
};

/** The path of a program of the JDK, such as 'java' or 'javac'. Needs 'jdk'. */
export const jdk = (name) => prefix(`jdk/lib/jvm/bin/${name}`);

/** The path of Clang 23, which has no linker. Needs 'clang23'. */
export const clang23 = () => prefix('clang23/bin/clang-23');

/** The path of Node 24. Needs 'node24'. */
export const node24 = () => prefix('node24/bin/node');

/** The path of Node 26. Needs 'node26'. */
export const node26 = () => prefix('node26/bin/node');

/** Where each maker's package for this system has its program: the npm scope, and the path in it. */
const ENGINE_PROGRAMS = {
  bun: ['@oven', 'bin/bun'],
  deno: ['@deno', 'deno'],
  workerd: ['@cloudflare', 'bin/workerd'],
};

/**
 * The path of 'bun', 'deno' or 'workerd'. Needs 'engines'. Their install scripts, which would link
 * it into node_modules/.bin, are not run.
 */
export function enginePath(name) {
  const [scope, program] = ENGINE_PROGRAMS[name];
  const folder = join(root, 'tests/package/engines/node_modules', scope);
  const [system] = existsSync(folder) ? readdirSync(folder) : [];
  if (!system) throw new Unavailable(`npm has no ${name} for ${process.platform} ${process.arch}`);
  return join(folder, system, program);
}

/** The path of Zig, whose C compiler links for macOS. Needs 'zig'. */
export const zig = () => prefix('zig/bin/zig');

/** The path of emcc, to be run with `emscriptenEnv()`. Needs 'emscripten'. */
export const emcc = () => which('emcc') ?? prefix('emscripten/bin/emcc');

/** The variables that Emscripten runs with. Its folder goes last: it has a node and a clang too. */
export function emscriptenEnv() {
  if (which('emcc')) return {};
  return {
    PATH: [process.env.PATH, prefix('emscripten/bin')].join(delimiter),
    EMSDK_PYTHON: prefix('emscripten/bin/python3'),
    EM_BINARYEN_ROOT: prefix('binaryen'),
  };
}

function npmPackagesAreCurrent(project) {
  const manifest = (folder) => join(root, project, folder, 'package.json');
  const read = (folder) => JSON.parse(readFileSync(manifest(folder), 'utf8'));
  return Object.entries(read('.').devDependencies).every(
    ([name, version]) =>
      existsSync(manifest(`node_modules/${name}`)) &&
      read(`node_modules/${name}`).version === version,
  );
}

async function aptPackages(need) {
  const version = await bestLlvmVersion();
  return need.apt.map((name) => name.replace('-N', `-${version}`));
}

async function isMet(need) {
  const found = await need.found?.();
  if (found !== undefined || !need.apt) return !!found;
  // Off Debian there is no list to ask: let the build say what it lacks.
  if (!which('dpkg-query')) return need.apt.includes('clang-N') && !!llvm('clang');
  const packages = await aptPackages(need);
  const args = ['--show', '--showformat', `\${db:Status-Status}\n`, ...packages];
  const states = await capture('dpkg-query', args, { check: false });
  return states.match(/^installed$/gm)?.length >= packages.length;
}

async function install(what, command, args, options) {
  console.log(`Installing ${what}: ${[command, ...args].join(' ')}`);
  await run(command, args, options).catch(() => {
    throw new Unavailable(`Could not install ${what}. Run: ${[command, ...args].join(' ')}`);
  });
}

let aptIsUpdated = false;

async function installWithApt(missing) {
  const names = async () => [...new Set((await Promise.all(missing.map(aptPackages))).flat())];
  const isRoot = process.getuid?.() === 0;
  if (!which('apt-get') || !(isRoot || which('sudo'))) {
    const list = (await names()).join(' ');
    throw new Unavailable(`Install these, or their like, as root: apt-get install ${list}`);
  }
  // Without a terminal, sudo must fail instead of waiting for a password.
  const sudo = isRoot ? [] : ['sudo', ...(process.stdin.isTTY ? [] : ['-n'])];
  const [command, ...apt] = [...sudo, 'apt-get'];
  if (!aptIsUpdated) {
    console.log(`Some system packages are missing. Running: ${[command, ...apt].join(' ')} update`);
    await run(command, [...apt, 'update', '-qq'], { check: false });
    aptIsUpdated = true;
  }
  // Ubuntu, for one, has Chromium and Firefox only as snaps.
  for (const name of await names()) {
    if ((await run('apt-cache', ['show', name], { quiet: true, check: false })).status) {
      throw new Unavailable(
        `apt offers no ${name}. Install it in another way, and run this again.`,
      );
    }
  }
  const args = [...apt, 'install', '-y', '-qq', '--no-install-recommends', ...(await names())];
  await install('system packages', command, args, { env: { DEBIAN_FRONTEND: 'noninteractive' } });
}

async function installWithConda(need) {
  for (const [name, spec] of Object.entries(need.conda)) {
    const args = ['create', '-y', '-q', '-p', prefix(name), '-c', 'conda-forge', spec];
    if (!which('micromamba')) {
      throw new Unavailable(
        `${spec} comes from conda-forge. Put micromamba on PATH (it is one file: see ` +
          '"Micromamba Installation" in the Mamba manual) and run this again.',
      );
    }
    await install(spec, 'micromamba', args);
  }
}

const met = new Set();

/** Installs whichever of the named needs are missing, saying so first, or throws Unavailable. */
export async function ensure(...names) {
  const unchecked = [...new Set(names.flat())].filter((name) => !met.has(name));
  const unknown = unchecked.find((name) => !Object.hasOwn(needs, name));
  if (unknown)
    throw new Failure(`unknown need "${unknown}"; there are: ${Object.keys(needs).join(', ')}`);
  if (unchecked.length > 0) await exclusively('install', () => installMissing(unchecked));
}

async function installMissing(names) {
  const missing = [];
  for (const name of names) {
    if (await isMet(needs[name])) met.add(name);
    else missing.push(needs[name]);
  }
  for (const { npm } of missing.filter((need) => need.npm)) {
    await install('npm packages', 'npm', [
      'ci',
      '--include=dev',
      '--no-audit',
      '--no-fund',
      ...npm,
    ]);
  }
  const fromApt = missing.filter((need) => need.apt);
  if (fromApt.length) await installWithApt(fromApt);
  for (const need of missing) if (need.conda) await installWithConda(need);
}
