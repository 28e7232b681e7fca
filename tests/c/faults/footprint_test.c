/* What arenas take from malloc. */
#include "metered_malloc.h"
#include "spy.h"

TEST(an_arena_with_one_small_allocation_holds_at_most_1_kib) {
    enum { COUNT = 200 };
    static mseg_arena arenas[COUNT];
    const mseg_arena_options options[] = {{.name = "a short name"}, {.shared = true}};
    CHECK_OK(mseg_arena_close(test_arena(NULL))); /* the thread's own state */
    for (size_t i = 0; i < COUNT; i++) {
        const size_t before = meter.bytes;
        CHECK_OK(mseg_arena_open(i % 3 == 2 ? NULL : &options[i % 3], &arenas[i]));
        (void)test_native(arenas[i], spy_sees_chunks() ? i * 3 : 8);
        test_note("arena %zu took %zu bytes", i, meter.bytes - before);
        CHECK(meter.bytes - before <= 1024);
    }
    for (size_t i = 0; i < COUNT; i++) CHECK_OK(mseg_arena_close(arenas[i]));
}

static void use_an_arena(size_t allocations, size_t size) {
    mseg_arena arena;
    mseg_segment segment;
    CHECK_OK(mseg_arena_open(NULL, &arena));
    for (size_t i = 0; i < allocations; i++) {
        CHECK_OK(mseg_allocate_unzeroed(arena, size, 8, &segment));
    }
    CHECK_OK(mseg_arena_close(arena));
}

TEST(the_pool_is_bounded_and_large_blocks_bypass_it) {
    use_an_arena(1, 8);
    const size_t before = meter.bytes;
    use_an_arena(4, 1 << 16);
    CHECK_EQ(meter.bytes, before);
    use_an_arena(10000, 2000);
    CHECK(meter.bytes - before <= 1100 * 1024);
}

TEST(a_warm_thread_calls_malloc_only_for_what_asan_must_watch) {
    use_an_arena(1000, 64);
    const size_t before = meter.calls;
    meter.armed = true;
    use_an_arena(1000, 64);
    meter.armed = false;
    CHECK_EQ(meter.calls - before, spy_sees_chunks() ? 0 : 1000);
}

TEST(a_trim_after_one_large_turn_leaves_no_more_than_the_pool) {
    const mseg_arena arena = test_arena(NULL);
    const size_t before = meter.bytes;
    for (size_t i = 0; i < 5000; i++) (void)test_native(arena, 10000);
    CHECK_OK(mseg_arena_reset(arena));
    CHECK_OK(mseg_arena_trim(arena));
    CHECK(meter.bytes - before <= 1100 * 1024);
}
