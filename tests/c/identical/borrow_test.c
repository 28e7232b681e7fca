/* Borrows of a region. */
#include "spy.h"

typedef struct loan {
    mseg_borrow borrow;
    char *bytes;
} loan;

static loan take(test_way way, mseg_segment segment, size_t offset, size_t size, unsigned mode) {
    mseg_borrow borrow;
    void *data;
    CHECK_OK(mseg_borrow_region(segment, offset, size, 1, mode | way.demand, &borrow, &data));
    CHECK(data);
    CHECK_EQ(mseg_borrow_is_copy(borrow), way.copies);
    return (loan){borrow, data};
}

/* The status of a borrow that is released at once if it is granted, and zeroed if it is not. */
static mseg_status attempt(mseg_segment segment, size_t offset, size_t size, size_t alignment,
                           unsigned flags) {
    mseg_borrow borrow;
    void *data = &borrow;
    memset(&borrow, 0xff, sizeof borrow);
    const mseg_status status =
        mseg_borrow_region(segment, offset, size, alignment, flags, &borrow, &data);
    CHECK(status == MSEG_OK ? data && (uintptr_t)data % alignment == 0 : !data);
    CHECK_STATUS(mseg_release(borrow), status == MSEG_OK ? MSEG_OK : MSEG_ERR_CLOSED);
    return status;
}

/* A thread's first borrow is out of line, so this takes one: the tests then meet the inline path.
 */
static mseg_segment letters(test_way way) {
    const mseg_segment segment = test_segment(way, 8);
    CHECK_OK(mseg_copy_from(segment, 0, "abcdefgh", 8));
    CHECK_OK(attempt(segment, 0, 0, 1, MSEG_READ));
    return segment;
}

BORROW_TEST(a_read_borrow_shows_the_region) {
    const loan view = take(way, mseg_as_readonly(letters(way)), 2, 3, MSEG_READ);
    CHECK(memcmp(view.bytes, "cde", 3) == 0);
    CHECK_OK(mseg_release(view.borrow));
}

BORROW_TEST(a_read_write_borrow_keeps_the_bytes_that_it_leaves_alone) {
    const mseg_segment segment = letters(way);
    const loan view = take(way, segment, 2, 3, MSEG_READ_WRITE);
    view.bytes[1] = '-';
    CHECK_OK(mseg_release(view.borrow));
    CHECK_BYTES(segment, "abc-efgh", 8);
}

BORROW_TEST(a_byte_that_a_write_borrow_leaves_is_old_or_zero_and_never_anothers) {
    const mseg_segment segment = letters(way);
    const loan secret = take(way, test_segment(way, 3), 0, 3, MSEG_WRITE);
    memset(secret.bytes, '!', 3);
    CHECK_OK(mseg_release(secret.borrow));
    const loan view = take(way, segment, 2, 3, MSEG_WRITE);
    view.bytes[1] = '-';
    CHECK_OK(mseg_release(view.borrow));
    CHECK_BYTES(segment, way.copies ? "ab\0-\0fgh" : "abc-efgh", 8);
}

BORROW_TEST(borrows_of_disjoint_regions_never_overwrite_each_other) {
    const mseg_segment segment = letters(way);
    const loan left = take(way, segment, 0, 3, MSEG_READ_WRITE);
    const loan right = take(way, segment, 3, 3, MSEG_WRITE);
    memset(left.bytes, '<', 3);
    memset(right.bytes, '>', 3);
    CHECK_OK(mseg_set_u8(segment, 6, '!'));
    CHECK_OK(mseg_release(left.borrow));
    CHECK_OK(mseg_release(right.borrow));
    CHECK_BYTES(segment, "<<<>>>!h", 8);
}

BORROW_TEST(a_borrow_is_the_memory_itself_exactly_when_it_says_so) {
    const mseg_segment segment = letters(way);
    const loan view = take(way, segment, 0, 8, MSEG_READ);
    CHECK_OK(mseg_set_u8(segment, 0, '!'));
    CHECK_EQ(view.bytes[0], way.copies ? 'a' : '!');
    CHECK_OK(mseg_release(view.borrow));
    CHECK_BYTES(segment, "!bcdefgh", 8);
}

