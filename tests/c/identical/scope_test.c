/* Arenas and borrows that end with their scope. */
#include "spy.h"

static mseg_status fail_at_step(int step, int *cleanups) {
    MSEG_SCOPED_ARENA(arena);
    MSEG_SCOPED_BORROW(borrow);
    mseg_segment segment;
    mseg_span_u8 span;
    MSEG_TRY(step == 0 ? MSEG_ERR_IO : mseg_arena_open(NULL, &arena));
    MSEG_TRY(mseg_defer(arena, spy_count, cleanups));
    MSEG_TRY(mseg_allocate(arena, 8, step == 1 ? 3 : 1, &segment));
    MSEG_TRY(mseg_borrow_u8(segment, 0, step == 2 ? 9 : 8, MSEG_WRITE, &borrow, &span));
    return step == 3 ? MSEG_ERR_IO : MSEG_OK;
}

TEST(every_way_out_of_a_function_releases_its_borrow_and_closes_its_arena) {
    for (int step = 0; step < 5; step++) {
        int cleanups = 0;
        CHECK_EQ(fail_at_step(step, &cleanups) == MSEG_OK, step == 4);
        CHECK_EQ(cleanups, step > 0);
        CHECK_EQ(mseg_stats().open_arenas, 0);
    }
}

BORROW_TEST(a_scoped_borrow_is_written_back_at_the_end_of_each_turn) {
    const mseg_segment segment = test_segment(way, 3);
    for (uint8_t i = 0;; i++) {
        MSEG_SCOPED_BORROW(borrow);
        mseg_span_u8 span;
        CHECK_OK(mseg_borrow_u8(segment, i, 1, MSEG_WRITE | way.demand, &borrow, &span));
        MSEG_AT(span, 0) = i;
        if (i == 2) break;
    }
    CHECK_BYTES(segment, "\0\1\2", 3);
}

TEST(a_scoped_arena_that_is_still_borrowed_is_freed_by_the_release) {
    mseg_borrow borrow;
    mseg_const_span_u8 span;
    {
        MSEG_SCOPED_ARENA(arena);
        CHECK_OK(mseg_arena_open(NULL, &arena));
        CHECK_OK(mseg_borrow_const_u8(test_native(arena, 1), 0, 1, MSEG_READ, &borrow, &span));
    }
    CHECK_EQ(MSEG_AT(span, 0), 0);
    CHECK_EQ(mseg_stats().open_arenas, 1);
    CHECK_OK(mseg_release(borrow));
}

TEST(what_was_ended_by_hand_is_not_ended_again_or_reported) {
    const spy_reports *const reports = spy_on_reports();
    {
        MSEG_SCOPED_ARENA(arena);
        MSEG_SCOPED_BORROW(borrow);
        void *data;
        CHECK_OK(mseg_arena_open(&(mseg_arena_options){.debug = true}, &arena));
        CHECK_OK(mseg_borrow_region(test_native(arena, 1), 0, 1, 1, MSEG_READ, &borrow, &data));
        CHECK_OK(mseg_release(borrow));
        CHECK_OK(mseg_arena_close(arena));
    }
    CHECK_EQ(reports->count, 0);
}

static mseg_status add_all(mseg_segment to, mseg_segment from) {
    MSEG_SCOPED_SPAN(mseg_span_u16, sums, to);
    MSEG_SCOPED_SPAN(MSEG_SPAN(const uint8_t), terms, from);
    if (terms.count != sums.count) return MSEG_USER_STATUS(1);
    for (size_t i = 0; i < sums.count; i++) MSEG_AT(sums, i) += MSEG_AT(terms, i);
    return MSEG_OK;
}

SEGMENT_TEST(a_scoped_span_covers_its_segment_and_is_released_by_every_way_out) {
    const mseg_segment sums = test_segment(way, 4);
    const mseg_segment terms = test_segment(way, 2);
    CHECK_OK(mseg_copy_from(terms, 0, "\1\2", 2));
    for (int turn = 0; turn < 2; turn++) CHECK_OK(add_all(sums, mseg_as_readonly(terms)));
    CHECK_STATUS(add_all(sums, test_segment(way, 3)), MSEG_USER_STATUS(1));
    CHECK_STATUS(add_all(sums, (mseg_segment){0}), MSEG_ERR_CLOSED);
    CHECK_STATUS(add_all(mseg_as_readonly(sums), terms), MSEG_ERR_READONLY);
    CHECK_STATUS(add_all(test_segment(way, 5), terms), MSEG_ERR_ARGUMENT);
    mseg_segment odd;
    CHECK_OK(mseg_slice(sums, 1, 2, &odd));
    CHECK_STATUS(add_all(odd, terms), MSEG_ERR_ALIGNMENT);
    CHECK_BYTES(sums, ((uint16_t[]){2, 4}), 4);
    CHECK_OK(mseg_arena_close(way.arena));
}

static mseg_status release_by_hand(const mseg_segment **next) {
    MSEG_SCOPED_SPAN(mseg_span_u8, bytes, *(*next)++);
    MSEG_AT(bytes, 0) = 1;
    return mseg_release(bytes_borrow);
}

TEST(a_scoped_span_evaluates_its_segment_once_and_can_give_the_status_of_its_release) {
    spy_host spy;
    const mseg_segment segment = spy_heap(&spy, test_arena(NULL), 1);
    const mseg_segment *next = &segment;
    spy.failing_call = 2;
    CHECK_STATUS(release_by_hand(&next), MSEG_ERR_IO);
    CHECK(next == &segment + 1);
}
