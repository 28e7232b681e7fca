/* A real interpreter, which reallocates and frees all the time, over an arena's hooks. */
#include "metered_malloc.h"
#include "test.h"

#include <lauxlib.h>
#include <lualib.h>
#include <stdio.h>

enum { CONSTANT = 4096, MALLOCS_OWN_HEADER = sizeof(size_t) };

typedef struct interpreter {
    mseg_arena arena;
    size_t held_before;
    size_t live, most_live, most_held, asked;
} interpreter;

/* With the rounding and the headers of malloc itself. */
static size_t held_by_malloc(void) {
    return meter.bytes + meter.blocks * MALLOCS_OWN_HEADER;
}

static void *allocate(void *context, void *block, size_t old_size, size_t size) {
    interpreter *const lua = context;
    void *const made = size ? mseg_realloc(lua->arena, block, size) : NULL;
    if (size && !made) return NULL;
    if (!size) CHECK_OK(mseg_free(lua->arena, block));
    lua->live += size - (block ? old_size : 0);
    lua->asked += size;

    const size_t held = held_by_malloc() - lua->held_before;
    if (held > 2 * lua->live + CONSTANT) {
        test_fail(__FILE__, __LINE__, "%zu bytes are held for %zu live", held, lua->live);
    }
    if (held > lua->most_held) lua->most_held = held;
    if (lua->live > lua->most_live) lua->most_live = lua->live;
    return made;
}

static lua_State *start(interpreter *lua, size_t budget) {
    *lua = (interpreter){.arena = test_arena(&(mseg_arena_options){.budget = budget})};
    lua->held_before = held_by_malloc();
    lua_State *const state = lua_newstate(allocate, lua);
    CHECK(state);
    luaL_openlibs(state);
    return state;
}

static int run(lua_State *state, const char *script) {
    CHECK_EQ(luaL_loadstring(state, script), LUA_OK);
    return lua_pcall(state, 0, 1, 0);
}

TEST(lua_holds_at_most_twice_what_it_has_live_at_every_step) {
    /* Short-lived tables and strings, and then a large heap of which one part in fifty survives. */
    static const char script[] = "local total = 0\n"
                                 "for i = 1, 20000 do\n"
                                 "  local words = {}\n"
                                 "  for j = 1, 40 do words[j] = 'word' .. i * j end\n"
                                 "  table.concat(words)\n"
                                 "  total = total + #words\n"
                                 "end\n"
                                 "local all, kept = {}, {}\n"
                                 "for i = 1, 50000 do all[i] = {name = 'item' .. i, i} end\n"
                                 "for i = 1, 50000, 50 do kept[#kept + 1] = all[i] end\n"
                                 "all = nil\n"
                                 "collectgarbage()\n"
                                 "return total + #kept";
    interpreter lua;
    lua_State *const state = start(&lua, 0);
    CHECK_EQ(run(state, script), LUA_OK);
    CHECK_EQ(lua_tointeger(state, -1), 801000);
    CHECK_EQ(mseg_stats().live_bytes, lua.live);
    printf("%zu bytes asked for; at most %zu live and %zu held; now %zu live and %zu held\n",
           lua.asked, lua.most_live, lua.most_held, lua.live, held_by_malloc() - lua.held_before);
    lua_close(state);
    CHECK_EQ(mseg_stats().live_bytes, 0);
}

TEST(a_script_that_passes_the_budget_gets_an_error_and_lua_goes_on) {
    interpreter lua;
    lua_State *const state = start(&lua, 300000);
    CHECK_EQ(run(state, "local t = {} for i = 1, 1e9 do t[i] = ('x'):rep(99) .. i end"),
             LUA_ERRMEM);
    CHECK(lua.most_live > 250000 && lua.most_live <= 300000);
    CHECK_EQ(run(state, "return #('x'):rep(50000)"), LUA_OK);
    CHECK_EQ(lua_tointeger(state, -1), 50000);

    /* The close frees an interpreter that was never shut down. */
    CHECK_OK(mseg_arena_close(lua.arena));
    CHECK(held_by_malloc() <= lua.held_before + CONSTANT);
}
