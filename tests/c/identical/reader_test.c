/* Reading one value after another. byte_order_test.c has each type. */
#include "spy.h"

static mseg_reader reader_of_text(test_way way, const char *text) {
    const mseg_segment segment = test_segment(way, strlen(text));
    CHECK_OK(mseg_copy_from(segment, 0, text, strlen(text)));
    return mseg_reader_of(mseg_as_readonly(segment));
}

SEGMENT_TEST(a_reader_advances_through_values_bytes_and_slices_to_the_end) {
    mseg_reader reader = reader_of_text(way, "\3abc\xffxyz\1\1");
    char two[3] = "";
    CHECK_BYTES(mseg_read_slice(&reader, mseg_read_u8(&reader)), "abc", 3);
    CHECK_EQ(mseg_read_i8(&reader), -1);
    CHECK_OK(mseg_reader_skip(&reader, 1));
    CHECK_OK(mseg_read_bytes(&reader, two, 2));
    CHECK_STRING(two, "yz");
    CHECK_EQ(mseg_reader_position(&reader), 8);
    CHECK_EQ(mseg_reader_remaining(&reader), 2);
    CHECK_EQ(mseg_read_u16(&reader), 0x0101);
    CHECK_OK(mseg_read_bytes(&reader, NULL, 0));
    CHECK(mseg_is_readonly(mseg_read_slice(&reader, 0)));
    CHECK_OK(mseg_reader_status(&reader));
}

SEGMENT_TEST(a_reader_seeks_anywhere_up_to_the_end_and_a_copy_reads_on_by_itself) {
    mseg_reader reader = reader_of_text(way, "abc");
    CHECK_OK(mseg_reader_seek(&reader, 3));
    CHECK_OK(mseg_reader_seek(&reader, 1));
    mseg_reader ahead = reader;
    CHECK_EQ(mseg_read_u8(&ahead), 'b');
    CHECK_STATUS(mseg_reader_seek(&ahead, 4), MSEG_ERR_BOUNDS);
    CHECK_EQ(mseg_read_u8(&reader), 'b');
}

static void check_stopped(mseg_reader *reader, mseg_status status, size_t position) {
    char byte = 1;
    CHECK_STATUS(mseg_reader_seek(reader, 0), status);
    CHECK_STATUS(mseg_reader_skip(reader, 0), status);
    CHECK_STATUS(mseg_read_bytes(reader, &byte, 1), status);
    CHECK_STATUS(mseg_reader_fail(reader, MSEG_ERR_LAYOUT), status);
    CHECK(byte == 0 && mseg_read_u8(reader) == 0 && !mseg_is_alive(mseg_read_slice(reader, 0)));
    CHECK(!mseg_is_alive(mseg_read_until(reader, 0)));
    CHECK_STATUS(mseg_reader_status(reader), status);
    CHECK_EQ(mseg_reader_position(reader), position);
    CHECK_EQ(mseg_reader_remaining(reader), 0);
}

SEGMENT_TEST(a_read_past_the_end_stops_the_reader_though_a_shorter_one_would_fit) {
    for (int kind = 0; kind < 4; kind++) {
        mseg_reader reader = reader_of_text(way, "abcd");
        char bytes[4] = "???";
        CHECK_EQ(mseg_read_u8(&reader), 'a');
        if (kind == 0) CHECK_EQ(mseg_read_u32_le(&reader), 0);
        if (kind == 1) CHECK_EQ(mseg_size(mseg_read_slice(&reader, SIZE_MAX)), 0);
        if (kind == 2) mseg_reader_skip(&reader, SIZE_MAX);
        if (kind == 3) mseg_read_bytes(&reader, bytes, 4);
        CHECK_STRING(bytes, kind == 3 ? "" : "???");
        check_stopped(&reader, MSEG_ERR_BOUNDS, 1);
    }
}

SEGMENT_TEST(a_reader_keeps_the_callers_error_or_that_of_a_close) {
    mseg_reader reader = reader_of_text(way, "abcd");
    mseg_reader other = reader;
    CHECK_OK(mseg_reader_fail(&reader, MSEG_OK));
    CHECK_EQ(mseg_read_u8(&reader), 'a');
    mseg_reader_fail(&reader, MSEG_USER_STATUS(3));
    check_stopped(&reader, MSEG_USER_STATUS(3), 1);
    CHECK_OK(mseg_arena_close(way.arena));
    CHECK_EQ(mseg_read_u8(&other), 0);
    check_stopped(&other, MSEG_ERR_CLOSED, 0);
}

