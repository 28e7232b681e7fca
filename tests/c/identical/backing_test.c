/* Arenas over the user's own allocator. */
#include "spy.h"

static mseg_arena arena_over(spy_backing *spy) {
    return test_arena(&(mseg_arena_options){.backing = spy_backing_of(spy)});
}

TEST(a_backing_needs_both_of_its_functions) {
    spy_backing spy = {0};
    mseg_arena_options options[] = {{.backing = spy_backing_of(&spy)},
                                    {.backing = spy_backing_of(&spy)}};
    options[0].backing.free = NULL;
    options[1].backing.allocate = NULL;
    for (size_t i = 0; i < 2; i++) {
        mseg_arena arena = mseg_arena_global();
        CHECK_STATUS(mseg_arena_open(&options[i], &arena), MSEG_ERR_ARGUMENT);
        CHECK(!mseg_arena_is_alive(arena));
    }
}

TEST(a_backing_supplies_everything_and_gets_everything_back) {
    static const size_t sizes[] = {0, 8, 3000, 15000, 15000, 15000, 200000};
    static const char zeros[200000];
    const mseg_arena pooled = test_arena(NULL);
    (void)test_native(pooled, 8);
    (void)test_native(pooled, 3000);
    CHECK_OK(mseg_arena_close(pooled));

    spy_backing spy = {0};
    const mseg_arena arena = arena_over(&spy);
    for (size_t i = 0; i < sizeof sizes / sizeof *sizes; i++) {
        CHECK_BYTES(test_native(arena, sizes[i]), zeros, sizes[i]);
        CHECK(spy.bytes > mseg_stats().live_bytes);
    }
    CHECK_OK(mseg_arena_close(arena));
    CHECK(spy.blocks == 0 && spy.bytes == 0);
}

TEST(a_backing_is_never_asked_for_no_bytes) {
    spy_backing spy = {0};
    const mseg_arena arena = arena_over(&spy);
    mseg_segment segment;
    CHECK_OK(mseg_allocate(arena, 0, 1 << 16, &segment));
    CHECK_EQ((uintptr_t)mseg_address(segment) % (1 << 16), 0);
    CHECK_OK(mseg_arena_close(arena));
    CHECK_EQ(spy.blocks, 0);
}

TEST(unzeroed_memory_is_left_as_it_came) {
    spy_backing spy = {0};
    const mseg_arena arena = arena_over(&spy);
    for (size_t size = 8; size < 100000; size *= 8) {
        mseg_segment segment;
        uint8_t last;
        CHECK_OK(mseg_allocate_unzeroed(arena, size, 8, &segment));
        CHECK_OK(mseg_get_u8(segment, size - 1, &last));
        CHECK(last != 0);
    }
    CHECK_OK(mseg_arena_close(arena));
}

TEST(the_first_resets_keep_the_chunks_and_free_a_very_large_block) {
    spy_backing spy = {0};
    const mseg_arena arena = arena_over(&spy);
    size_t kept = 0;
    for (int turn = 0; turn < 4; turn++) {
        const size_t calls = spy.calls;
        for (size_t i = 0; i < 1000; i++) (void)test_native(arena, 300);
        CHECK(turn == 0 || !spy_sees_chunks() || spy.calls == calls);
        (void)test_native(arena, 1 << 20);
        CHECK_OK(mseg_arena_reset(arena));
        CHECK(spy.bytes < 1 << 20 && (turn == 0 || spy.bytes == kept));
        kept = spy.bytes;
    }
    CHECK_OK(mseg_arena_close(arena));
    CHECK_EQ(spy.blocks, 0);
}

TEST(a_block_that_a_reset_kept_comes_back_zeroed_and_aligned_and_its_old_segment_is_closed) {
    static const char zeros[40000];
    const mseg_arena arena = test_arena(NULL);
    for (size_t turn = 0; turn < 60; turn++) {
        const size_t alignment = (size_t)1 << turn * 7 % 17;
        mseg_segment segments[3];
        for (size_t i = 0; i < 3; i++) {
            const size_t size = (turn + i) * 7919 % sizeof zeros;
            CHECK_OK(mseg_allocate(arena, size, alignment, &segments[i]));
            CHECK(mseg_max_alignment(segments[i]) >= alignment);
            CHECK_BYTES(segments[i], zeros, size);
            CHECK_OK(mseg_fill(segments[i], 0xff));
        }
        CHECK_OK(mseg_arena_reset(arena));
        CHECK_STATUS(mseg_fill(segments[0], 1), MSEG_ERR_CLOSED);
    }
}

TEST(what_a_reset_kept_is_given_up_before_memory_runs_out) {
    spy_backing spy = {.limit = 600000};
    const mseg_arena arena = arena_over(&spy);
    for (size_t i = 0; i < 5; i++) (void)test_native(arena, 100000);
    CHECK_OK(mseg_arena_reset(arena));
    (void)test_native(arena, 590000);
    CHECK_OK(mseg_arena_reset(arena));
    for (size_t i = 0; i < 400; i++) (void)test_native(arena, 1000);
    CHECK_OK(mseg_arena_close(arena));
    CHECK_EQ(spy.blocks, 0);
}

