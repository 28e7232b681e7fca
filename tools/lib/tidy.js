// Checks C files one at a time, each with the flags that its build gives it.
import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join, relative } from 'node:path';
import { buildDir, configure } from './cmake.js';
import { headerFlags } from './libraries.js';
import { llvm } from './llvm.js';
import { emcc, emscriptenEnv, ensure } from './needs.js';
import { capture, Failure, root, run } from './run.js';

/** Splits a command as CMake quotes it. */
const words = (command) =>
  command.match(/(?:"(?:\\.|[^"])*"|\\.|\S)+/g).map((word) => word.replace(/\\(.)|"/g, '$1'));

const databases = new Map();

/** How a preset compiles a file: `{ compiler, flags }`, or undefined if it does not. */
async function commandFor(preset, file) {
  if (!databases.has(preset)) {
    await configure(preset);
    databases.set(preset, JSON.parse(readFileSync(buildDir(preset, 'compile_commands.json'))));
  }
  const entry = databases.get(preset).find((entry) => relative(root, entry.file) === file);
  if (!entry) return undefined;
  const [compiler, ...args] = words(entry.command);
  return { compiler, flags: args.slice(0, args.lastIndexOf('-o')) };
}

export const isForEmscripten = (file) => file.includes('emscripten');

async function emscriptenFlags(file) {
  await ensure('emscripten', 'clang-tidy');
  const env = emscriptenEnv();
  const own = words(await capture(emcc(), ['--cflags', '-pthread'], { env }));
  const target = own.filter((flag) => /^(--sysroot|-D)/.test(flag));
  const flags = (await commandFor('emscripten', file))?.flags ?? ['-Iinclude'];
  const forClang = flags.filter((flag) => !/^-s[A-Z]/.test(flag));
  // Its C++ library includes headers from this folder.
  const compat = '-iwithsysroot/include/compat';
  return ['--target=wasm32-unknown-emscripten', ...target, compat, ...forClang];
}

/** The flags of each build that a file is checked in: one, or more where its code depends on it. */
async function flagSets(file) {
  if (isForEmscripten(file)) return [await emscriptenFlags(file)];
  if (file.includes('windows')) return [(await commandFor('windows-clang', file)).flags];
  if (file.startsWith('bench/libraries/'))
    return [[...(await commandFor('clang', 'src/arena.c')).flags, ...(await headerFlags())]];
  const sets = [];
  for (const preset of ['clang', 'wasi', 'wasi-threads', 'asan']) {
    if (preset === 'asan' && sets.length) break;
    const command = await commandFor(preset, file);
    if (command) sets.push(command.flags);
    if (command && !file.startsWith('src/platform/')) break;
  }
  if (sets.length) return sets;
  // No preset builds it: a script does, or a project of its own.
  const forWasm =
    file.startsWith('wasm/') ||
    /__(builtin_)?wasm|(ex|im)port_name/.test(readFileSync(join(root, file), 'utf8'));
  const like = await commandFor(forWasm ? 'wasi' : 'clang', 'src/arena.c');
  return [like.flags.filter((flag) => !file.endsWith('.cpp') || !flag.startsWith('-std='))];
}

/** Runs `[command, args]` jobs on every core, showing the output of those that fail. */
async function runAll(jobs) {
  let failures = 0;
  const shown = new Set();
  const queue = jobs.values();
  async function work() {
    for (const [command, args] of queue) {
      const { status, stdout, stderr } = await run(command, args, { quiet: true, check: false });
      if (status === 0) continue;
      failures++;
      // A finding in a header comes once for each file that includes it.
      for (const finding of (stdout || stderr).split(/^(?=\S+ error: )/m)) {
        if (!shown.has(finding)) process.stderr.write(finding);
        shown.add(finding);
      }
    }
  }
  await Promise.all(Array.from({ length: availableParallelism() }, work));
  if (failures) throw new Failure(`${failures} of ${jobs.length} files have findings`);
}

/**
 * A test or a benchmark makes hundreds of checked accesses in a row. Following every path through their
 * inline code takes the analyser up to twenty seconds a file, so there it follows only short calls.
 */
const depthFor = (file) =>
  /^(tests|bench)\//.test(file) ? ['-Xclang', '-analyzer-config', '-Xclang', 'mode=shallow'] : [];

/** Runs clang-tidy, which also reports clang's warnings. Headers are checked through their users. */
export async function tidy(files) {
  const jobs = [];
  for (const file of files.filter((name) => !/\.h(pp)?$/.test(name))) {
    for (const flags of await flagSets(file)) {
      jobs.push([
        llvm('clang-tidy'),
        ['--quiet', join(root, file), '--', ...flags, ...depthFor(file)],
      ]);
    }
  }
  await runAll(jobs);
}

/** Compiles files as the gcc preset does. Some warnings come only from the optimiser. */
export async function compileWithGcc(files) {
  const jobs = [];
  for (const file of files) {
    const command = await commandFor('gcc', file);
    if (command) jobs.push([command.compiler, [...command.flags, '-S', '-o', '/dev/null', file]]);
  }
  await runAll(jobs);
}
