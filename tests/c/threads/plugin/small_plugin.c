/* A library that calls as little of the memseg inside it as it can. */
#include <memseg/memseg.h>

mseg_status (*const plugin_open)(const mseg_arena_options *, mseg_arena *) = mseg_arena_open;