TEST(a_trim_gives_back_what_a_reset_kept_and_leaves_live_segments_alone) {
    spy_backing spy = {0};
    const mseg_arena arena = arena_over(&spy);
    for (size_t i = 0; i < 5000; i++) (void)test_native(arena, 1000);
    for (size_t i = 0; i < 4; i++) (void)test_native(arena, 100000);
    CHECK_OK(mseg_arena_reset(arena));
    CHECK(!spy_sees_chunks() || spy.bytes > 5400000);
    const mseg_segment small = test_native(arena, 2000);
    const mseg_segment large = test_native(arena, 100000);
    CHECK_OK(mseg_arena_trim(arena));
    CHECK(spy.bytes < 150000);
    CHECK_OK(mseg_fill(test_native(arena, 10000), 1));
    CHECK_BYTES(small, (char[2000]){0}, 2000);
    CHECK_OK(mseg_fill(large, 1));
    CHECK_OK(mseg_arena_close(arena));
    CHECK_EQ(spy.blocks, 0);
    CHECK_STATUS(mseg_arena_trim(arena), MSEG_ERR_CLOSED);
    CHECK_OK(mseg_arena_trim(test_arena(&(mseg_arena_options){.shared = true})));
    CHECK_OK(mseg_arena_trim(mseg_arena_global()));
}

TEST(a_full_backing_gives_out_of_memory_and_then_what_it_has) {
    spy_backing spy = {.limit = 64 << 20};
    const mseg_arena arena = arena_over(&spy);
    mseg_segment segment;
    CHECK_STATUS(mseg_allocate(arena, 100 << 20, 8, &segment), MSEG_ERR_MEMORY);
    CHECK(!mseg_address(segment));
    CHECK_STATUS(mseg_fill(segment, 1), MSEG_ERR_CLOSED);
    CHECK_OK(mseg_allocate(arena, 16, 8, &segment));
    CHECK_OK(mseg_arena_close(arena));
}

/* One of the calls that need memory. Returns whether it succeeded, having checked its accounts. */
static bool take_step(mseg_arena arena, size_t step, int *cleanups) {
    static const size_t sizes[] = {20000, 600, 600, 9000, 0, 40000, 15000, 15000};
    static char bytes[40000];
    const size_t before = mseg_stats().live_bytes;
    const size_t size = step % 3 == 2 ? 0 : sizes[step % 8];
    mseg_segment made;
    mseg_segment source;
    CHECK_OK(mseg_segment_of(bytes, size, &source));
    const mseg_status status = step % 3 == 0 ? mseg_allocate(arena, size, 8, &made)
                               : step % 3 == 1
                                   ? mseg_copy_in(arena, source, &made)
                                   : mseg_adopt(arena, bytes, 8, spy_count, cleanups, &made);
    CHECK(status == MSEG_OK || status == MSEG_ERR_MEMORY);
    CHECK_EQ(mseg_is_alive(made), status == MSEG_OK);
    CHECK_EQ(mseg_stats().live_bytes, before + (status == MSEG_OK ? size : 0));
    return status == MSEG_OK;
}

/* Returns whether the backing was called often enough to fail. */
static bool run_with_failure(mseg_arena_options options, size_t first_step, size_t failing_call) {
    spy_backing spy = {.failing_call = failing_call};
    options.backing = spy_backing_of(&spy);
    const mseg_arena arena = test_arena(&options);
    int cleanups = 0;
    size_t failures = 0;
    for (size_t step = first_step; step < first_step + 24; step++) {
        if (take_step(arena, step, &cleanups)) continue;
        failures++;
        CHECK(take_step(arena, step, &cleanups));
    }
    CHECK_OK(mseg_arena_close(arena));
    CHECK_EQ(cleanups, 8);
    CHECK_EQ(spy.blocks, 0);
    CHECK_EQ(failures, spy.calls >= failing_call);
    return failures > 0;
}

TEST(each_call_to_a_backing_can_fail_and_nothing_is_half_done) {
    for (size_t variant = 0; variant < 12; variant++) {
        const mseg_arena_options options = {.shared = variant & 1, .debug = variant & 2};
        size_t call = 0;
        do {
            test_note("variant %zu, call %zu", variant, ++call);
        } while (run_with_failure(options, variant / 4, call));
        CHECK(call > 5);
    }
}

TEST(a_backing_caps_the_padding_and_cleanups_that_a_budget_leaves_out) {
    spy_backing spy = {.limit = 65536};
    const mseg_arena arena =
        test_arena(&(mseg_arena_options){.budget = 4096, .backing = spy_backing_of(&spy)});
    mseg_segment byte;
    mseg_status status;
    size_t allocated = 0;
    while ((status = mseg_allocate(arena, 1, 4096, &byte)) == MSEG_OK) allocated++;
    CHECK_STATUS(status, MSEG_ERR_MEMORY);
    CHECK(allocated > 0 && allocated < 4096);

    int deferred = 0, run = 0;
    while (deferred < 65536 && mseg_defer(arena, spy_count, &run) == MSEG_OK) deferred++;
    CHECK(deferred < 65536);
    CHECK_EQ(mseg_stats().live_bytes, allocated);
    CHECK_OK(mseg_arena_close(arena));
    CHECK_EQ(run, deferred);
}
