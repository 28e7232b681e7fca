/* Lua runs a script of calls, tables, strings, sorting and errors. */
#include "work.h"

#include <lauxlib.h>
#include <lualib.h>

static const char script[] =
    "local function fib(n) return n < 2 and n or fib(n - 1) + fib(n - 2) end\n"
    "local function tree(d) return d == 0 and {} or {tree(d - 1), tree(d - 1)} end\n"
    "local sum, words, x = fib(25), {}, 0.0\n"
    "for i = 1, 8 do sum = sum + #tree(12) end\n"
    "for i = 1, 20000 do words[i] = ('%d:%s'):format(i * 7919 % 10007, i) end\n"
    "table.sort(words)\n"
    "for word in table.concat(words, ' '):gmatch('%d+:') do sum = sum + #word end\n"
    "for i = 1, 300000 do x = x + math.sqrt(i) / (i % 7 + 1) end\n"
    "for i = 1, 100 do if not pcall(error, i) then sum = sum + 1 end end\n"
    "return sum + math.floor(x)\n";

uint32_t run(void) {
    lua_State *const state = luaL_newstate();
    luaL_openlibs(state);
    const uint32_t sum = luaL_dostring(state, script) ? 0 : (uint32_t)lua_tointeger(state, -1);
    lua_close(state);
    return sum;
}
