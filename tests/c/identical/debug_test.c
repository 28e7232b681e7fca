/* Debug mode, as an option of one arena. Every misuse here stays inside the guard bytes. */
#include "spy.h"

#include <stdlib.h>

static mseg_arena debug_arena(bool shared) {
    return test_arena(&(mseg_arena_options){.name = "frame", .debug = true, .shared = shared});
}

static mseg_segment debug_segment(test_way way, size_t size) {
    way.arena = debug_arena(way.shared);
    return test_segment(way, size);
}

static char *lend(mseg_segment segment, size_t offset, size_t size, unsigned flags,
                  mseg_borrow *borrow) {
    void *data;
    CHECK_OK(mseg_borrow_region(segment, offset, size, 1, flags, borrow, &data));
    return data;
}

static void check_corruption(const spy_reports *reports, const char *problem, const void *address,
                             size_t size) {
    CHECK_STATUS(reports->status, MSEG_ERR_CORRUPT);
    CHECK_STRING(reports->problem, problem);
    CHECK_STRING(reports->arena_name, "frame");
    CHECK(reports->address == address && reports->size == size);
}

TEST(a_write_to_any_guard_byte_is_found_and_names_the_allocation) {
    const spy_reports *const reports = spy_on_reports();
    for (int place = -16; place < 10 + 16; place++) {
        const mseg_arena arena = debug_arena(place % 2);
        const bool inside = place >= 0 && place < 10;
        mseg_segment segment;
        test_note("byte %d", place);
        (void)test_native(arena, 4);
        CHECK_OK(mseg_allocate(arena, 10, place % 3 ? 1 : 64, &segment));
        (void)test_native(arena, 4);
        ((char *)mseg_address(segment))[place] = 1;
        CHECK_STATUS(mseg_arena_check(arena), inside ? MSEG_OK : MSEG_ERR_CORRUPT);
        CHECK_STATUS(mseg_arena_close(arena), inside ? MSEG_OK : MSEG_ERR_CORRUPT);
        CHECK_EQ(mseg_stats().open_arenas, 0);
        if (inside) continue;
        check_corruption(reports, place < 0 ? "write before the start" : "write past the end",
                         mseg_address(segment), 10);
    }
    CHECK_EQ(reports->count, 2 * 32);
}

TEST(whichever_call_frees_the_memory_reports_an_overrun_and_does_its_work) {
    const spy_reports *const reports = spy_on_reports();
    const mseg_arena arena = debug_arena(false);
    mseg_borrow borrow;
    *(char *)mseg_address(test_native(arena, 0)) = 1;
    CHECK_STATUS(mseg_arena_reset(arena), MSEG_ERR_CORRUPT);
    CHECK_OK(mseg_arena_check(arena));
    lend(test_native(arena, 4), 0, 4, MSEG_WRITE | MSEG_NO_COPY, &borrow)[4] = 1;
    CHECK_OK(mseg_arena_retire(arena));
    CHECK_STATUS(mseg_release(borrow), MSEG_ERR_CORRUPT);
    CHECK_EQ(reports->count, 2);
}

TEST(an_arena_that_is_not_in_debug_mode_checks_and_reports_nothing) {
    const spy_reports *const reports = spy_on_reports();
    const mseg_arena arena = test_arena(NULL);
    const mseg_segment segment = test_native(arena, 100000);
    CHECK_OK(mseg_arena_check(arena));
    CHECK_OK(mseg_arena_close(arena));
    CHECK_STATUS(mseg_fill(segment, 0), MSEG_ERR_CLOSED);
    CHECK_EQ(reports->count, 0);
}

static void *allocate_for_the_test(void *context, size_t size, size_t alignment) {
    void *const block = malloc(size);
    (void)context;
    CHECK(alignment <= 16);
    test_at_end(free, block);
    return block;
}

static void free_later(void *context, void *block, size_t size) {
    (void)context, (void)block, (void)size;
}

TEST(freed_memory_is_poisoned) {
    const mseg_backing backing = {allocate_for_the_test, free_later, NULL};
    const mseg_arena arena = test_arena(&(mseg_arena_options){.debug = true, .backing = backing});
    const void *const bytes = mseg_address(test_native(arena, 4));
    CHECK_OK(mseg_arena_close(arena));
    CHECK(memcmp(bytes, "\xdd\xdd\xdd\xdd", 4) == 0);
}

SEGMENT_TEST(a_borrow_is_a_copy_unless_it_demands_none) {
    const mseg_segment segment = debug_segment(way, 4);
    mseg_borrow borrow;
    void *data;
    lend(segment, 0, 4, MSEG_READ_WRITE, &borrow)[1] = 1;
    CHECK(mseg_borrow_is_copy(borrow));
    CHECK_OK(mseg_release(borrow));
    CHECK_BYTES(segment, "\0\1\0\0", 4);
    CHECK_STATUS(mseg_borrow_region(segment, 0, 4, 1, MSEG_WRITE | MSEG_NO_COPY, &borrow, &data),
                 way.copies ? MSEG_ERR_UNSUPPORTED : MSEG_OK);
    CHECK(!mseg_borrow_is_copy(borrow));
    (void)mseg_release(borrow);
    (void)lend(segment, 0, 4, MSEG_WRITE, &borrow);
    CHECK_OK(mseg_release(borrow));
}

