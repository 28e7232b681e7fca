/* Loops over a segment in windows. */
#include "spy.h"

typedef enum way_out { TO_THE_END, BY_BREAK, BY_RETURN } way_out;

/* Adds each window's number, from 1, to its elements. It leaves after the second if told to. */
static mseg_status number_windows(mseg_segment segment, size_t length, way_out out, size_t *turns) {
    *turns = 0;
    MSEG_EACH_WINDOW(mseg_span_u16, values, segment, length) {
        ++*turns;
        for (size_t i = 0; i < values.count; i++) MSEG_AT(values, i) += (uint16_t)*turns;
        if (*turns < 2) continue;
        if (out == BY_BREAK) break;
        if (out == BY_RETURN) return MSEG_USER_STATUS(1);
    }
    return MSEG_OK;
}

SEGMENT_TEST(windows_cover_each_element_once_and_the_last_may_be_short) {
    const size_t lengths[] = {1, 2, 3, 6, 7, SIZE_MAX};
    for (size_t i = 0; i < sizeof lengths / sizeof *lengths; i++) {
        const mseg_segment segment = test_segment(way, 12);
        uint16_t expected[6];
        size_t turns;
        for (size_t at = 0; at < 6; at++) expected[at] = (uint16_t)(at / lengths[i] + 1);
        CHECK_OK(number_windows(segment, lengths[i], TO_THE_END, &turns));
        CHECK_EQ(turns, expected[5]);
        CHECK_BYTES(segment, expected, 12);
    }
}

SEGMENT_TEST(a_break_or_a_return_writes_back_and_releases_its_window) {
    for (way_out out = BY_BREAK; out <= BY_RETURN; out++) {
        const mseg_segment segment = test_segment(way, 12);
        size_t turns;
        CHECK_STATUS(number_windows(segment, 2, out, &turns),
                     out == BY_BREAK ? MSEG_OK : MSEG_USER_STATUS(1));
        CHECK_BYTES(segment, ((uint16_t[]){1, 1, 2, 2, 0, 0}), 12);
    }
    CHECK_OK(mseg_arena_close(way.arena));
}

SEGMENT_TEST(an_empty_segment_has_no_windows_and_a_wrong_one_is_refused_before_the_first) {
    const mseg_segment empty = test_segment(way, 0);
    const mseg_segment whole = test_segment(way, 4);
    size_t turns;
    CHECK_OK(number_windows(empty, 1, TO_THE_END, &turns));
    CHECK_EQ(turns, 0);
    CHECK_STATUS(number_windows(whole, 0, TO_THE_END, &turns), MSEG_ERR_ARGUMENT);
    CHECK_STATUS(number_windows(mseg_as_readonly(whole), 1, TO_THE_END, &turns), MSEG_ERR_READONLY);
    CHECK_STATUS(number_windows(test_segment(way, 5), 1, TO_THE_END, &turns), MSEG_ERR_ARGUMENT);
    CHECK_EQ(turns, 0);
    CHECK_OK(mseg_arena_close(way.arena));
    CHECK_STATUS(number_windows(empty, 1, TO_THE_END, &turns), MSEG_ERR_CLOSED);
}

TEST(each_failure_of_the_host_ends_the_loop_and_is_returned) {
    const mseg_arena arena = test_arena(NULL);
    for (way_out out = TO_THE_END; out <= BY_BREAK; out++) {
        for (size_t call = 1; call <= (out == BY_BREAK ? 4U : 6U); call++) {
            spy_host spy;
            size_t turns;
            const mseg_segment segment = spy_heap(&spy, arena, 12);
            spy.failing_call = call;
            CHECK_STATUS(number_windows(segment, 2, out, &turns), MSEG_ERR_IO);
            CHECK(spy.calls == call && turns == call / 2);
        }
    }
    CHECK_OK(mseg_arena_close(arena));
}

static mseg_status count_pairs(mseg_segment segment, const spy_host *spy, size_t *pairs) {
    MSEG_EACH_WINDOW(mseg_const_span_u8, outer, segment, 100) {
        MSEG_EACH_WINDOW(MSEG_SPAN(const uint8_t), inner, segment, 300) {
            *pairs += outer.count * inner.count;
            CHECK(spy->bytes_read <= spy->calls * 300);
        }
    }
    return MSEG_OK;
}

TEST(windows_for_reading_nest_copy_one_window_at_a_time_and_write_nothing) {
    spy_host spy;
    size_t pairs = 0;
    CHECK_OK(count_pairs(spy_heap(&spy, test_arena(NULL), 1000), &spy, &pairs));
    CHECK(pairs == 1000000 && spy.bytes_written == 0);
}