TEST(a_reader_keeps_a_hosts_error_though_the_host_recovers) {
    spy_host spy;
    mseg_reader reader = mseg_reader_of(spy_heap(&spy, test_arena(NULL), 8));
    spy.failing_call = 2;
    for (int i = 0; i < 4; i++) (void)mseg_read_u16(&reader);
    check_stopped(&reader, MSEG_ERR_IO, 2);
}

TEST(an_all_zero_reader_is_closed_and_none_at_all_is_an_argument_error) {
    mseg_reader reader = {0};
    check_stopped(&reader, MSEG_ERR_CLOSED, 0);
    check_stopped(NULL, MSEG_ERR_ARGUMENT, 0);
    reader = mseg_reader_of(test_native(test_arena(NULL), 1));
    mseg_read_bytes(&reader, NULL, 1);
    check_stopped(&reader, MSEG_ERR_ARGUMENT, 0);
}

SEGMENT_TEST(reading_up_to_a_delimiter_passes_over_it_and_the_last_field_needs_none) {
    mseg_reader reader = reader_of_text(way, "ab,,c\xff"
                                             "de");
    CHECK_BYTES(mseg_read_until(&reader, ','), "ab", 2);
    CHECK_BYTES(mseg_read_until(&reader, ','), "", 0);
    CHECK_BYTES(mseg_read_until(&reader, 0xff), "c", 1);
    CHECK_EQ(mseg_reader_position(&reader), 6);
    CHECK_BYTES(mseg_read_until(&reader, ','), "de", 2);
    CHECK_BYTES(mseg_read_until(&reader, ','), "", 0);
    CHECK_EQ(mseg_reader_position(&reader), 8);
    CHECK_OK(mseg_reader_status(&reader));
}

SEGMENT_TEST(a_delimiter_is_found_at_any_distance_but_never_beyond_the_segment) {
    const mseg_segment segment = test_segment(way, 5000);
    for (size_t at = 0; at < 5000; at += at < 300 ? 1 : 97) {
        mseg_segment front;
        CHECK_OK(mseg_set_u8(segment, at, ';'));
        mseg_reader reader = mseg_reader_of(segment);
        CHECK_EQ(mseg_size(mseg_read_until(&reader, ';')), at);
        CHECK_EQ(mseg_size(mseg_read_until(&reader, ';')), 4999 - at);
        CHECK_OK(mseg_slice(segment, 0, at, &front));
        reader = mseg_reader_of(front);
        CHECK_EQ(mseg_size(mseg_read_until(&reader, ';')), at);
        CHECK_EQ(mseg_reader_position(&reader), at);
        CHECK_OK(mseg_set_u8(segment, at, 0));
    }
    mseg_reader stale = mseg_reader_of(segment);
    CHECK_OK(mseg_arena_close(way.arena));
    (void)mseg_read_until(&stale, ';');
    check_stopped(&stale, MSEG_ERR_CLOSED, 0);
}

TEST(a_host_that_fails_during_a_search_stops_the_reader_where_the_search_began) {
    spy_host spy;
    mseg_reader reader = mseg_reader_of(spy_heap(&spy, test_arena(NULL), 2000));
    spy.failing_call = 3;
    (void)mseg_read_u8(&reader);
    (void)mseg_read_until(&reader, ';');
    check_stopped(&reader, MSEG_ERR_IO, 1);
}

TEST(searches_ask_a_host_for_bytes_in_proportion_to_the_segment) {
    spy_host spy;
    mseg_reader reader = mseg_reader_of(spy_heap(&spy, test_arena(NULL), 20000));
    for (size_t at = 99; at < 20000; at += 100) CHECK_OK(mseg_set_u8(spy.inner, at, ';'));
    for (size_t i = 0; i < 200; i++) CHECK_EQ(mseg_size(mseg_read_until(&reader, ';')), 99);
    CHECK(spy.bytes_read <= 20000 + 200 * 255);
}

TEST(a_reader_sees_what_a_host_has_changed_by_itself_between_two_reads) {
    mseg_segment segment;
    CHECK_OK(mseg_allocate_heap(test_arena(NULL), 8, &segment));
    uint8_t *const bytes = segment.storage_;
    mseg_reader reader = mseg_reader_of(segment);
    CHECK_EQ(mseg_read_u8(&reader), 0);
    bytes[1] = 99;
    CHECK_EQ(mseg_read_u8(&reader), 99);
    bytes[4] = ';';
    CHECK_EQ(mseg_size(mseg_read_until(&reader, ';')), 2);
    bytes[5] = 98;
    CHECK_EQ(mseg_read_u8(&reader), 98);
}
