// Builds a user's function into programs that answer the requests of child-session.js.
import { mkdtempSync, writeFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { Failure, failAt } from '../failure.js';
import { isCpp, packageRoot } from '../files.js';
import { readUnit } from '../read/header.js';
import { compile } from '../toolchain/compile.js';
import { filesIn } from '../toolchain/core.js';
import { link } from '../toolchain/link.js';
import { buildNatively } from '../toolchain/native.js';
import { writeAdapter } from './adapter.js';

/** @import { Settings } from '../toolchain/compile.js' */
/** @import { Platform } from './function.js' */
/** @import { Subject } from './subject.js' */
/** @typedef {{ sources: string[], headers: string[] }} Inputs */

const EXPORTS = ['memseg_bench_function', 'memseg_bench_count', 'memseg_bench_size'];

/** @param {string} name */
const own = (name) => join(packageRoot, 'cli/bench', name);

/** @type {(settings: Settings, sources: string[], name: string) => Promise<string>} */
async function sourceOf(settings, sources, name) {
  for (const [i, source] of sources.slice(0, -1).entries()) {
    const options = { isSource: true, prototypes: [], name: `unit-${i}` };
    const { functions } = await readUnit(settings, [source], options);
    if (functions.some((it) => it.name === name)) return source;
  }
  return sources[sources.length - 1];
}

/**
 * The sources to compile. The adapter includes the headers, or else takes the place of the source that
 * defines the function.
 * @type {(settings: Settings, inputs: Inputs, subject: Subject) => Promise<string[]>}
 */
async function withAdapter(settings, { sources, headers }, subject) {
  const { name, from } = subject;
  const included = headers.length > 0 ? headers : [await sourceOf(settings, sources, from.name)];
  if (included.some(isCpp))
    failAt(from.places[0], `${name} is C++, so it needs a --header that declares it for C`);
  // In a folder of its own it is optimised as the user's sources are, and can have the name of one.
  const place = mkdtempSync(join(settings.folder, 'adapter-'));
  const [adapter, call] = [`${basename(included[0]).slice(0, -2)}.c`, 'memseg-call.h'];
  const paths = [...included.map((file) => resolve(file)), own('c/function.h'), join(place, call)];
  writeFileSync(join(place, call), writeAdapter(subject));
  writeFileSync(
    join(place, adapter),
    paths.map((path) => `#include "${path.replaceAll('\\', '/')}"\n`).join(''),
  );
  return [join(place, adapter), ...sources.filter((source) => !included.includes(source))];
}

/** @type {(settings: Settings, sources: string[], subject: Subject) => Promise<Platform>} */
async function inWasm(settings, sources, { passed }) {
  const needs = { core: true, sources: ['cli/bench/c/function.c'] };
  const module = join(settings.folder, 'function.wasm');
  writeFileSync(module, await link(settings, await compile(settings, sources), EXPORTS, needs));
  const buffers = passed.flatMap((it) => (it.role === 'buffer' ? { ...it, elements: null } : []));
  const command = [process.execPath, own('wasm-child.js'), module, JSON.stringify(buffers)];
  return { where: 'in Wasm', command, guarded: [...command, 'guarded'], warmUp: 150 };
}

/**
 * Returns the platforms that the function can be measured on.
 * @type {(settings: Settings, inputs: Inputs, subject: Subject) => Promise<Platform[]>}
 */
export async function buildPlatforms(shared, inputs, subject) {
  const settings = { ...shared, folder: mkdtempSync(join(shared.folder, 'function-')) };
  const sources = await withAdapter(settings, inputs, subject);
  // The compiler's warnings come next, so this line has to end.
  console.error(`Building ${subject.name} for Wasm`);
  const wasm = await inWasm(settings, sources, subject);
  console.error(`Building ${subject.name} natively`);
  try {
    const program = await buildNatively(settings, sources, filesIn('cli/bench/c', /\.c$/));
    return [wasm, { where: 'natively', command: [program], warmUp: 0 }];
  } catch (error) {
    // C that compiles only for Wasm, such as C that uses Wasm's SIMD, is still worth measuring.
    if (!(error instanceof Failure)) throw error;
    console.error(`Measuring in Wasm only, with no native build: ${error.message}`);
    return [wasm];
  }
}
