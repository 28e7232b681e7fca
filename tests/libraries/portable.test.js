// Real libraries with no stub, patch or flag, from the packed package, with clang and with emcc.
import assert from 'node:assert/strict';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { WASI } from 'node:wasi';
import * as esbuild from 'esbuild';
import { launch, open } from '../../tools/lib/browser.js';
import { emcc, emscriptenEnv, root, run, sourcesOf } from '../../tools/lib/index.js';
import { libjpegTurbo, lua, md4c } from '../../tools/lib/libraries.js';
import { serve } from '../../tools/lib/server.js';
import { Folder } from '../cli/support.js';
import { install, pack } from '../package/npm/install.js';
import { COPY_FILE, runLua, USES } from './uses.js';

const project = await install('libraries', (await pack()).path);
const installed = join(project, 'node_modules/memseg');
cpSync(await sourcesOf('wasi-shim'), join(project, 'shim'), { recursive: true });
for (const name of ['uses.js', 'throws.cpp'])
  cpSync(join(root, 'tests/cli/toolchain', name), join(project, name));

const folder = new Folder(project).write({
  'lua.notes': `only luaL_newstate, luaL_openlibs, luaL_loadstring, luaL_checkinteger, lua_close
    only lua_pushinteger, lua_pushcclosure, lua_setglobal, lua_pcallk, lua_tolstring
    handle lua_State free lua_close
    luaL_newstate -> owned
    lua_pushcclosure(fn kept by L)
    lua_pcallk(ctx = 0, k = NULL)
    lua_tolstring(len = NULL)`,
  'md4c.notes': 'md_html(string input[input_size], process_output(string 0[1]), userdata = NULL)',
  'jpeg.notes': `only tjInitCompress, tjInitDecompress, tjCompress2, tjDecompress2, tjGetErrorStr2
    handle tjhandle
    tjCompress2(srcBuf[pitch * height], out owned jpegBuf[*jpegSize] free tjFree, out jpegSize)
    tjDecompress2(jpegBuf[jpegSize], out dstBuf[pitch * height])
    tjGetErrorStr2 -> string`,
  'throws.notes': '',
});

const EXPECTED = {
  lua: ['raised 42 false nil', 'done', 'QUIET'],
  md4c: '<h1>Café</h1>\n<p><em>a</em> &amp; b</p>\n',
  jpeg: [0, true, -1, 'Not a JPEG file: starts with 0xff 0x00'],
  throws: 10,
};

/** Builds each library with one compiler, and gives the paths of the modules. */
async function buildAll(how, toolchain, ...options) {
  const env = emscriptenEnv();
  // This build type takes half as long as the library's default.
  const configuration = [
    '--toolchain',
    join(installed, 'wasm', toolchain),
    '-DCMAKE_BUILD_TYPE=MinSizeRel',
  ];
  const libraries = {
    lua: [lua, 'lua.h', 'lauxlib.h', 'lualib.h'],
    md4c: [md4c, 'md4c-html.h'],
    jpeg: [() => libjpegTurbo(join(project, `jpeg-${how}`), configuration, env), 'turbojpeg.h'],
    ...(how === 'emcc' && { throws: [() => ({ files: ['throws.cpp'] })] }),
  };
  for (const [name, [library, ...headers]] of Object.entries(libraries)) {
    const { files, folder: home } = await library();
    const bound = headers.flatMap((header) => ['--header', join(home, header)]);
    const args = [
      ...files,
      ...bound,
      '--notes',
      `${name}.notes`,
      '-o',
      `${how}/${name}`,
      ...options,
    ];
    await run(join(project, 'node_modules/.bin/memseg'), ['build', ...args], {
      cwd: project,
      env,
      quiet: true,
    });
  }
  return Object.keys(libraries).map((name) => [name, `${how}/${name}.js`]);
}

const built = await Promise.all([
  buildAll('clang', 'wasi-toolchain.cmake'),
  buildAll('emcc', 'emscripten-toolchain.cmake', '--compiler', emcc()),
]);
const modules = built.flat();

for (const [name, path] of modules) {
  test(`${path} works in Node`, async () => {
    const shim = await folder.import('shim/index.js');
    assert.deepEqual(await USES[name](await folder.import(path), shim), EXPECTED[name]);
  });
}

test('Lua reads one file and writes another through node:wasi', async () => {
  for (const how of ['clang', 'emcc']) {
    folder.write({ [`${how}/in.txt`]: how });
    const wasi = new WASI({ version: 'preview1', preopens: { '.': join(project, how) } });
    const api = await (await folder.import(`${how}/lua.js`)).default(undefined, { wasi });
    assert.deepEqual(
      [runLua(api, COPY_FILE), folder.read(`${how}/out.txt`)],
      ['done', how.toUpperCase()],
    );
  }
});

test('all of them work in Chromium', async (t) => {
  const entryPoints = modules.map(([, path]) => join(project, path));
  await esbuild.build({
    entryPoints,
    outdir: project,
    outbase: project,
    outExtension: { '.js': '.mjs' },
    bundle: true,
    format: 'esm',
  });
  folder.write({ 'index.html': '<!doctype html><title>Libraries</title>' });
  const [browser, server] = [await launch('chromium'), await serve({ folder: project })];
  t.after(() => Promise.all([browser.close(), server.close()]));
  const { page, problems } = await open(browser, `${server.url}/`);
  for (const [name, path] of modules) {
    const result = await page.evaluate(
      async (name, path) =>
        (await import('/uses.js')).USES[name](await import(path), await import('/shim/index.js')),
      name,
      `/${path.replace('.js', '.mjs')}`,
    );
    assert.deepEqual([result, problems], [EXPECTED[name], []], path);
  }
});
