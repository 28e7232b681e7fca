/* Growing an allocation. */
#include "spy.h"

static mseg_segment grow(mseg_arena arena, mseg_segment segment, size_t size) {
    mseg_segment grown;
    CHECK_OK(mseg_grow(arena, segment, size, &grown));
    CHECK_EQ(mseg_size(grown), size);
    return grown;
}

static mseg_segment text_in(mseg_arena arena, const char *text) {
    const mseg_segment segment = test_native(arena, strlen(text));
    CHECK_OK(mseg_copy_from(segment, 0, text, strlen(text)));
    return segment;
}

static bool is_in_place(mseg_segment grown, mseg_segment old) {
    return mseg_address(grown) == mseg_address(old);
}

SEGMENT_TEST(a_grown_segment_has_the_old_bytes_and_then_zeros_and_the_old_one_stays_good) {
    spy_backing dirty = {0};
    const mseg_arena other = test_arena(&(mseg_arena_options){.backing = spy_backing_of(&dirty)});
    const mseg_segment old = test_segment(way, 3);
    CHECK_OK(mseg_copy_from(old, 0, "abc", 3));
    CHECK_BYTES(grow(way.arena, old, 6), "abc\0\0", 6);
    const mseg_segment moved = grow(other, old, 4);
    CHECK_BYTES(grow(other, moved, 7), "abc\0\0\0", 7);
    CHECK_BYTES(old, "abc", 3);
    CHECK_OK(mseg_arena_close(other));
    CHECK(!mseg_is_alive(moved));
}

TEST(the_last_allocation_grows_in_place_and_only_its_new_bytes_count) {
    for (int shared = 0; shared < 2; shared++) {
        const mseg_arena arena = test_arena(&(mseg_arena_options){.shared = shared});
        const mseg_segment old = text_in(arena, "abcd");
        const mseg_segment grown = grow(arena, old, 100);
        CHECK_EQ(is_in_place(grown, old), spy_sees_chunks());
        CHECK_EQ(mseg_stats().live_bytes, spy_sees_chunks() ? 100 : 104);
        CHECK_OK(mseg_fill(text_in(arena, "next"), 1));
        CHECK_BYTES(grown, (char[100]){"abcd"}, 100);
        CHECK_OK(mseg_arena_close(arena));
    }
}

TEST(what_is_not_the_writable_end_of_the_last_allocation_is_copied) {
    const mseg_arena arena = test_arena(NULL);
    const mseg_segment first = text_in(arena, "abcd");
    const mseg_segment second = text_in(arena, "efgh");
    mseg_segment front;
    CHECK_BYTES(grow(arena, first, 5), "abcd", 5);
    CHECK_OK(mseg_slice(text_in(arena, "ijkl"), 0, 2, &front));
    CHECK(!is_in_place(grow(arena, front, 3), front));

    const mseg_segment frozen = mseg_as_readonly(text_in(arena, "mnop"));
    CHECK_OK(mseg_fill(grow(arena, frozen, 5), 'x'));
    CHECK_BYTES(frozen, "mnop", 4);
    CHECK_BYTES(second, "efgh", 4);
}

TEST(two_growths_of_one_segment_do_not_share_their_new_bytes) {
    const mseg_arena arena = test_arena(NULL);
    const mseg_segment old = text_in(arena, "ab");
    const mseg_segment first = grow(arena, old, 4);
    CHECK_OK(mseg_set_u8(first, 2, 'c'));
    CHECK_OK(mseg_set_u8(grow(arena, old, 4), 2, 'd'));
    CHECK_BYTES(first, "abc", 4);
}

TEST(a_copy_keeps_the_alignment_up_to_4096) {
    const mseg_arena arena = test_arena(NULL);
    for (size_t alignment = 1; alignment <= 4096; alignment *= 2) {
        mseg_segment old;
        CHECK_OK(mseg_allocate(arena, 3, alignment, &old));
        (void)test_native(arena, 1);
        CHECK(mseg_max_alignment(grow(arena, old, 9)) >= alignment);
        CHECK(mseg_max_alignment(grow(arena, old, 20000)) >= alignment);
    }
}

