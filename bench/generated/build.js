// Builds the modules. Their folder is inside the checkout, where `memseg` resolves.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildDir, capture, emcc, emscriptenEnv, root } from '../../tools/lib/index.js';
import { moduleOf, readmeExample, source, sourcePath } from './sources.js';

export const folder = buildDir('bench-generated');
export const read = (name) => readFileSync(join(folder, name));
export const write = (name, text) => writeFileSync(join(folder, name), text);

export const memseg = (...args) =>
  capture(process.execPath, [join(root, 'cli/memseg.js'), ...args], { cwd: folder });

/** What an import map would do, which the page's policy forbids. */
const forBrowser = (text) =>
  text
    .replace("'memseg/c'", "'/host-js/dist/browser/c.js'")
    .replace("'memseg/generated/2'", "'/host-js/dist/browser/generated-2.js'");

/** With the optimisation, SIMD and growing memory that `memseg build` has, and only a page's loader. */
function buildEmbind() {
  const flags = '-O3 -msimd128 -lembind -sALLOW_MEMORY_GROWTH -sENVIRONMENT=web -sFILESYSTEM=0';
  return capture(
    emcc(),
    [...flags.split(' '), sourcePath('emscripten-bind.cpp'), '-o', 'embind.mjs'],
    {
      cwd: folder,
      env: emscriptenEnv(),
    },
  );
}

export async function buildAll() {
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  const modules = {
    five: source('five.c'),
    counter: source('counter.c'),
    many: moduleOf(600),
    scale: readmeExample(),
  };
  for (const [name, text] of Object.entries(modules)) {
    write(`${name}.c`, text);
    await memseg('build', `${name}.c`);
    write(`${name}.browser.js`, forBrowser(read(`${name}.js`).toString()));
  }
  await buildEmbind();
}