SEGMENT_TEST(an_overrun_of_a_borrow_is_found_at_release_and_harms_no_neighbour) {
    const spy_reports *const reports = spy_on_reports();
    const mseg_segment segment = debug_segment(way, 8);
    mseg_borrow borrow;
    char *bytes = lend(segment, 2, 4, MSEG_WRITE, &borrow);
    memset(bytes, 'x', 5);
    CHECK_STATUS(mseg_release(borrow), MSEG_ERR_CORRUPT);
    check_corruption(reports, "write past the end", bytes, 4);
    CHECK_BYTES(segment, "\0\0xxxx\0\0", 8);
    bytes = lend(segment, 2, 4, MSEG_READ, &borrow);
    bytes[-1] = 1;
    CHECK_STATUS(mseg_release(borrow), MSEG_ERR_CORRUPT);
    check_corruption(reports, "write before the start", bytes, 4);
}

SEGMENT_TEST(a_write_through_a_read_borrow_is_reported_and_not_kept) {
    const spy_reports *const reports = spy_on_reports();
    const mseg_segment segment = debug_segment(way, 4);
    for (size_t i = 0; i < 4; i++) {
        mseg_borrow borrow;
        char *const bytes = lend(segment, 0, 4, MSEG_READ, &borrow);
        bytes[i] = 1;
        CHECK_STATUS(mseg_release(borrow), MSEG_ERR_CORRUPT);
        check_corruption(reports, "write to a region borrowed for reading", bytes, 4);
    }
    CHECK_BYTES(segment, "\0\0\0\0", 4);
}

SEGMENT_TEST(borrows_may_overlap_only_if_neither_writes) {
    const spy_reports *const reports = spy_on_reports();
    const mseg_segment segment = debug_segment(way, 8);
    for (unsigned variant = 0; variant < 9 * 7 * 3; variant++) {
        const unsigned first_mode = 1 + variant % 3;
        const unsigned second_mode = 1 + variant / 3 % 3;
        const size_t offset = variant / 9 % 7;
        const size_t size = variant / 63;
        const bool conflict =
            (first_mode | second_mode) & MSEG_WRITE && size && offset + size > 3 && offset < 5;
        const size_t reported = reports->count;
        mseg_borrow first;
        mseg_borrow second;
        void *data;
        test_note("modes %u and %u, %zu bytes at %zu", first_mode, second_mode, size, offset);
        (void)lend(segment, 3, 2, first_mode, &first);
        CHECK_STATUS(mseg_borrow_region(segment, offset, size, 1, second_mode, &second, &data),
                     conflict ? MSEG_ERR_CORRUPT : MSEG_OK);
        CHECK_EQ(reports->count - reported, conflict);
        CHECK_OK(mseg_release(first));
        if (!conflict) CHECK_OK(mseg_release(second));
    }
}

TEST(overlap_is_of_the_bytes_and_not_of_the_segments_or_their_offsets) {
    const spy_reports *const reports = spy_on_reports();
    const mseg_arena arena = debug_arena(false);
    const mseg_segment apart[] = {test_native(arena, 8), test_heap(arena, 8, 8),
                                  test_heap(arena, 8, 8)};
    mseg_borrow borrows[5];
    mseg_segment alias;
    void *data;
    (void)lend(apart[0], 4, 0, MSEG_WRITE, &borrows[3]);
    for (size_t i = 0; i < 3; i++) (void)lend(apart[i], 0, 8, MSEG_WRITE, &borrows[i]);
    CHECK_OK(mseg_wrap(debug_arena(true), mseg_address(apart[0]), 8, &alias));
    CHECK_STATUS(mseg_borrow_region(alias, 7, 1, 1, MSEG_READ, &borrows[4], &data),
                 MSEG_ERR_CORRUPT);
    check_corruption(reports, "borrow overlaps another, and one of them writes",
                     (char *)mseg_address(alias) + 7, 1);
    for (size_t i = 0; i < 4; i++) CHECK_OK(mseg_release(borrows[i]));
}

SEGMENT_TEST(a_use_after_close_is_reported_with_the_arenas_name) {
    const spy_reports *const reports = spy_on_reports();
    way.arena = debug_arena(way.shared);
    const mseg_segment segment = test_segment(way, 8);
    CHECK_OK(mseg_arena_close(way.arena));
    CHECK_STATUS(mseg_set_u8(segment, 0, 1), MSEG_ERR_CLOSED);
    CHECK_STATUS(mseg_arena_close(way.arena), MSEG_ERR_CLOSED);
    CHECK(reports->count == 2 && reports->status == MSEG_ERR_CLOSED);
    CHECK_STRING(reports->arena_name, "frame");
}

TEST(a_lifetime_that_ended_long_ago_is_reported_without_anothers_details) {
    const spy_reports *const reports = spy_on_reports();
    const mseg_arena arena = debug_arena(false);
    const mseg_segment segment = test_native(arena, 8);
    const mseg_arena_options other = {.name = "a name that is longer than a report keeps of it",
                                      .debug = true};
    CHECK_OK(mseg_arena_close(arena));
    for (int i = 0; i < 1000; i++) CHECK_OK(mseg_arena_close(test_arena(&other)));
    CHECK_STATUS(mseg_fill(segment, 1), MSEG_ERR_CLOSED);
    CHECK_EQ(reports->count, 1);
    CHECK_STRING(reports->arena_name, "");
}
