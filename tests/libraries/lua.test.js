// Lua, which needs setjmp and files.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { WASI } from 'node:wasi';
import { lua } from '../../tools/lib/libraries.js';
import { testPortable } from './portable.js';
import { Project } from './support.js';
import { COPY_FILE, runLua } from './uses.js';

const folder = new Project('lua');

testPortable(folder, {
  name: 'lua',
  library: lua,
  headers: ['lua.h', 'lauxlib.h', 'lualib.h'],
  notes: `only luaL_newstate, luaL_openlibs, luaL_loadstring, luaL_checkinteger, lua_close
    only lua_pushinteger, lua_pushcclosure, lua_setglobal, lua_pcallk, lua_tolstring
    handle lua_State free lua_close
    luaL_newstate -> owned
    lua_pushcclosure(fn kept by L)
    lua_pcallk(ctx = 0, k = NULL)
    lua_tolstring(len = NULL)`,
  expected: ['raised 42 false nil', 'done', 'QUIET'],
});

test('Lua reads one file and writes another through node:wasi', async () => {
  for (const how of ['clang', 'emcc']) {
    folder.write({ [`${how}/in.txt`]: how });
    const wasi = new WASI({ version: 'preview1', preopens: { '.': join(folder.path, how) } });
    const api = await (await folder.import(`${how}/lua.js`)).default(undefined, { wasi });
    assert.deepEqual(
      [runLua(api, COPY_FILE), folder.read(`${how}/out.txt`)],
      ['done', how.toUpperCase()],
    );
  }
});
