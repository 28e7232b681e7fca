#include "../team.h"
#include "plugin.h"

#include <dlfcn.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

/* musl never unloads a library. */
#ifdef __GLIBC__
static void *use_and_unload(void *unused) {
    mseg_arena arena;
    (void)unused;
    plugin_ignore_leaks();
    const loaded_plugin loaded = plugin_load(PLUGIN_PATH, RTLD_LOCAL);
    CHECK_OK(loaded.calls->open(NULL, &arena));
    CHECK_OK(loaded.calls->close(arena));
    CHECK_EQ(dlclose(loaded.library), 0);
    CHECK(!dlopen(PLUGIN_PATH, RTLD_NOW | RTLD_NOLOAD));
    return NULL;
}

TEST(a_thread_can_exit_after_the_library_has_been_unloaded) {
    thread_join(thread_start(use_and_unload, NULL));
}

enum { STILL_ALIVE = 42 };

static mseg_segment kept_through_exit;

static void report_liveness(int status, void *unused) {
    (void)status, (void)unused;
    _exit(mseg_is_alive(kept_through_exit) ? STILL_ALIVE : 1);
}

/* Exit runs a handler that a destructor registers once all the destructors are over. */
__attribute__((destructor)) static void look_again_later(void) {
    if (mseg_size(kept_through_exit)) on_exit(report_liveness, NULL);
}

/* Other threads may be at work until the very end of an exit. */
TEST(an_exit_is_not_taken_for_an_unloading) {
    const pid_t child = fork();
    int status;
    if (child == 0) {
        const plugin *const calls = plugin_load(PLUGIN_PATH, RTLD_LOCAL).calls;
        mseg_arena arena;
        CHECK_OK(calls->open(NULL, &arena));
        CHECK_OK(calls->allocate(arena, 8, &kept_through_exit));
        exit(0);
    }
    CHECK_EQ(waitpid(child, &status, 0), child);
    CHECK_EQ(WEXITSTATUS(status), STILL_ALIVE);
}
#endif
