/* Several copies of the library in one process, and handles that pass between them. */
#include "../team.h"
#include "plugin.h"

#include <dlfcn.h>

typedef struct visit {
    const plugin *visitor;
    mseg_arena arena;
    mseg_segment segment;
    mseg_borrow borrow;
    mseg_status expected;
} visit;

/* Gives this thread all that the visitor's inline paths want: an id, a loan and an announcement. */
static void warm_up(const plugin *visitor) {
    mseg_arena arena;
    mseg_segment segment;
    CHECK_OK(visitor->open(&(mseg_arena_options){.shared = true}, &arena));
    CHECK_OK(visitor->allocate(arena, 16, &segment));
    for (size_t use = 0; use < PLUGIN_USES; use++) CHECK_OK(visitor->use(use, arena, segment));
}

static void *try_every_use(void *context) {
    const visit *const made = context;
    for (int warm = 0; warm < 2; warm++) {
        for (size_t use = 0; use < PLUGIN_USES; use++) {
            test_note("use %zu, warm %d", use, warm);
            CHECK_STATUS(made->visitor->use(use, made->arena, made->segment), made->expected);
        }
        CHECK_STATUS(made->visitor->release(made->borrow), made->expected);
        warm_up(made->visitor);
    }
    return NULL;
}

static visit make_handles(const plugin *owner, const plugin *visitor, unsigned variant) {
    visit made = {.visitor = visitor, .expected = MSEG_ERR_UNSUPPORTED};
    const mseg_arena_options options = {.shared = variant & 1, .debug = variant & 2};
    CHECK_OK(owner->open(&options, &made.arena));
    CHECK_OK(owner->allocate(made.arena, 16, &made.segment));
    CHECK_OK(owner->borrow(made.segment, &made.borrow));
    return made;
}

TEST(another_copy_refuses_every_use_of_an_arena_on_every_thread) {
    const plugin *const owner = plugin_load(PLUGIN_PATH, RTLD_LOCAL).calls;
    const plugin *const visitor = plugin_load(OTHER_PLUGIN_PATH, RTLD_LOCAL).calls;
    for (unsigned variant = 0; variant < 4; variant++) {
        visit made = make_handles(owner, visitor, variant);
        /* The other thread first, so that it is the visitor's first as this one is the owner's. */
        thread_join(thread_start(try_every_use, &made));
        try_every_use(&made);
        CHECK_STATUS(mseg_set_u8(made.segment, 0, 1), MSEG_ERR_UNSUPPORTED);
        CHECK_OK(owner->release(made.borrow));
        CHECK(memcmp(mseg_address(made.segment), (char[16]){0}, 16) == 0);
        CHECK_OK(owner->close(made.arena));
        CHECK_STATUS(visitor->release(made.borrow), MSEG_ERR_CLOSED);
    }
}

TEST(memory_with_no_lifetime_passes_between_copies) {
    const plugin *const visitor = plugin_load(PLUGIN_PATH, RTLD_LOCAL).calls;
    int32_t values[4] = {0};
    mseg_segment segment;
    CHECK_OK(mseg_segment_of(values, sizeof values, &segment));
    for (size_t use = 0; use < 8; use++) CHECK_OK(visitor->use(use, (mseg_arena){0}, segment));
    CHECK_STRING((const char *)values, "abc");
}

#ifdef __GLIBC__ /* musl never unloads a library */
TEST(a_later_copy_finds_the_handles_of_an_unloaded_one_closed) {
    plugin_ignore_leaks();
    for (unsigned variant = 0; variant < 2; variant++) {
        const loaded_plugin first = plugin_load(PLUGIN_PATH, RTLD_LOCAL);
        visit made = make_handles(first.calls, NULL, variant);
        CHECK_EQ(dlclose(first.library), 0);
        const loaded_plugin second = plugin_load(PLUGIN_PATH, RTLD_LOCAL);
        made.visitor = second.calls;
        made.expected = MSEG_ERR_CLOSED;
        try_every_use(&made);
        CHECK_EQ(dlclose(second.library), 0);
    }
}
#endif

TEST(copies_that_the_loader_binds_together_work_as_one_though_the_first_lacks_parts) {
    void *const small = dlopen(SMALL_PLUGIN_PATH, RTLD_NOW | RTLD_GLOBAL);
    CHECK(small && dlsym(small, "mseg_arena_open"));
    CHECK(!dlsym(small, "mseg_grow") && !dlsym(small, "mseg_set_string"));

    const plugin *const owner = plugin_load(PLUGIN_PATH, RTLD_LOCAL).calls;
    const plugin *const visitor = plugin_load(OTHER_PLUGIN_PATH, RTLD_LOCAL).calls;
    for (unsigned variant = 0; variant < 4; variant++) {
        const visit made = make_handles(owner, visitor, variant);
        CHECK_STATUS(visitor->close(made.arena), MSEG_ERR_BUSY);
        CHECK_OK(visitor->release(made.borrow));
        for (size_t use = 0; use < PLUGIN_USES; use++) {
            CHECK_OK(visitor->use(use, made.arena, made.segment));
        }
    }
}
