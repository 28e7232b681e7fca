// Builds what each platform needs, and says how to start its sessions.
import { existsSync, mkdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import * as tools from '../../tools/lib/index.js';
import { buildImageExample } from './image.js';

const { build, buildDir, capture, emcc, emscriptenEnv, ensure, jdk, node26, root, run } = tools;
const source = (...parts) => join(root, 'bench', ...parts);
const firstLine = async (command, ...args) => (await capture(command, args)).split('\n')[0];

/** Builds a target, and gives the folder that it is in. */
const buildTarget = async (preset, target) => join(await build(preset, target), 'bench');

/** The module that the JavaScript rows and the page call. */
export const buildCalls = async () =>
  join(await buildTarget('wasi', 'bench_calls'), 'bench_calls.wasm');

function compilerOf(preset) {
  const commands = JSON.parse(readFileSync(buildDir(preset, 'compile_commands.json'), 'utf8'));
  return commands[0].command.split(' ')[0];
}

async function describeCompiler(preset) {
  const version = (await firstLine(compilerOf(preset), '--version')).match(/\d+\.\d+\.\d+/);
  return `${preset === 'gcc' ? 'gcc' : 'clang'} ${version} -O3`;
}

/** The bytes of each form in c/forms.c, as `{ fill: { ladder, ... }, ... }`. */
async function codeSizes(folder) {
  const object = join(folder, 'CMakeFiles/bench_workloads.dir/c/forms.c.o');
  const nm = tools.llvm('llvm-nm');
  if (!nm || !existsSync(object)) return undefined;
  const sizes = {};
  const symbols = await capture(nm, ['--print-size', '--radix=d', object]);
  for (const [, size, work, form] of symbols.matchAll(/^\d+ (\d+) \w ([a-z]+)_([a-z]+)_/gm)) {
    sizes[work] ??= {};
    sizes[work][form] = (sizes[work][form] ?? 0) + Number(size);
  }
  return sizes;
}

async function nativePlatform(preset, { jobs }) {
  const folder = await buildTarget(preset, 'bench_c');
  const runsImage = jobs.some((job) => job.platform === preset && job.name === 'threads/image');
  return {
    image: runsImage && (await buildImageExample()),
    version: await describeCompiler(preset),
    command: [join(folder, 'bench_c')],
    codeSizes: await codeSizes(folder),
  };
}

async function tunedPlatform(preset) {
  return {
    version: `${await describeCompiler(preset)} -march=native`,
    command: [join(await buildTarget(preset, 'bench_c_native'), 'bench_c_native')],
  };
}

async function wasmPlatform() {
  const folder = await buildTarget('wasi', 'bench_c');
  // Without the flag, a function that is entered once stays in the baseline compiler's code.
  const node = [process.execPath, '--no-liftoff'];
  return {
    version: `${await describeCompiler('wasi')}, wasm-opt -O3, on Node ${process.versions.node}`,
    command: [...node, source('js/serve.js'), 'wasm', join(folder, 'bench_c.wasm')],
    codeSizes: await codeSizes(folder),
  };
}

const hasEmscripten = () => existsSync(emcc());

async function buildWithEmscripten() {
  const input = source('kernels/calls.c');
  const output = buildDir('bench-peers', 'calls.mjs');
  if (statSync(output, { throwIfNoEntry: false })?.mtimeMs > statSync(input).mtimeMs) return output;
  mkdirSync(buildDir('bench-peers'), { recursive: true });
  const settings = [
    '-sDEFAULT_TO_CXX=0',
    '-sALLOW_MEMORY_GROWTH',
    '-sEXPORTED_FUNCTIONS=_ends,_malloc,_free',
    '-sEXPORTED_RUNTIME_METHODS=ccall,HEAPU8',
  ];
  await run(emcc(), ['-O3', ...settings, input, '-o', output], {
    env: emscriptenEnv(),
    quiet: true,
  });
  return output;
}

async function nodePlatform(node, { jobs }) {
  const command = [node, source('js/serve.js'), 'js', await buildCalls()];
  if (hasEmscripten() && jobs.some(({ name }) => name === 'bind/ccall')) {
    command.push(await buildWithEmscripten());
  }
  // A process for each row keeps one row's type feedback from shaping the next one's code.
  const version = `Node ${(await firstLine(node, '--version')).slice(1)}`;
  return { version, command, warming: 1, isolated: true };
}

async function chromiumPlatform() {
  return {
    version: (await firstLine('chromium', '--version')).match(/^\w+ [\d.]+/)[0],
    command: [process.execPath, source('js/serve.js'), 'browser', await buildCalls()],
    warming: 1,
    isolated: true,
  };
}

async function jdkPlatform() {
  return {
    version: await firstLine(jdk('java'), '--version'),
    command: [jdk('java'), source('jdk/Peer.java')],
    warming: 5,
  };
}

const platforms = {
  gcc: (options) => nativePlatform('gcc', options),
  clang: (options) => nativePlatform('clang', options),
  'gcc-native': () => tunedPlatform('gcc'),
  'clang-native': () => tunedPlatform('clang'),
  wasm: wasmPlatform,
  node: (options) => nodePlatform(process.execPath, options),
  node26: (options) => existsSync(node26()) && nodePlatform(node26(), options),
  chromium: () => tools.which('chromium') && chromiumPlatform(),
  jdk: () => existsSync(jdk('java')) && jdkPlatform(),
};

/** Gives `{ version, command, ... }`, or false for a peer that is not installed. */
export const preparePlatform = (name, options) => platforms[name](options);

export const installPeers = () =>
  ensure('mimalloc', 'apr', 'lcms2', 'jdk', 'node26', 'emscripten', 'chromium');
