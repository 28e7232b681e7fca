/* What stays taken after a library with memseg inside is loaded, used and unloaded N and 10 N
 * times. */
#include "../threads/plugin/plugin.h"
#include "../threads/team.h"

#include <dlfcn.h>
#include <malloc.h>

static size_t bytes_in_use(void) {
    const struct mallinfo2 info = mallinfo2();
    return info.uordblks + info.hblkhd;
}

static mseg_arena fill_an_arena(const plugin *calls) {
    mseg_arena arena;
    mseg_segment segment;
    CHECK_OK(calls->open(NULL, &arena));
    for (size_t i = 0; i < 300; i++) CHECK_OK(calls->allocate(arena, 1000, &segment));
    return arena;
}

typedef struct helper {
    const plugin *calls;
    bool has_worked, may_exit;
} helper;

static void *work_and_outlive_the_library(void *context) {
    helper *const self = context;
    CHECK_OK(self->calls->close(fill_an_arena(self->calls)));
    flag_raise(&self->has_worked);
    flag_await(&self->may_exit);
    return NULL;
}

/* Three pools fill: another thread's, this one's, and this one's again in a destructor. */
static void load_use_and_unload(void) {
    const loaded_plugin loaded = plugin_load(PLUGIN_PATH, RTLD_LOCAL);
    helper other = {.calls = loaded.calls};
    const pthread_t thread = thread_start(work_and_outlive_the_library, &other);
    flag_await(&other.has_worked);
    loaded.calls->close_at_unload(fill_an_arena(loaded.calls));
    CHECK_OK(loaded.calls->close(fill_an_arena(loaded.calls)));
    CHECK_EQ(dlclose(loaded.library), 0);
    flag_raise(&other.may_exit);
    thread_join(thread);
}

TEST(unloading_gives_back_every_threads_pool_and_leaves_only_the_states) {
    enum { STATES = 5, EACH = 384 }; /* of two threads and three arenas */
    pthread_key_t key;
    for (size_t i = 0; i < 10; i++) load_use_and_unload();
    for (size_t count = 110; count <= 1100; count *= 10) {
        const size_t before = bytes_in_use();
        for (size_t i = 0; i < count; i++) load_use_and_unload();
        test_note("%zu bytes stay for each of %zu", (bytes_in_use() - before) / count, count);
        CHECK(bytes_in_use() <= before + count * STATES * EACH);
    }
    /* There have been more loads than a process has keys. */
    CHECK_EQ(pthread_key_create(&key, NULL), 0);
}
