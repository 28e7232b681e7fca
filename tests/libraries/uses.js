// What a user does with each library. It runs in Node and in a page, and gives plain data.

const encode = (text) => new TextEncoder().encode(text);

/** Runs a script that can call `twice`, and gives the string that it returns or the error that it raises. */
export function runLua(lua, script) {
  const state = lua.luaL_newstate();
  lua.luaL_openlibs(state);
  const twice = (caller) => {
    // With no integer, this leaves by longjmp, through JavaScript.
    lua.lua_pushinteger(caller, 2n * lua.luaL_checkinteger(caller, 1));
    return 1;
  };
  lua.lua_pushcclosure(state, twice, 0);
  lua.lua_setglobal(state, 'twice');
  if (lua.luaL_loadstring(state, script) === 0) lua.lua_pcallk(state, 0, 1, 0);
  const result = lua.lua_tolstring(state, -1);
  state.close();
  return result;
}

export const COPY_FILE = `local out = assert(io.open('out.txt', 'w'))
  out:write(assert(io.open('in.txt')):read('a'):upper()):close()
  return 'done'`;

async function useLua(module, { WASI, File, OpenFile, PreopenDirectory }) {
  const script = `local _, problem = pcall(function() error('raised', 0) end)
    return table.concat({problem, twice(21), tostring(pcall(twice, 'text')), tostring(io.open('in.txt'))}, ' ')`;
  const folder = new PreopenDirectory('.', new Map([['in.txt', new File(encode('quiet'))]]));
  const standard = [0, 1, 2].map(() => new OpenFile(new File([])));
  const wasi = new WASI([], [], [...standard, folder], { debug: false });
  return [
    runLua(await module.default(), script),
    runLua(await module.default(undefined, { wasi }), COPY_FILE),
    new TextDecoder().decode(folder.dir.contents.get('out.txt').data),
  ];
}

async function useMd4c(module) {
  const { md_html } = await module.default();
  const pieces = [];
  md_html('# Café\n\n*a* & b', (piece) => void pieces.push(piece), 0, 0);
  return pieces.join('');
}

async function useJpeg({ default: open, TJPF_GRAY, TJSAMP_GRAY }) {
  const tj = await open();
  const picture = Uint8Array.from({ length: 64 * 48 }, (_, i) => 2 * (i % 64) + (i >> 6));
  const [encoder, decoder] = [tj.tjInitCompress(), tj.tjInitDecompress()];
  const [, file] = tj.tjCompress2(encoder, picture, 64, 64, 48, TJPF_GRAY, TJSAMP_GRAY, 95, 0);
  const decoded = new Uint8Array(picture.length);
  const decode = (bytes) => tj.tjDecompress2(decoder, bytes, decoded, 64, 64, 48, TJPF_GRAY, 0);
  return [
    decode(file),
    decoded.every((value, i) => Math.abs(value - picture[i]) <= 2),
    decode(file.with(1, 0)),
    tj.tjGetErrorStr2(decoder),
  ];
}

const useCpp = async (module) => (await module.default()).message_size(123);

export const USES = { lua: useLua, md4c: useMd4c, jpeg: useJpeg, throws: useCpp };