TEST(growth_by_small_steps_takes_memory_in_proportion_to_the_final_size) {
    enum { COUNT = 50000 };
    for (int debug = 0; debug < 2; debug++) {
        const mseg_arena arena = test_arena(&(mseg_arena_options){.debug = debug});
        mseg_segment items = test_native(arena, 0);
        for (uint32_t i = 0; i < COUNT; i++) {
            uint32_t item = 1;
            CHECK_OK(mseg_grow(arena, items, (i + 1) * sizeof item, &items));
            CHECK_OK(mseg_get_u32_at(items, i, &item));
            CHECK_EQ(item, 0);
            CHECK_OK(mseg_set_u32_at(items, i, i));
        }
        for (uint32_t i = 0, item; i < COUNT; i++) {
            CHECK_OK(mseg_get_u32_at(items, i, &item));
            CHECK_EQ(item, i);
        }
        CHECK(mseg_stats().live_bytes < 5 * mseg_size(items));
        CHECK_OK(mseg_arena_close(arena));
    }
}

TEST(growth_stops_at_the_budget_and_a_failure_changes_nothing) {
    const mseg_arena arena = test_arena(&(mseg_arena_options){.budget = 20});
    const mseg_segment old = text_in(arena, "abcd");
    const size_t too_large[] = {21, PTRDIFF_MAX, SIZE_MAX};
    mseg_segment grown = old;
    for (size_t i = 0; i < 3; i++) {
        CHECK_STATUS(mseg_grow(arena, old, too_large[i], &grown), MSEG_ERR_MEMORY);
    }
    CHECK(!mseg_is_alive(grown));
    (void)test_native(arena, 1);
    CHECK_STATUS(mseg_grow(arena, old, 16, &grown), MSEG_ERR_MEMORY);
    CHECK_EQ(mseg_stats().live_bytes, 5);
    CHECK_BYTES(grow(arena, old, 15), (char[15]){"abcd"}, 15);

    const mseg_arena unlimited = test_arena(NULL);
    const mseg_segment last = text_in(unlimited, "a");
    CHECK_STATUS(mseg_grow(unlimited, last, SIZE_MAX - 1, &grown), MSEG_ERR_MEMORY);
    CHECK_STATUS(mseg_grow(unlimited, last, PTRDIFF_MAX, &grown), MSEG_ERR_MEMORY);
}

TEST(a_large_segment_grows_in_place_over_a_backing_in_debug_mode_too) {
    spy_backing spy = {0};
    const mseg_arena arena =
        test_arena(&(mseg_arena_options){.debug = true, .backing = spy_backing_of(&spy)});
    const mseg_segment old = grow(arena, text_in(arena, "a"), 20000);
    CHECK(is_in_place(grow(arena, old, 30000), old));
    CHECK_OK(mseg_arena_close(arena));
    CHECK_EQ(spy.bytes, 0);
}

TEST(a_large_copy_does_without_spare_room_where_memory_is_short) {
    spy_backing spy = {.limit = 110000};
    const mseg_arena arena = test_arena(&(mseg_arena_options){.backing = spy_backing_of(&spy)});
    (void)grow(arena, text_in(arena, "a"), 100000);
    CHECK_OK(mseg_arena_close(arena));
    CHECK_EQ(spy.bytes, 0);
}

TEST(a_host_that_fails_leaves_nothing_allocated) {
    spy_host spy;
    mseg_segment grown;
    const mseg_arena arena = test_arena(NULL);
    const mseg_segment source = spy_heap(&spy, arena, 8);
    spy.failing_call = 1;
    CHECK_STATUS(mseg_grow(arena, source, 30000, &grown), MSEG_ERR_IO);
    CHECK_EQ(mseg_stats().live_bytes, 0);
    CHECK_OK(mseg_arena_close(arena));
}

TEST(growing_refuses_a_smaller_size_and_stale_handles) {
    const mseg_arena arena = test_arena(NULL);
    const mseg_segment old = text_in(arena, "abcd");
    mseg_segment grown;
    CHECK_STATUS(mseg_grow(arena, old, 3, &grown), MSEG_ERR_ARGUMENT);
    CHECK_STATUS(mseg_grow(arena, old, 5, NULL), MSEG_ERR_ARGUMENT);
    CHECK_STATUS(mseg_grow((mseg_arena){0}, old, 5, &grown), MSEG_ERR_CLOSED);
    CHECK_STATUS(mseg_grow(arena, (mseg_segment){0}, 5, &grown), MSEG_ERR_CLOSED);
    CHECK_OK(mseg_arena_reset(arena));
    (void)text_in(arena, "efgh");
    CHECK_STATUS(mseg_grow(arena, old, 5, &grown), MSEG_ERR_CLOSED);
}

