/* What plugin.c offers, and loading it. Each build of it has a copy of memseg inside. */
#ifndef MEMSEG_TEST_PLUGIN_H
#define MEMSEG_TEST_PLUGIN_H

#include <memseg/memseg.h>

enum { PLUGIN_USES = 19 };

typedef struct plugin {
    mseg_status (*open)(const mseg_arena_options *options, mseg_arena *arena);
    mseg_status (*close)(mseg_arena arena);
    mseg_status (*allocate)(mseg_arena arena, size_t size, mseg_segment *segment);
    mseg_status (*borrow)(mseg_segment segment, mseg_borrow *borrow);
    mseg_status (*release)(mseg_borrow borrow);
    /* One of the PLUGIN_USES calls that touch an arena, or a segment of it of 16 bytes. */
    mseg_status (*use)(size_t which, mseg_arena arena, mseg_segment segment);
    /* Leaves the arena for a destructor of the plugin to close. */
    void (*close_at_unload)(mseg_arena arena);
} plugin;

typedef struct loaded_plugin {
    void *library;
    const plugin *calls;
} loaded_plugin;

/* `path` is PLUGIN_PATH or OTHER_PLUGIN_PATH, and `scope` RTLD_LOCAL or RTLD_GLOBAL. */
loaded_plugin plugin_load(const char *path, int scope);

/* LeakSanitizer would report the states that an unloaded copy leaves, if this thread made them. */
void plugin_ignore_leaks(void);

#endif
