/* A library that has memseg inside it, for unloading_test.c to load and unload. */
#include <memseg/memseg.h>

static mseg_status open_and_close(void) {
    mseg_arena arena;
    MSEG_TRY(mseg_arena_open(NULL, &arena));
    return mseg_arena_close(arena);
}

mseg_status (*const plugin_entry)(void) = open_and_close;