SEGMENT_TEST(demanding_no_copy_gives_the_memory_itself_or_unsupported) {
    CHECK_STATUS(attempt(letters(way), 0, 8, 1, MSEG_READ_WRITE | MSEG_NO_COPY),
                 way.copies ? MSEG_ERR_UNSUPPORTED : MSEG_OK);
}

BORROW_TEST(a_region_must_fit_and_no_sum_wraps_around) {
    const mseg_segment segment = letters(way);
    const unsigned flags = MSEG_READ_WRITE | way.demand;
    CHECK_OK(attempt(segment, 8, 0, 1, flags));
    CHECK_STATUS(attempt(segment, 9, 0, 1, flags), MSEG_ERR_BOUNDS);
    CHECK_STATUS(attempt(segment, 1, 8, 1, flags), MSEG_ERR_BOUNDS);
    CHECK_STATUS(attempt(segment, SIZE_MAX, 2, 1, flags), MSEG_ERR_BOUNDS);
    CHECK_STATUS(attempt(segment, 2, SIZE_MAX, 1, flags), MSEG_ERR_BOUNDS);
}

BORROW_TEST(a_misaligned_region_is_refused_even_where_a_copy_would_be_aligned) {
    const mseg_segment segment = letters(way);
    const unsigned flags = MSEG_READ | way.demand;
    CHECK_OK(attempt(segment, 4, 4, 4, flags));
    CHECK_STATUS(attempt(segment, 4, 4, 8, flags), MSEG_ERR_ALIGNMENT);
    CHECK_STATUS(attempt(segment, 0, 4, 0, flags), MSEG_ERR_ARGUMENT);
    CHECK_STATUS(attempt(segment, 0, 4, 6, flags), MSEG_ERR_ARGUMENT);
}

TEST(a_copy_is_as_aligned_as_was_asked) {
    for (int debug = 0; debug < 2; debug++) {
        const mseg_arena arena = test_arena(&(mseg_arena_options){.debug = debug});
        mseg_segment page;
        CHECK_OK(mseg_allocate(arena, 64, 4096, &page));
        CHECK_OK(attempt(page, 0, 64, 4096, MSEG_READ_WRITE | MSEG_COPY));
    }
}

SEGMENT_TEST(flags_are_one_mode_and_at_most_one_demand) {
    const mseg_segment segment = letters(way);
    for (unsigned flags = 0; flags < 64; flags++) {
        test_note("flags %u", flags);
        CHECK_EQ(attempt(segment, 0, 0, 1, flags) == MSEG_ERR_ARGUMENT,
                 flags % 4 == 0 || flags >= (MSEG_COPY | MSEG_NO_COPY));
    }
}

BORROW_TEST(a_read_only_or_closed_segment_cannot_be_borrowed_for_writing) {
    const mseg_segment segment = letters(way);
    const mseg_segment view = mseg_as_readonly(segment);
    CHECK_STATUS(attempt(view, 0, 0, 1, MSEG_WRITE | way.demand), MSEG_ERR_READONLY);
    CHECK_STATUS(attempt(view, 0, 8, 1, MSEG_READ_WRITE | way.demand), MSEG_ERR_READONLY);
    CHECK_OK(mseg_arena_close(way.arena));
    CHECK_STATUS(attempt(segment, 0, 8, 1, MSEG_READ | way.demand), MSEG_ERR_CLOSED);
    CHECK_STATUS(attempt((mseg_segment){0}, 0, 0, 1, MSEG_READ | way.demand), MSEG_ERR_CLOSED);
}

BORROW_TEST(a_borrow_needs_both_of_its_results) {
    const mseg_segment segment = letters(way);
    const unsigned flags = MSEG_READ | way.demand;
    mseg_borrow borrow;
    void *data = &borrow;
    CHECK_STATUS(mseg_borrow_region(segment, 0, 1, 1, flags, NULL, &data), MSEG_ERR_ARGUMENT);
    CHECK_STATUS(mseg_borrow_region(segment, 0, 1, 1, flags, &borrow, NULL), MSEG_ERR_ARGUMENT);
    CHECK(!data);
    CHECK_STATUS(mseg_release(borrow), MSEG_ERR_CLOSED);
}