TEST(an_array_grows_into_the_global_arena) {
    mseg_segment array;
    CHECK_OK(mseg_segment_of((char[]){"ab"}, 2, &array));
    const mseg_segment grown = grow(mseg_arena_global(), array, 3);
    CHECK(!is_in_place(grown, array));
    CHECK_BYTES(grow(mseg_arena_global(), grown, 4), "ab\0", 4);
}

TEST(in_debug_mode_the_guard_moves_with_the_end_and_is_checked_first) {
    const spy_reports *const reports = spy_on_reports();
    const mseg_arena arena = test_arena(&(mseg_arena_options){.debug = true});
    const mseg_segment old = grow(arena, text_in(arena, "a"), 100);
    mseg_segment grown = grow(arena, old, 120);
    CHECK(is_in_place(grown, old));
    CHECK_OK(mseg_fill(grown, 1));
    CHECK_OK(mseg_arena_check(arena));
    ((char *)mseg_address(grown))[120] = 1;
    CHECK_STATUS(mseg_grow(arena, grown, 130, &grown), MSEG_ERR_CORRUPT);
    CHECK_STRING(reports->problem, "write past the end");
    CHECK_STATUS(mseg_arena_close(arena), MSEG_ERR_CORRUPT);
}

static void grow_in_turn(size_t count, uint32_t steps, bool debug) {
    static mseg_segment arrays[300];
    spy_backing spy = {0};
    const mseg_arena arena =
        test_arena(&(mseg_arena_options){.debug = debug, .backing = spy_backing_of(&spy)});
    for (size_t i = 0; i < count; i++) arrays[i] = test_native(arena, 0);
    for (uint32_t step = 0; step < steps; step++) {
        for (size_t i = 0; i < count; i++) {
            arrays[i] = grow(arena, arrays[i], (step + 1) * sizeof(uint64_t));
            CHECK_OK(mseg_set_u64_at(arrays[i], step, step * count + i));
        }
    }
    for (size_t i = 0; i < steps * count; i++) {
        uint64_t item = 0;
        CHECK_OK(mseg_get_u64_at(arrays[i % count], i / count, &item));
        CHECK_EQ(item, i);
    }
    test_note("%zu bytes held for %zu arrays of %zu", spy.bytes, count, mseg_size(arrays[0]));
    CHECK(spy.bytes < 7 * count * mseg_size(arrays[0]));
    CHECK_OK(mseg_arena_close(arena));
}

TEST(segments_that_grow_in_turn_hold_a_small_multiple_of_their_data) {
    for (int debug = 0; debug < 2; debug++) {
        grow_in_turn(2, 10000, debug);
        grow_in_turn(300, 300, debug);
    }
}

TEST(the_room_of_a_copy_goes_to_one_growth_and_ends_with_the_lifetime) {
    const mseg_arena arena = test_arena(NULL);
    const mseg_segment first = text_in(arena, "ab");
    (void)text_in(arena, "between");
    const mseg_segment copy = grow(arena, first, 100);
    (void)text_in(arena, "after");
    CHECK(is_in_place(grow(arena, copy, 100), copy));
    CHECK(is_in_place(grow(arena, copy, 110), copy));
    CHECK(!is_in_place(grow(arena, copy, 110), copy));

    CHECK_OK(mseg_arena_reset(arena));
    const mseg_segment all = test_native(arena, 600);
    for (size_t offset = 0; offset < 400; offset += 8) {
        mseg_segment part;
        CHECK_OK(mseg_slice(all, offset, 110, &part));
        CHECK(!is_in_place(grow(arena, part, 111), part));
    }
}

TEST(the_latest_copy_grows_in_place_beyond_its_room) {
    const mseg_arena arena = test_arena(NULL);
    const mseg_segment copy = grow(arena, mseg_as_readonly(text_in(arena, "ab")), 100);
    const mseg_segment grown = grow(arena, copy, 300);
    CHECK_EQ(is_in_place(grown, copy), spy_sees_chunks());
    CHECK_OK(mseg_fill(test_native(arena, 100), 1));
    CHECK_BYTES(grown, (char[300]){"ab"}, 300);
}
