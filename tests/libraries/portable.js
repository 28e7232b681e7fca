// Tests that a library builds with no stub, patch or flag, and then works in Node and in Chromium.
import assert from 'node:assert/strict';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import * as esbuild from 'esbuild';
import { launch, open } from '../../tools/lib/browser.js';
import { emcc, emscriptenEnv, sourcesOf } from '../../tools/lib/index.js';
import { serve } from '../../tools/lib/server.js';
import { installed } from './support.js';
import { USES } from './uses.js';

const COMPILERS = {
  clang: { toolchain: 'wasi-toolchain.cmake', options: [] },
  emcc: { toolchain: 'emscripten-toolchain.cmake', options: ['--compiler', emcc()] },
};

async function build(folder, how, { name, library, headers = [] }) {
  const { toolchain, options } = COMPILERS[how];
  const { files, folder: home } = await library(how, join(installed, 'wasm', toolchain));
  const bound = headers.flatMap((header) => ['--header', join(home, header)]);
  const output = ['-o', `${how}/${name}`];
  folder.run(
    ['build', ...files, ...bound, '--notes', 'portable.notes', ...output, ...options],
    emscriptenEnv(),
  );
}

async function inChromium(t, folder, name, stem) {
  const [entry, outfile] = ['js', 'mjs'].map((suffix) => join(folder.path, `${stem}.${suffix}`));
  await esbuild.build({ entryPoints: [entry], outfile, bundle: true, format: 'esm' });
  const [browser, server] = [await launch('chromium'), await serve({ folder: folder.path })];
  t.after(() => Promise.all([browser.close(), server.close()]));
  const { page, problems } = await open(browser, `${server.url}/`);
  const result = await page.evaluate(
    async (name, path) =>
      (await import('/uses.js')).USES[name](await import(path), await import('/shim/index.js')),
    name,
    `/${stem}.mjs`,
  );
  assert.deepEqual(problems, []);
  return result;
}

/**
 * `library` is given a compiler's name and its toolchain file, and gives the sources. Each build goes to
 * COMPILER/NAME.js, and the function of that name in uses.js must get `expected` from it.
 */
export function testPortable(folder, options) {
  const { name, notes = '', expected, compilers = Object.keys(COMPILERS) } = options;
  for (const how of compilers) {
    test(`${name}, built by ${how}, works in Node and in Chromium`, async (t) => {
      folder.write({ 'portable.notes': notes, 'index.html': '<!doctype html><title>Test</title>' });
      cpSync(await sourcesOf('wasi-shim'), join(folder.path, 'shim'), { recursive: true });
      cpSync(new URL('./uses.js', import.meta.url), join(folder.path, 'uses.js'));
      await build(folder, how, options);
      const [module, shim] = [`${how}/${name}.js`, 'shim/index.js'].map((it) => folder.import(it));
      assert.deepEqual(await USES[name](await module, await shim), expected);
      assert.deepEqual(await inChromium(t, folder, name, `${how}/${name}`), expected);
    });
  }
}