BORROW_TEST(a_second_release_is_closed_and_ends_no_newer_borrow) {
    const mseg_segment segment = letters(way);
    const loan old = take(way, segment, 0, 8, MSEG_READ_WRITE);
    CHECK_OK(mseg_release(old.borrow));
    CHECK_STATUS(mseg_release(old.borrow), MSEG_ERR_CLOSED);
    const loan newer = take(way, segment, 0, 8, MSEG_READ_WRITE);
    CHECK_STATUS(mseg_release(old.borrow), MSEG_ERR_CLOSED);
    CHECK_STATUS(mseg_arena_close(way.arena), MSEG_ERR_BUSY);
    CHECK_OK(mseg_release(newer.borrow));
}

BORROW_TEST(an_arena_is_busy_until_its_last_borrow_is_released) {
    enum { COUNT = 100 };
    const mseg_segment segment = letters(way);
    loan loans[COUNT];
    int cleanups = 0;
    CHECK_OK(mseg_defer(way.arena, spy_count, &cleanups));
    for (size_t i = 0; i < COUNT; i++) loans[i] = take(way, segment, 0, 8, MSEG_READ);
    for (size_t i = 0; i < COUNT; i++) {
        CHECK_STATUS(mseg_arena_close(way.arena), MSEG_ERR_BUSY);
        CHECK_STATUS(mseg_arena_reset(way.arena),
                     way.shared ? MSEG_ERR_UNSUPPORTED : MSEG_ERR_BUSY);
        CHECK_OK(mseg_release(loans[i * 37 % COUNT].borrow));
    }
    CHECK_BYTES(segment, "abcdefgh", 8);
    CHECK_EQ(cleanups, 0);
    CHECK_OK(mseg_arena_close(way.arena));
}

BORROW_TEST(a_retired_arena_refuses_new_access_and_its_last_borrower_frees_it) {
    const mseg_segment segment = letters(way);
    const loan first = take(way, segment, 0, 4, MSEG_READ_WRITE);
    const loan second = take(way, segment, 4, 4, MSEG_READ);
    int cleanups = 0;
    CHECK_OK(mseg_defer(way.arena, spy_count, &cleanups));
    CHECK_OK(mseg_arena_retire(way.arena));
    CHECK_STATUS(mseg_arena_retire(way.arena), MSEG_ERR_CLOSED);
    CHECK_STATUS(attempt(segment, 0, 0, 1, MSEG_READ), MSEG_ERR_CLOSED);
    CHECK_OK(mseg_release(first.borrow));
    CHECK(cleanups == 0 && mseg_stats().open_arenas == 1);
    CHECK(memcmp(second.bytes, "efgh", 4) == 0);
    CHECK_OK(mseg_release(second.borrow));
    CHECK(cleanups == 1 && mseg_stats().open_arenas == 0);
}

static void expect_written(void *bytes) {
    CHECK_STRING(bytes, "a-c");
}

BORROW_TEST(a_copy_is_written_back_before_a_retired_arenas_cleanups_run) {
    char bytes[] = "abc";
    mseg_segment segment;
    way.copies = way.demand;
    CHECK_OK(mseg_adopt(way.arena, bytes, 3, expect_written, bytes, &segment));
    const loan view = take(way, segment, 1, 1, MSEG_WRITE);
    CHECK_OK(mseg_arena_retire(way.arena));
    *view.bytes = '-';
    CHECK_OK(mseg_release(view.borrow));
    expect_written(bytes);
}

TEST(an_array_that_no_arena_owns_can_be_borrowed) {
    char bytes[] = "abc";
    mseg_segment segment;
    CHECK_OK(mseg_segment_of(bytes, 3, &segment));
    for (size_t i = 0; i < 3; i++) {
        const test_way way = {.demand = i == 2 ? MSEG_COPY : 0, .copies = i == 2};
        const loan view = take(way, segment, i, 1, MSEG_WRITE);
        *view.bytes = '-';
        CHECK_OK(mseg_release(view.borrow));
    }
    CHECK_STRING(bytes, "---");
}
